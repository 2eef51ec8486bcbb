#include "core/workflows/pool/duplicates.h"

#include "core/base/array_file.h"
#include "core/project/cache.h"

namespace crivo {

std::vector<std::uint32_t> duplicateGroups(const Project& project, const PostCorpus& posts, ml::DuplicateKind likeness,
                                           const Progress& progress) {
    const QString path = cacheFolder(project) + (likeness == ml::DuplicateKind::Near ? "/near-copies" : "/copies");
    std::string lineage;
    std::vector<std::uint32_t> groups;
    const auto transfer = [&](ArrayFile& file) { file(lineage, groups); };
    if (!ArrayFile::load(path, transfer) || lineage != posts.lineage) {
        lineage = posts.lineage;
        groups = ml::groupDuplicates(posts.corpus, likeness, progress);
        ArrayFile::save(path, transfer);
    }
    return groups;
}

std::vector<PostKey> duplicatesOf(const Project& project, const PostCorpus& posts, PostKey post,
                                  ml::DuplicateKind likeness) {
    const auto position = posts.positionOf(post);
    if (!position)
        return {};
    const std::vector<std::uint32_t> groups = duplicateGroups(project, posts, likeness);
    std::vector<PostKey> others;
    for (std::size_t other = groups[*position]; other < groups.size(); ++other)
        if (groups[other] == groups[*position] && other != *position)
            others.push_back(posts.keys[other]);
    return others;
}

} // namespace crivo
