#include <algorithm>
#include <cmath>

#include "core/ml/models/registry.h"

namespace crivo::ml {
namespace {

constexpr std::size_t mostCuts = 8; ///< In a column.

struct Condition {
    std::uint32_t column = 0;
    float cut = 0;
};

/// Every node of a level tests the same condition, so the results are the bits of a leaf's number.
struct ObliviousTree {
    std::vector<Condition> conditions;
    Matrix leaves; ///< What each adds to each output.

    void transfer(Archive& archive) { archive(conditions, leaves); }
};

/// A condition that a level may test. Its posts are the first `above` of its column.
struct Candidate {
    Condition condition;
    std::size_t above = 0;
};

/// Cuts at even steps through each column's posts, and one between those that have the term and the rest.
std::vector<Candidate> candidatesIn(const SparseMatrix& columns) {
    std::vector<Candidate> candidates;
    for (std::uint32_t column = 0; column < columns.size(); ++column) {
        const SparseMatrix::Row posts = columns[column];
        for (std::size_t above = 2, due = 2; above <= posts.size(); ++above) {
            const float next = above < posts.size() ? posts[above].value : 0;
            if (next < posts[above - 1].value && (above >= due || next == 0)) {
                candidates.push_back({{column, (next + posts[above - 1].value) / 2}, above});
                due = above + posts.size() / mostCuts;
            }
        }
    }
    return candidates;
}

/// Grows one tree. It chooses conditions by the squared gradients of its leaves, and their values by a Newton step.
class Grower {
public:
    Grower(const SparseMatrix& columns, const Matrix& gradients, float penalty)
        : columns_(columns), gradients_(gradients), penalty_(penalty), leafOf_(gradients.rows()) {}

    Condition chooseCondition(std::span<const Candidate> candidates, int level) {
        const std::size_t outputs = gradients_.columns();
        const std::size_t leaves = std::size_t{1} << level;
        Matrix sums(leaves, outputs);
        std::vector<float> counts(leaves);
        for (std::size_t post = 0; post < leafOf_.size(); ++post)
            add(post, sums, counts);

        // A condition changes only the leaves that its few posts are in, so only those are looked at.
        Matrix sumsAbove(leaves, outputs);
        std::vector<float> countsAbove(leaves);
        std::vector<std::uint32_t> touched;
        const Candidate* best = candidates.data();
        float bestGain = -std::numeric_limits<float>::infinity();
        std::size_t taken = 0;
        for (const Candidate& candidate : candidates) {
            const SparseMatrix::Row posts = columns_[candidate.condition.column];
            for (; taken < candidate.above; ++taken) {
                if (countsAbove[leafOf_[posts[taken].index]] == 0)
                    touched.push_back(leafOf_[posts[taken].index]);
                add(posts[taken].index, sumsAbove, countsAbove);
            }
            float gain = 0;
            for (const std::uint32_t leaf : touched)
                gain += gainOf(sums[leaf], counts[leaf], sumsAbove[leaf], countsAbove[leaf]);
            if (gain > bestGain)
                std::tie(best, bestGain) = std::pair(&candidate, gain);
            if (taken < posts.size())
                continue;
            for (const std::uint32_t leaf : touched) {
                std::ranges::fill(sumsAbove[leaf], 0);
                countsAbove[leaf] = 0;
            }
            touched.clear();
            taken = 0;
        }
        for (const SparseMatrix::Entry entry : columns_[best->condition.column].first(best->above))
            leafOf_[entry.index] |= 1U << level;
        return best->condition;
    }

    /// Gives the leaves their values, and adds those to the scores of their posts.
    Matrix fitLeaves(std::size_t depth, const Matrix& curvatures, float rate, Matrix& scores) const {
        Matrix leaves(std::size_t{1} << depth, gradients_.columns());
        Matrix bends = leaves;
        for (std::size_t post = 0; post < leafOf_.size(); ++post) {
            for (std::size_t output = 0; output < leaves.columns(); ++output) {
                leaves[leafOf_[post]][output] += gradients_[post][output];
                bends[leafOf_[post]][output] += curvatures[post][output];
            }
        }
        std::ranges::transform(leaves.values(), bends.values(), leaves.values().begin(),
                               [&](float sum, float bend) { return rate * sum / (bend + penalty_); });
        for (std::size_t post = 0; post < leafOf_.size(); ++post)
            std::ranges::transform(scores[post], leaves[leafOf_[post]], scores[post].begin(), std::plus());
        return leaves;
    }

private:
    void add(std::size_t post, Matrix& sums, std::vector<float>& counts) const {
        const std::span sum = sums[leafOf_[post]];
        sum[0] += gradients_[post][0];
        for (std::size_t output = 1; output < sum.size(); ++output)
            sum[output] += gradients_[post][output];
        ++counts[leafOf_[post]];
    }

    float gainOf(std::span<const float> sums, float count, std::span<const float> above, float countAbove) const {
        const auto gain = [&](std::size_t output) {
            const float below = sums[output] - above[output];
            return above[output] * above[output] / (countAbove + penalty_) +
                   below * below / (count - countAbove + penalty_) - sums[output] * sums[output] / (count + penalty_);
        };
        float total = gain(0);
        for (std::size_t output = 1; output < sums.size(); ++output)
            total += gain(output);
        return total;
    }

    const SparseMatrix& columns_;
    const Matrix& gradients_;
    float penalty_;
    std::vector<std::uint32_t> leafOf_;
};

/// Gradient boosting of the kind of tree that CatBoost grows. It has neither CatBoost's ordered boosting nor its
/// noise on the choice of conditions.
class ObliviousTrees final : public Classifier {
public:
    explicit ObliviousTrees(const Setup& setup) : Classifier(setup), outputs_(setup.labels == 2 ? 1 : setup.labels) {}

    void fit(const Dataset& dataset, const Hyperparameters& parameters) override {
        const SparseMatrix& rows = dataset.posts.bags;
        const std::vector<int> labels = dataset.classes();
        const SparseMatrix columns = rows.columns();
        const std::vector<Candidate> candidates = candidatesIn(columns);
        Matrix scores(rows.size(), outputs_);
        Matrix gradients = scores;
        Matrix curvatures = scores;
        trees_.assign(static_cast<std::size_t>(parameters.at("rounds")), {});
        for (ObliviousTree& tree : trees_) {
            setup_.poll();
            const Matrix probabilities = predictionsOf(scores).probabilities;
            for (std::size_t post = 0; post < scores.rows(); ++post) {
                for (int output = 0; output < outputs_; ++output) {
                    const int label = setup_.labels - outputs_ + output;
                    const float p = probabilities[post][label];
                    gradients[post][output] = (labels[post] == label ? 1.0F : 0.0F) - p;
                    curvatures[post][output] = p * (1 - p);
                }
            }
            Grower grower(columns, gradients, static_cast<float>(parameters.at("l2")));
            for (int level = 0; !candidates.empty() && level < parameters.at("depth"); ++level)
                tree.conditions.push_back(grower.chooseCondition(candidates, level));
            tree.leaves = grower.fitLeaves(tree.conditions.size(), curvatures, float(parameters.at("rate")), scores);
        }
    }

    Predictions predict(const Posts& posts) const override {
        const SparseMatrix& rows = posts.bags;
        Matrix scores(rows.size(), outputs_);
        forEachDense(rows, [&](std::size_t row, std::span<const float> post) {
            for (const ObliviousTree& tree : trees_) {
                std::size_t leaf = 0;
                for (const auto [column, cut] : std::views::reverse(tree.conditions))
                    leaf = 2 * leaf + (post[column] > cut ? 1 : 0);
                std::ranges::transform(scores[row], tree.leaves[leaf], scores[row].begin(), std::plus());
            }
        });
        return predictionsOf(scores);
    }

    void transfer(Archive& archive) override { archive(trees_); }

private:
    /// Of two labels, only the second has an output.
    Predictions predictionsOf(const Matrix& outputs) const {
        Matrix scores(outputs.rows(), setup_.labels);
        for (std::size_t post = 0; post < outputs.rows(); ++post)
            std::ranges::copy(outputs[post], scores[post].last(outputs_).begin());
        return fromScores(std::move(scores));
    }

    int outputs_;
    std::vector<ObliviousTree> trees_;
};

const bool registered = registerModel([] {
    using enum ParameterRange::Scale;
    return ModelType{.name = "oblivious",
                     .summary = Message::tr("Boosted oblivious trees, of CatBoost's kind"),
                     .make = make<ObliviousTrees>,
                     .cost = 5,
                     .parameters = {{"tfidf", {0}},
                                    {"rounds", {300}, WholeLog, 100, 2000},
                                    {"rate", {0.2}, Log, 0.01, 0.5},
                                    {"depth", {6}, WholeLog, 3, 10},
                                    {"l2", {3}, Linear, 1, 5}}};
});

} // namespace
} // namespace crivo::ml
