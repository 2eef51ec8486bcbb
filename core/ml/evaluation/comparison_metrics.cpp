#include "core/ml/evaluation/comparison_metrics.h"

#include <algorithm>
#include <cmath>

#include "core/ml/evaluation/significance.h"

namespace crivo::ml {

ConfusionMatrix confusionOf(int labels, std::span<const int> truth, std::span<const int> choices) {
    ConfusionMatrix confusion(labels, std::vector<int>(labels));
    for (std::size_t post = 0; post < truth.size(); ++post)
        ++confusion[truth[post]][choices[post]];
    return confusion;
}

Metrics qualityOf(int labels, std::span<const int> truth, std::span<const int> choices) {
    const auto wrapped = [](std::span<const int> each) {
        std::vector<Choice> all(each.size());
        std::ranges::transform(each, all.begin(), [](int label) { return Choice{label}; });
        return all;
    };
    return measure(labels, wrapped(truth), wrapped(choices));
}

double mcc(const ConfusionMatrix& confusion) {
    double posts = 0;
    double right = 0;
    double chance = 0;
    double trueSquares = 0;
    double givenSquares = 0;
    for (std::size_t label = 0; label < confusion.size(); ++label) {
        double isTrue = 0;
        double given = 0;
        for (std::size_t other = 0; other < confusion.size(); ++other) {
            isTrue += confusion[label][other];
            given += confusion[other][label];
        }
        posts += isTrue;
        right += confusion[label][label];
        chance += isTrue * given;
        trueSquares += isTrue * isTrue;
        givenSquares += given * given;
    }
    const double scale = std::sqrt((posts * posts - trueSquares) * (posts * posts - givenSquares));
    return scale == 0 ? 0 : (right * posts - chance) / scale;
}

std::optional<double> auc(std::span<const int> truth, const Matrix& probabilities) {
    const std::vector<int> totals = countLabels(truth, static_cast<int>(probabilities.columns()));
    const auto present = std::ssize(totals) - std::ranges::count(totals, 0);
    if (present < 2)
        return std::nullopt;
    double sum = 0;
    std::vector<double> odds(truth.size());
    for (int label = 0; label < std::ssize(totals); ++label) {
        if (totals[label] == 0)
            continue;
        // A probability near 1 has lost the digits that those of the other labels still have.
        for (std::size_t post = 0; post < truth.size(); ++post) {
            double others = 1e-300;
            for (int other = 0; other < std::ssize(totals); ++other)
                others += other == label ? 0 : probabilities[post][other];
            odds[post] = probabilities[post][label] / others;
        }
        const std::vector<double> ranks = rank(odds).ranks;
        double rankSum = 0;
        for (std::size_t post = 0; post < truth.size(); ++post)
            rankSum += truth[post] == label ? ranks[post] : 0;
        const double own = totals[label];
        sum += (rankSum - own * (own + 1) / 2) / (own * (double(truth.size()) - own));
    }
    return sum / double(present);
}

ScaleFit scaleFit(std::span<const int> truth, const Matrix& probabilities, const Setup& setup) {
    const auto posts = static_cast<double>(truth.size());
    double mean = 0;
    for (const int label : truth)
        mean += setup.values[label] / posts;
    double error = 0;
    double variance = 0;
    for (std::size_t post = 0; post < truth.size(); ++post) {
        error += std::pow(setup.values[truth[post]] - expectedValue(probabilities[post], setup), 2) / posts;
        variance += std::pow(setup.values[truth[post]] - mean, 2) / posts;
    }
    return {error, variance > 1e-12 ? std::optional(1 - error / variance) : std::nullopt};
}

} // namespace crivo::ml
