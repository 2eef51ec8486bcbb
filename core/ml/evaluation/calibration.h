#pragma once

#include <cmath>
#include <span>

#include "core/ml/data/dataset.h"

namespace crivo::ml {

inline constexpr float usualSlope = 4; ///< About what the filter's margins need on real corpora.

/// Turns a margin into a probability (Platt scaling). The slope is positive.
struct Calibration {
    float slope = 1;
    float intercept = 0;

    float probability(float margin) const { return 1 / (1 + std::exp(-(slope * margin + intercept))); }
};

struct HeldOutMargin {
    float margin = 0;
    bool positive = false;
    bool picked = false;
};

/// What is expected of the slope before any example is seen. The defaults suit the filter's margins.
struct SlopePrior {
    double mean = usualSlope;
    double deviation = 1;
    double least = 1; ///< Above zero, so that labels which the model cannot predict never reverse its ranking.
};

/// The calibration for posts drawn at random from the pool. Picked examples count as far as they agree with the random
/// ones, and the priors keep it sensible with few examples or none.
Calibration calibrate(std::span<const HeldOutMargin> examples, const SlopePrior& slope = {});

/// The log-odds of a probability, which stay finite at 0 and 1.
float logOdds(float probability);

/// Calibrates a classifier's probabilities, each label against the rest. The default changes nothing.
class LabelCalibration {
public:
    LabelCalibration() = default;
    /// `heldOut` has a row for each example, from a model that did not train on it.
    LabelCalibration(const Dataset& dataset, const Matrix& heldOut);

    bool empty() const { return labels_.empty(); }
    Matrix operator()(Matrix probabilities) const;
    void transfer(Archive& archive) { archive(kind_, labels_); }

private:
    Kind kind_ = Kind::Single;
    std::vector<Calibration> labels_;
};

} // namespace crivo::ml
