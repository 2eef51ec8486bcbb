#include "core/workflows/pool/duplicates.h"

#include "core/workflows/pool/cache_files.h"

namespace crivo {

std::vector<std::uint32_t> duplicateGroups(const Project& project, const PostCorpus& posts, ml::DuplicateKind likeness,
                                           const Progress& progress) {
    constexpr ml::Format format{"CRVDUPLICATES", 1};
    const char* name = likeness == ml::DuplicateKind::Near ? "near-copies" : "copies";
    std::string lineage;
    std::vector<std::uint32_t> groups;
    if (!loadCached(project, name, format, ml::fieldsOf(lineage, groups)) || lineage != posts.lineage) {
        lineage = posts.lineage;
        groups = ml::groupDuplicates(posts.corpus, likeness, progress);
        saveCached(project, name, format, ml::fieldsOf(lineage, groups));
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
