#include "core/workflows/export/splits.h"

#include <algorithm>
#include <cmath>

#include "core/base/hash.h"
#include "core/workflows/pool/post_groups.h"
#include "db/posts.h"

namespace crivo {
namespace {

struct Group {
    std::vector<std::size_t> items;
    std::map<Choice, double> counts; ///< Of the items by people.
    std::int64_t size = 0;           ///< Likewise.
    std::uint64_t lot = 0;           ///< From the posts' ids, which every copy of the project shares.
};

/// The largest first, since the small ones can even out what those leave.
std::vector<Group> groupsOf(const Project& project, const std::vector<SplitItem>& items, std::uint64_t seed,
                            const Progress& progress) {
    PostGroups related;
    PostCorpus posts;
    std::vector<std::uint64_t> lots;
    for (std::size_t item = 0; item < items.size(); ++item) {
        Post post = db::readPost(project.file(), items[item].post).value();
        posts.corpus.add(post.text);
        posts.keys.push_back(post.key);
        lots.push_back(stableHash(post.id, seed));
        related.add(project, std::move(post));
        if (item % 4096 == 0)
            progress(static_cast<double>(item) / static_cast<double>(items.size()));
    }
    const ml::Positions firsts = related.of(project, posts, PostGroups::Threads::Together, progress);

    std::unordered_map<std::size_t, std::size_t> places;
    std::vector<Group> groups;
    for (std::size_t item = 0; item < items.size(); ++item) {
        const auto [place, isNew] = places.try_emplace(firsts[item], groups.size());
        Group& group = isNew ? groups.emplace_back() : groups[place->second];
        group.items.push_back(item);
        if (!items[item].byMachine) {
            ++group.counts[items[item].stratum];
            ++group.size;
            group.lot += lots[item];
        }
    }
    std::ranges::sort(groups, {}, [](const Group& group) { return std::pair(-group.size, group.lot); });
    return groups;
}

using Filling = std::array<std::map<Choice, double>, splitNames.size()>;

/// As Sainte-Laguë's method gives out seats: to the split that would be least full halfway through taking the group.
std::size_t neediest(const Group& group, Filling& filling, const SplitOptions& options) {
    std::array<double, splitNames.size()> fullness{};
    for (std::size_t part = 0; part < fullness.size(); ++part)
        for (const auto& [stratum, count] : group.counts)
            fullness[part] += count * (filling[part][stratum] + count / 2) / options.shares[part];
    return std::ranges::min_element(fullness) - fullness.begin();
}

} // namespace

std::vector<std::optional<std::size_t>> split(const Project& project, const std::vector<SplitItem>& items,
                                              const SplitOptions& options, const Progress& progress) {
    const auto isShare = [](double share) { return share >= 0 && std::isfinite(share); };
    if (!std::ranges::all_of(options.shares, isShare) || options.shares.front() == 0)
        throw Error(Message::tr("No split's share can be negative, and that for training must be above zero."));

    std::vector<std::optional<std::size_t>> parts(items.size());
    Filling filling;
    for (const Group& group : groupsOf(project, items, options.seed, progress)) {
        const std::size_t part = neediest(group, filling, options);
        for (const auto& [stratum, count] : group.counts)
            filling[part][stratum] += count;
        for (const std::size_t item : group.items)
            if (part == 0 || !items[item].byMachine)
                parts[item] = part;
    }
    for (std::size_t part = 0; part < splitNames.size(); ++part)
        if (options.shares[part] > 0 && std::ranges::count(parts, part) == 0)
            throw Error(Message::tr("The %1 split would be empty, since threads and duplicates must stay together. "
                                    "Label posts from more threads, or give that split a larger share.")
                            .arg(splitNames[part]));
    return parts;
}

} // namespace crivo
