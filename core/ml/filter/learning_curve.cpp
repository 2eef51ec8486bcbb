#include "core/ml/filter/learning_curve.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <set>
#include <utility>

#include "core/base/parallel.h"
#include "core/ml/filter/filter_trainer.h"

namespace crivo::ml {
namespace {

constexpr std::size_t shortestStride = 10;
constexpr std::size_t evenStrides = 8;
constexpr double clearEvidence = 9; // The logarithm of odds of 8,000 to 1.

/// Even strides, with doubling ones from either end.
std::set<std::size_t> stops(std::size_t examples) {
    std::set<std::size_t> all{examples};
    const std::size_t stride = std::max(shortestStride, examples / evenStrides);
    for (std::size_t back = stride; back + stride / 2 < examples; back += stride)
        all.insert(examples - back);
    for (std::size_t step = shortestStride; step < stride; step *= 2)
        all.insert({step, examples - step});
    return all;
}

/// The log-likelihood ratio of "the examples after the known ones are mostly wrong" to "they are as the filter
/// expects".
double evidenceOfDrop(const Dataset& dataset, const Predictions& predictions, std::size_t known, std::size_t end) {
    // When the newer examples are many, it is the older ones that are in doubt.
    if (2 * (end - known) > known)
        return 0;
    double evidence = 0;
    for (std::size_t i = known; i < end; ++i) {
        const double ifSound = std::clamp<double>(confidence(predictions[i], dataset.kind), 0.2, 0.95);
        const double ifWrong = 0.2;
        const bool agrees = predictions.choices[i] == dataset.examples[i].choice;
        evidence += std::log(agrees ? ifWrong / ifSound : (1 - ifWrong) / (1 - ifSound));
    }
    return evidence;
}

double accuracyBetween(const Dataset& dataset, const Predictions& predictions, std::size_t from, std::size_t to) {
    double agreed = 0;
    for (std::size_t i = from; i < to; ++i)
        agreed += predictions.choices[i] == dataset.examples[i].choice;
    return agreed / static_cast<double>(to - from);
}

} // namespace

LearningCurve learningCurve(const Corpus& corpus, const Dataset& dataset, const Progress& progress,
                            const SideInputs& inputs) {
    return learningCurve(corpus, dataset, dataset.size(), testSetOf(dataset), progress, inputs);
}

LearningCurve learningCurve(const Corpus& corpus, const Dataset& dataset, std::size_t trained, const TestSet& tests,
                            const Progress& progress, const SideInputs& inputs) {
    const auto& [tested, fair] = tests;
    LearningCurve curve{.tested = tested.size(), .fair = fair};
    const auto all = stops(trained) | std::ranges::to<std::vector>();

    // Two trainers take the stops in turn. Their number is fixed, since each fit starts from that trainer's last.
    std::array<FilterTrainer, 2> trainers;
    std::vector<std::optional<Predictions>> atStops(all.size());
    for (std::size_t first = 0; first < all.size(); first += trainers.size()) {
        progress(static_cast<double>(first) / static_cast<double>(all.size()));
        inParallel(std::min(trainers.size(), all.size() - first), [&](std::size_t i) {
            atStops[first + i] = trainers[i].crossValidate(corpus, dataset, all[first + i], inputs);
        });
    }

    double strongest = clearEvidence;
    Predictions earlier;
    for (auto&& [known, predictions] : std::views::zip(all, atStops)) {
        if (!predictions)
            continue;
        CurvePoint point{known, evaluate(dataset, *predictions, tested)};
        if (!curve.points.empty())
            point.accuracyOnNew = accuracyBetween(dataset, earlier, curve.points.back().examples, known);
        if (const double evidence = evidenceOfDrop(dataset, *predictions, known, trained); evidence > strongest) {
            strongest = evidence;
            curve.beforeDrop = curve.points.size();
        }
        curve.points.push_back(std::move(point));
        earlier = std::move(*predictions);
    }
    progress(1);
    return curve;
}

} // namespace crivo::ml
