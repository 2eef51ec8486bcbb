// Dozens of labels can make 100,000 distinct sets, too many to compare pair by pair. But the distance depends only on
// the two sizes and the number j of shared labels, and by Newton's formula d(j) is the sum, over every subset T of the
// shared labels, of the forward difference of d of order |T| at zero. So the sets that contain a given T can be dealt
// with together, knowing only how many there are of each size. The subsets are walked depth first, and a branch ends
// pair by pair as soon as that is cheaper.

#include "core/stats/masi.h"

#include <algorithm>
#include <span>
#include <utility>

namespace crivo::stats {
namespace {

double distance(int a, int b, int shared) {
    if (shared == a && shared == b)
        return 0;
    const double thirds = shared == std::min(a, b) ? 2 : 1;
    return 1 - thirds * shared / (3 * (a + b - shared));
}

/// The forward difference of the distance in the number of shared labels.
double difference(int order, int a, int b, int shared) {
    double sum = 0;
    double binomial = 1;
    for (int i = 0; i <= order; ++i) {
        sum += binomial * distance(a, b, shared + order - i);
        binomial = -binomial * (order - i) / (i + 1);
    }
    return sum;
}

/// A set that contains the current subset.
struct Member {
    int index;
    int size;
    int count;
    std::span<const int> rest; ///< Its labels that come after the subset's last.
};

using Group = std::vector<Member>;

class SubsetWalk {
public:
    SubsetWalk(std::size_t sets, int labels) : sums_(sets), marked_(labels) {}

    /// Adds the terms of the group's subset, which has `depth` labels, and of all that extend it with later labels.
    void visit(const Group& group, int depth) {
        constexpr std::size_t fewSets = 16;
        const std::vector<Group> branches = group.size() > fewSets ? split(group) : std::vector<Group>{};
        std::size_t pairs = 0;
        for (const Group& branch : branches)
            pairs += branch.size() * branch.size();
        if (branches.empty() || pairs >= group.size() * group.size()) {
            addPairByPair(group, depth);
            return;
        }
        addBySize(group, depth);
        for (const Group& branch : branches)
            visit(branch, depth + 1);
    }

    std::vector<double> sums() && { return std::move(sums_); }

private:
    /// For each label, the members that contain the subset extended with that label.
    std::vector<Group> split(const Group& group) const {
        std::vector<Group> branches(marked_.size());
        for (const Member& member : group)
            for (std::size_t i = 0; i < member.rest.size(); ++i)
                branches[member.rest[i]].push_back(
                    {member.index, member.size, member.count, member.rest.subspan(i + 1)});
        return branches;
    }

    void addBySize(const Group& group, int depth) {
        std::map<int, double> counts;
        for (const Member& member : group)
            counts[member.size] += member.count;
        std::map<int, double> terms;
        for (const auto& [size, unused] : counts)
            for (const auto& [otherSize, count] : counts)
                terms[size] += count * difference(depth, size, otherSize, 0);
        for (const Member& member : group)
            sums_[member.index] += terms[member.size];
    }

    /// Newton's formula again: the terms of all the extensions add up to one difference, further along.
    void addPairByPair(const Group& group, int depth) {
        for (auto a = group.begin(); a != group.end(); ++a) {
            for (const int label : a->rest)
                marked_[label] = 1;
            for (auto b = a; b != group.end(); ++b) {
                int shared = 0;
                for (const int label : b->rest)
                    shared += marked_[label];
                const double term = difference(depth, a->size, b->size, shared);
                sums_[a->index] += b->count * term;
                if (b != a)
                    sums_[b->index] += a->count * term;
            }
            for (const int label : a->rest)
                marked_[label] = 0;
        }
    }

    std::vector<double> sums_;
    std::vector<int> marked_;
};

int sizeOf(const Choice& set) {
    return static_cast<int>(set.size());
}

} // namespace

double masiDistance(const Choice& a, const Choice& b) {
    const auto shared = std::ranges::count_if(a, [&](int label) { return std::ranges::binary_search(b, label); });
    return distance(sizeOf(a), sizeOf(b), static_cast<int>(shared));
}

std::vector<double> masiSums(const std::map<Choice, int>& given) {
    Group all;
    int labels = 0;
    for (const auto& [set, count] : given) {
        all.push_back({static_cast<int>(all.size()), sizeOf(set), count, set});
        if (!set.empty())
            labels = std::max(labels, set.back() + 1);
    }
    SubsetWalk walk(all.size(), labels);
    walk.visit(all, 0);
    return std::move(walk).sums();
}

} // namespace crivo::stats
