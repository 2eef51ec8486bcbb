#include "core/project/selection/duplicates.h"

#include <QFile>
#include <QSaveFile>

#include "core/base/hash.h"
#include "core/project/cache.h"

namespace crivo {
namespace {

std::string_view bytesOf(const std::vector<std::uint32_t>& groups) {
    return {reinterpret_cast<const char*>(groups.data()), groups.size() * sizeof(std::uint32_t)};
}

/// Ends the cached file. It vouches both for the groups and for the posts that they are of.
std::string seal(const PostCorpus& posts, const std::vector<std::uint32_t>& groups) {
    return std::to_string(stableHash(bytesOf(groups), stableHash(posts.lineage)));
}

} // namespace

std::vector<std::uint32_t> duplicateGroups(const Project& project, const PostCorpus& posts, sampling::Likeness likeness,
                                           const Progress& progress) {
    const QString path = cacheFolder(project) + (likeness == sampling::Likeness::Near ? "/near-copies" : "/copies");
    std::vector<std::uint32_t> groups(posts.keys.size());
    if (QFile cached(path); cached.open(QIODevice::ReadOnly)) {
        cached.read(reinterpret_cast<char*>(groups.data()), std::ssize(bytesOf(groups)));
        if (cached.readAll().toStdString() == seal(posts, groups))
            return groups;
    }

    groups = sampling::groupDuplicates(posts.corpus, likeness, progress);
    if (QSaveFile cached(path); cached.open(QIODevice::WriteOnly)) {
        cached.write(reinterpret_cast<const char*>(groups.data()), std::ssize(bytesOf(groups)));
        cached.write(seal(posts, groups).c_str());
        cached.commit();
    }
    return groups;
}

std::vector<PostKey> duplicatesOf(const Project& project, const PostCorpus& posts, PostKey post,
                                  sampling::Likeness likeness) {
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
