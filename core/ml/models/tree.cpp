#include "core/ml/models/tree.h"

#include <algorithm>
#include <cmath>

namespace crivo::ml {

/// On bags of words a split parts the few posts that have a word from the many that do not. So only the few are moved
/// to a new branch, the many stay where they are, and a cut is judged from its column alone. A node then costs as much
/// as the columns that it tries, however many posts it has.
class Tree::Grower {
public:
    Grower(Tree& tree, const TreeData& data, std::span<const float> weights, const TreeOptions& options,
           const Setup& setup, std::uint64_t seed)
        : tree_(tree),
          data_(data),
          labels_(data.labels),
          weights_(weights),
          options_(options),
          setup_(setup),
          random_(seed),
          branchOf_(weights.size()),
          seenAt_(data.columns.size()),
          above_(setup.labels) {}

    void grow() {
        Branch root{.id = ++branches_, .totals = std::vector<double>(setup_.labels)};
        for (std::uint32_t post = 0; post < weights_.size(); ++post)
            if (weights_[post] > 0)
                enter(post, root);
        tree_.nodes_.emplace_back();
        std::vector<Branch> waiting{std::move(root)};
        while (!waiting.empty()) {
            if (tree_.nodes_.size() % 256 == 1)
                setup_.poll();
            if (const std::optional<Cut> cut = bestCut(waiting.back())) {
                waiting.push_back(part(waiting.back(), *cut));
            } else {
                makeLeaf(waiting.back());
                waiting.pop_back();
            }
        }
    }

private:
    struct Branch {
        std::uint32_t id = 0;
        std::uint32_t node = 0;
        int depth = 0;
        std::size_t count = 0;
        std::vector<double> totals;       ///< The weight of each label.
        std::vector<std::uint32_t> posts; ///< It may still list some that have moved on.
    };

    struct Cut {
        std::uint32_t column = 0;
        float value = 0;
        double purity = 0;
    };

    static constexpr double nothing = 1e-9;

    void enter(std::uint32_t post, Branch& branch) {
        branchOf_[post] = branch.id;
        branch.posts.push_back(post);
        branch.totals[labels_[post]] += weights_[post];
        ++branch.count;
    }

    /// A side's weight times its impurity, negated, less what is the same for every cut.
    template <class WeightOf>
    double purity(WeightOf weightOf) const {
        double total = nothing;
        double sum = 0;
        for (int label = 0; label < setup_.labels; ++label) {
            const double weight = weightOf(label);
            total += weight;
            if (options_.criterion == TreeOptions::Criterion::Gini)
                sum += weight * weight;
            else if (options_.criterion == TreeOptions::Criterion::Variance)
                sum += weight * setup_.values[label];
            else if (weight > nothing)
                sum += weight * std::log(weight);
        }
        if (options_.criterion == TreeOptions::Criterion::Entropy)
            return sum - total * std::log(total);
        return (options_.criterion == TreeOptions::Criterion::Gini ? sum : sum * sum) / total;
    }

    void tryColumn(const Branch& branch, std::uint32_t column, std::optional<Cut>& best) {
        found_.clear();
        for (const SparseMatrix::Entry entry : data_.columns[column])
            if (branchOf_[entry.index] == branch.id)
                found_.push_back(entry);
        if (found_.empty())
            return;
        const float lowest = found_.size() < branch.count ? 0 : found_.back().value;
        const float drawn = options_.randomCuts ? std::uniform_real_distribution(lowest, found_[0].value)(random_) : 0;
        const auto least = static_cast<std::size_t>(options_.leastInLeaf);

        std::ranges::fill(above_, 0);
        for (std::size_t taken = 1; taken <= found_.size() && taken + least <= branch.count; ++taken) {
            const auto [post, value] = found_[taken - 1];
            above_[labels_[post]] += weights_[post];
            const float next = taken < found_.size() ? found_[taken].value : 0;
            if (value - next < 1e-6F || taken < least || (options_.randomCuts && (drawn < next || drawn >= value)))
                continue;
            const double both = purity([&](int label) { return above_[label]; }) +
                                purity([&](int label) { return branch.totals[label] - above_[label]; });
            if (!best || both > best->purity)
                best = {column, options_.randomCuts ? drawn : next + (value - next) / 2, both};
        }
    }

    /// Fills `present_` with the columns that the branch's posts have.
    void listColumns(Branch& branch) {
        std::erase_if(branch.posts, [&](std::uint32_t post) { return branchOf_[post] != branch.id; });
        present_.clear();
        for (const std::uint32_t post : branch.posts)
            for (const SparseMatrix::Entry entry : data_.rows[post])
                if (std::exchange(seenAt_[entry.index], branch.node + 1) != branch.node + 1)
                    present_.push_back(entry.index);
    }

    std::optional<Cut> bestCut(Branch& branch) {
        std::optional<Cut> best;
        if (branch.depth >= options_.depth || branch.count < 2 * static_cast<std::size_t>(options_.leastInLeaf) ||
            std::ranges::count_if(branch.totals, [](double weight) { return weight > nothing; }) < 2)
            return best;

        // A column that none of the posts has still counts as tried, as in scikit-learn. A large branch draws among
        // all columns. For a small one it is quicker to draw how many of its own would have come up.
        const std::size_t width = data_.columns.size();
        const std::size_t tried = options_.columnsTried;
        const bool large = tried > 0 && branch.count * width > tried * weights_.size();
        for (std::size_t i = 0; large && i < tried; ++i)
            tryColumn(branch, below(width), best);
        if (best)
            return best;

        listColumns(branch);
        std::size_t wanted = tried == 0 ? present_.size() : 0;
        for (std::size_t i = 0; !large && i < tried; ++i)
            wanted += below(width) < present_.size();
        for (std::size_t i = 0; i < present_.size() && (i < wanted || !best); ++i) {
            std::swap(present_[i], present_[i + below(present_.size() - i)]);
            tryColumn(branch, present_[i], best);
        }
        return best;
    }

    /// Draws are a large part of a forest's time, and this one is several times quicker than the standard ones.
    std::uint32_t below(std::size_t limit) { return static_cast<std::uint32_t>((random_() >> 32U) * limit >> 32U); }

    /// Returns the posts above the cut, and leaves the others in `branch`.
    Branch part(Branch& branch, const Cut& cut) {
        const auto next = static_cast<std::uint32_t>(tree_.nodes_.size());
        tree_.nodes_[branch.node] = {cut.column, cut.value, next};
        tree_.nodes_.resize(next + 2);
        branch.node = next;
        Branch above{++branches_, next + 1, ++branch.depth, 0, std::vector<double>(setup_.labels)};
        for (const auto [post, value] : data_.columns[cut.column]) {
            if (value > cut.value && branchOf_[post] == branch.id) {
                enter(post, above);
                branch.totals[labels_[post]] -= weights_[post];
                --branch.count;
            }
        }
        return above;
    }

    void makeLeaf(const Branch& branch) {
        tree_.nodes_[branch.node].next = static_cast<std::uint32_t>(tree_.shares_.size());
        const double total = std::reduce(branch.totals.begin(), branch.totals.end(), nothing);
        for (const double weight : branch.totals)
            tree_.shares_.push_back(static_cast<float>(std::max(weight, 0.0) / total));
    }

    Tree& tree_;
    const TreeData& data_;
    std::span<const int> labels_;
    std::span<const float> weights_;
    const TreeOptions& options_;
    const Setup& setup_;
    std::linear_congruential_engine<std::uint64_t, 6364136223846793005U, 1442695040888963407U, 0> random_;
    std::uint32_t branches_ = 0;
    std::vector<std::uint32_t> branchOf_; ///< By post. Zero for those left out.
    std::vector<std::uint32_t> seenAt_;   ///< By column.
    std::vector<std::uint32_t> present_;
    std::vector<SparseMatrix::Entry> found_;
    std::vector<double> above_;
};

Tree::Tree(const TreeData& data, std::span<const float> weights, const TreeOptions& options, const Setup& setup,
           std::uint64_t seed)
    : labels_(setup.labels) {
    Grower(*this, data, weights, options, setup, seed).grow();
}

std::span<const float> Tree::shares(std::span<const float> post) const {
    const Node* node = nodes_.data();
    while (node->column != Node::leaf)
        node = &nodes_[node->next + (post[node->column] > node->cut ? 1 : 0)];
    return std::span(shares_).subspan(node->next, labels_);
}

} // namespace crivo::ml
