#include "core/workflows/head_start/guideline_examples.h"

#include <algorithm>

#include "db/documents.h"
#include "db/posts.h"

namespace crivo {

std::vector<PostKey> guidelineExamples(const Project& project) {
    std::vector<db::Document> examples = db::readCollection(project.file(), exampleCollection);
    std::ranges::sort(examples, std::greater(), &db::Document::clock);
    std::vector<PostKey> posts;
    for (const db::Document& example : examples)
        if (const auto post = db::findPost(project.file(), example.name))
            posts.push_back(*post);
    return posts;
}

} // namespace crivo
