#pragma once

#include <span>
#include <vector>

#include "core/ml/data/dataset.h"
#include "core/ml/data/predictions.h"
#include "core/ml/evaluation/decision_rule.h"

namespace crivo::ml {

/// For each member, a row for each post with a probability for each label, or zeros for no vote.
using Votes = std::vector<Matrix>;

/// Makes one calibrated prediction of the members' votes: a weighted sum of their log-probabilities, plus a bias for
/// each label. On a scale, labels also gain by lying near the members' mean.
///
/// It is a plain value that needs no member.
class Combination {
public:
    Combination() = default;

    /// Chooses the weights, none negative, that best predict `dataset`'s examples. `heldOut` has a row for each
    /// example, from members that did not learn from it. Picked examples help to weigh the members, and the others then
    /// set the calibration. The decision is tuned on `sample`: votes on posts that stand for the whole pool.
    Combination(const Dataset& dataset, const Votes& heldOut, const Votes& sample);

    /// A prediction for each row of the votes.
    Predictions predict(const Votes& votes) const;

    std::size_t labels() const { return support_.size(); }

    /// One for each member. Zero means that it adds nothing to the others.
    std::span<const double> weights() const { return std::span(parameters_).first(members_); }

    void transfer(Archive& archive) { archive(kind_, members_, support_, parameters_, decision_.labels); }

private:
    Matrix probabilities(const Votes& votes) const;

    Kind kind_ = Kind::Single;
    std::size_t members_ = 0;
    std::vector<int> support_;
    std::vector<double> parameters_; ///< The members' weights, that of nearness on a scale, and the labels' biases.
    DecisionRule decision_;
};

} // namespace crivo::ml
