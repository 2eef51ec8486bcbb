#include "core/workflows/export/splits.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/hash.h"
#include "core/ml/features/duplicates.h"
#include "db/posts.h"

namespace crivo {
namespace {

/// Joins items into groups. Threads and the posts that are replied to have a place too, whether they are items or not.
class Kinship {
public:
    Kinship(const db::Connection& file, std::size_t items) : file_(file), leaders_(items) {
        std::iota(leaders_.begin(), leaders_.end(), 0);
    }

    std::size_t leaderOf(std::size_t item) {
        while (leaders_[item] != item)
            item = leaders_[item] = leaders_[leaders_[item]];
        return item;
    }

    void join(std::size_t a, std::size_t b) { leaders_[leaderOf(a)] = leaderOf(b); }

    /// Climbs the post's replies until it meets one that another item has climbed.
    void add(std::size_t item, Post post) {
        while (claim(byPost_, post.id, item)) {
            if (!post.thread.empty())
                claim(byThread_, post.thread, item);
            if (post.parent.empty())
                return;
            const auto parent = db::findPost(file_, post.parent);
            post = parent ? db::readPost(file_, *parent).value() : Post{.id = post.parent};
        }
    }

private:
    using Claims = std::unordered_map<std::string, std::size_t>;

    bool claim(Claims& claims, const std::string& name, std::size_t item) {
        const auto [entry, isNew] = claims.try_emplace(name, item);
        join(item, entry->second);
        return isNew;
    }

    const db::Connection& file_;
    std::vector<std::size_t> leaders_;
    Claims byPost_;
    Claims byThread_;
};

struct Group {
    std::vector<std::size_t> items;
    std::map<Choice, double> counts; ///< Of the items by people.
    std::int64_t size = 0;           ///< Likewise.
    std::uint64_t lot = 0;           ///< From the posts' ids, which every copy of the project shares.
};

/// The largest first, since the small ones can even out what those leave.
std::vector<Group> groupsOf(const Project& project, const std::vector<SplitItem>& items, std::uint64_t seed,
                            const Progress& progress) {
    Kinship kinship(project.file(), items.size());
    ml::Corpus corpus;
    std::vector<std::uint64_t> lots;
    for (std::size_t item = 0; item < items.size(); ++item) {
        Post post = db::readPost(project.file(), items[item].post).value();
        corpus.add(post.text);
        lots.push_back(stableHash(post.id, seed));
        kinship.add(item, std::move(post));
        if (item % 4096 == 0)
            progress(static_cast<double>(item) / static_cast<double>(items.size()));
    }
    const std::vector<std::uint32_t> firsts = ml::groupDuplicates(corpus, ml::DuplicateKind::Near, progress);
    for (std::size_t item = 0; item < items.size(); ++item)
        kinship.join(item, firsts[item]);

    std::unordered_map<std::size_t, std::size_t> places;
    std::vector<Group> groups;
    for (std::size_t item = 0; item < items.size(); ++item) {
        const auto [place, isNew] = places.try_emplace(kinship.leaderOf(item), groups.size());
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
