#pragma once

#include "core/workflows/estimates/test_posts.h"

// 95% intervals for macro-F1, from a Bayesian bootstrap over the tested examples. Each bound takes the undecided
// examples at their worst. It also assumes one more adverse example of the rarest label, so that it holds when that
// label has few examples. The predictions are for every example of the test's dataset, which must have some tests.
//
// If the test has unlabelled posts, an interval is for the score on just those, which varies by chance too.

namespace crivo {

stats::Interval macroF1Interval(const TestPosts& test, const ml::Predictions& predictions);

/// How much higher the macro-F1 of `after` is than that of `before`, on the same examples.
stats::Interval macroF1Gain(const TestPosts& test, const ml::Predictions& before, const ml::Predictions& after);

} // namespace crivo
