#include "core/learn/learning_curve.h"

#include <algorithm>
#include <set>

#include "core/learn/trainer.h"

namespace crivo::learn {
namespace {

constexpr std::size_t fewestFair = 50;
constexpr std::size_t shortestStride = 10;
constexpr std::size_t evenStrides = 8;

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

/// A fair sample that is small, or has one answer only, says less than a biased one.
bool enoughAreFair(const Task& task) {
    std::size_t fair = 0;
    std::set<Choice> answers;
    for (const Example& example : task.examples) {
        if (!example.picked) {
            ++fair;
            answers.insert(example.choice);
        }
    }
    return fair == task.examples.size() || (fair >= fewestFair && answers.size() > 1);
}

} // namespace

LearningCurve learningCurve(const Corpus& corpus, const Task& task, const Progress& progress) {
    LearningCurve curve{.fair = enoughAreFair(task)};
    std::vector<std::size_t> tested;
    std::vector<Choice> truth;
    for (std::size_t i = 0; i < task.examples.size(); ++i) {
        if (!curve.fair || !task.examples[i].picked) {
            tested.push_back(i);
            truth.push_back(task.examples[i].choice);
        }
    }
    curve.tested = tested.size();

    Trainer trainer;
    const std::set<std::size_t> all = stops(task.examples.size());
    double done = 0;
    for (const std::size_t known : all) {
        progress(done++ / static_cast<double>(all.size()));
        const auto predictions = trainer.crossValidate(corpus, task, known);
        if (!predictions)
            continue;
        std::vector<Choice> predicted;
        predicted.reserve(tested.size());
        for (const std::size_t i : tested)
            predicted.push_back((*predictions)[i].choice);
        curve.points.push_back({known, measure(task.labels, truth, predicted)});
    }
    progress(1);
    return curve;
}

} // namespace crivo::learn
