#include "core/workflows/annotation/examples.h"

#include "core/base/error.h"
#include "core/project/votes.h"
#include "core/workflows/annotation/wellbeing.h"
#include "core/workflows/head_start/guideline_examples.h"
#include "db/answers.h"
#include "db/documents.h"
#include "db/posts.h"

namespace crivo {
namespace {

std::string quotation(const std::string& text) {
    constexpr qsizetype longest = 200;
    QString start = QString::fromStdString(text.substr(0, 8 * longest)).simplified();
    if (start.size() > longest)
        start = start.left(start[longest].isLowSurrogate() ? longest - 1 : longest) + "…";
    return Message::tr("For example: “%1”").arg(start).toStdString();
}

} // namespace

void setExample(Project& project, MemberId author, PostKey post, bool example) {
    project.write([&] {
        project.requireLead(author);
        if (example && db::readRulings(project.file(), post).empty())
            throw Error(Message::tr("Only a post with a ruling can be an example. Rule on it first."));
        if (example != isExample(project, post))
            project.record(author, db::StoreDocument{std::string(exampleCollection), db::postId(project.file(), post),
                                                     example ? "{}" : ""});
    });
}

bool isExample(const Project& project, PostKey post) {
    return db::readDocument(project.file(), exampleCollection, db::postId(project.file(), post)).has_value();
}

Scheme withExamples(const Project& project, Scheme scheme, MemberId viewer, const ContentMask* mask) {
    std::map<const Label*, int> quoted;
    for (const PostKey post : guidelineExamples(project)) {
        if (db::readWork(project.file(), post, viewer).state == State::Open)
            continue;
        const std::string text = db::readPost(project.file(), post)->text;
        if (mask && mask->passesOn(text))
            continue;
        for (const db::RulingRow& ruling : db::readRulings(project.file(), post)) {
            const auto position = scheme.positionOf(DimensionId{ruling.dimension});
            if (!position)
                continue;
            Dimension& dimension = scheme.dimensions[*position];
            for (const int chosen : choiceOf(dimension, ruling.labels).value_or(Choice{}))
                if (Label& label = dimension.labels[chosen]; ++quoted[&label] <= mostExamplesOfALabel)
                    label.guideline +=
                        (label.guideline.empty() ? "" : "\n") + quotation(mask ? mask->masked(text) : text);
        }
    }
    return scheme;
}

} // namespace crivo
