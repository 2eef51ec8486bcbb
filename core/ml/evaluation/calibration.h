#pragma once

#include <cmath>
#include <span>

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

/// The calibration for posts drawn fairly from the pool. Picked examples count for as much as they agree with the fair
/// ones, and priors keep it sensible with few examples or none.
Calibration calibrate(std::span<const HeldOutMargin> examples);

} // namespace crivo::ml
