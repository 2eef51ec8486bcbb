#pragma once

#include <cmath>

#include "core/ml/data/predictions.h"

// What the kinds of naive Bayes share.

namespace crivo::ml {

/// Uniform unless it is `learned`. A label without examples gets one so low that it is never chosen.
inline double logPrior(int examples, bool learned) {
    if (examples == 0)
        return -1e30;
    return learned ? std::log(examples) : 0;
}

/// `of(post, label)` gives a log-likelihood. Naive Bayes is so sure of itself that most probabilities would round to 0
/// or 1, and posts could not be ranked. So odds beyond a thousand to one are compressed, which keeps their order.
template <class LogLikelihood>
Predictions fromLogLikelihoods(std::size_t posts, int labels, LogLikelihood of) {
    constexpr double sure = 7;
    Matrix scores(posts, labels);
    std::vector<double> logs(labels);
    for (std::size_t post = 0; post < posts; ++post) {
        for (int label = 0; label < labels; ++label)
            logs[label] = of(post, label);
        const double best = std::ranges::max(logs);
        for (int label = 0; label < labels; ++label) {
            const double behind = best - logs[label];
            scores[post][label] = static_cast<float>(behind < sure ? -behind : -sure - std::log1p(behind - sure));
        }
    }
    return fromScores(std::move(scores));
}

} // namespace crivo::ml
