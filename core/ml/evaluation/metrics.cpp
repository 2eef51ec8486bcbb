#include "core/ml/evaluation/metrics.h"

#include <algorithm>
#include <cmath>

namespace crivo::ml {
namespace {

double share(int part, int whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / whole;
}

} // namespace

Metrics measure(int labels, std::span<const Choice> truth, std::span<const Choice> predicted) {
    Metrics metrics{std::vector<LabelMetrics>(labels)};
    std::vector<int> given(labels);
    std::vector<int> hits(labels);
    for (std::size_t post = 0; post < truth.size(); ++post) {
        for (const int label : truth[post])
            ++metrics.labels[label].support;
        for (const int label : predicted[post]) {
            ++given[label];
            hits[label] += std::ranges::binary_search(truth[post], label);
        }
    }

    int inUse = 0;
    for (int label = 0; label < labels; ++label) {
        LabelMetrics& of = metrics.labels[label];
        of.precision = share(hits[label], given[label]);
        of.recall = share(hits[label], of.support);
        of.f1 = share(2 * hits[label], given[label] + of.support);
        metrics.macroF1 += of.f1;
        inUse += given[label] + of.support > 0;
    }
    metrics.macroF1 /= std::max(inUse, 1);
    return metrics;
}

double crossEntropy(std::span<const float> probabilities, const Choice& truth, Kind kind) {
    double loss = 0;
    for (int label = 0; label < std::ssize(probabilities); ++label) {
        const double p = std::clamp<double>(probabilities[label], 1e-6, 1 - 1e-6);
        if (std::ranges::binary_search(truth, label))
            loss -= std::log(p);
        else if (kind == Kind::Multi)
            loss -= std::log(1 - p);
    }
    return loss;
}

} // namespace crivo::ml
