#include "core/aids/gate.h"

#include <algorithm>
#include <cmath>
#include <map>

#include <Eigen/Core>

#include "core/learn/metrics.h"
#include "core/learn/trainer.h"

namespace crivo::aids {
namespace {

constexpr std::size_t firstCheckpoint = 20;
constexpr std::size_t leastDiffering = 5;
constexpr std::size_t largestFit = 5000;

using Predictions = std::vector<learn::Prediction>;

double macroF1(const learn::Task& task, const Predictions& predictions) {
    std::vector<Choice> truth;
    std::vector<Choice> predicted;
    for (const learn::Example& example : task.examples) {
        predicted.push_back(predictions[truth.size()].choice);
        truth.push_back(example.choice);
    }
    return learn::measure(task.labels, truth, predicted).macroF1;
}

Eigen::ArrayXd losses(const learn::Task& task, const Predictions& predictions) {
    Eigen::ArrayXd losses = Eigen::ArrayXd::Zero(std::ssize(predictions));
    for (Eigen::Index i = 0; i < losses.size(); ++i)
        for (int label = 0; label < task.labels; ++label) {
            const double chance = std::clamp<double>(predictions[i].probabilities[label], 1e-3, 1 - 1e-3);
            if (std::ranges::binary_search(task.examples[i].choice, label))
                losses[i] -= std::log(chance);
            else if (task.kind == Kind::Multi)
                losses[i] -= std::log(1 - chance);
        }
    return losses;
}

Verdict::Effect compare(const learn::Task& task, const Predictions& without, const Predictions& with) {
    const Eigen::ArrayXd gains = losses(task, without) - losses(task, with);
    const auto count = static_cast<double>(gains.size());
    const double error = std::sqrt((gains - gains.mean()).square().sum() / (count - 1) / count);
    return {macroF1(task, without), macroF1(task, with), gains.mean() / std::max(error, 1e-6)};
}

/// A test on few labels is noisy, and that is just when other people's labels help most. So they have the benefit of
/// the doubt at first. Augmenters are tried often and seldom help, so chance must not let them in.
double leastEvidence(const Candidate& candidate, std::size_t labels) {
    constexpr double doubtAtFirst = 2.5;
    constexpr double doubtEndsAt = 400;
    constexpr double proof = 2;
    return candidate.trusted ? -doubtAtFirst * std::max(0.0, 1 - static_cast<double>(labels) / doubtEndsAt) : proof;
}

} // namespace

bool canTell(std::span<const learn::Example> examples) {
    std::map<Choice, std::size_t> counts;
    std::size_t commonest = 0;
    for (const learn::Example& example : examples)
        commonest = std::max(commonest, ++counts[example.choice]);
    return examples.size() >= firstCheckpoint && examples.size() - commonest >= leastDiffering;
}

std::vector<Verdict> judge(const learn::Corpus& corpus, learn::Task task, std::span<const Candidate> candidates,
                           const learn::Clues& clues, const Progress& progress) {
    learn::Trainer trainer;
    task.extras.clear();
    std::optional<Predictions> best;
    if (canTell(task.examples) && !candidates.empty())
        best = trainer.crossValidate(corpus, task, task.examples.size(), clues);

    std::vector<Verdict> verdicts;
    for (const Candidate& candidate : candidates) {
        progress(static_cast<double>(verdicts.size()) / static_cast<double>(candidates.size()));
        Verdict& verdict = verdicts.emplace_back(Verdict{candidate.trusted});
        if (!best)
            continue;
        const std::size_t before = task.extras.size();
        task.extras.insert(task.extras.end(), candidate.extras.begin(), candidate.extras.end());
        auto predictions = trainer.crossValidate(corpus, task, task.examples.size(), clues);
        verdict.effect = compare(task, *best, *predictions);
        verdict.kept = verdict.effect->evidence > leastEvidence(candidate, task.examples.size());
        if (verdict.kept)
            best = std::move(predictions);
        else
            task.extras.resize(before);
    }
    return verdicts;
}

std::optional<double> heldOutF1(const learn::Corpus& corpus, const learn::Task& task, std::size_t known,
                                const learn::Clues& clues) {
    const auto predictions = learn::Trainer().crossValidate(corpus, task, known, clues);
    return predictions && !predictions->empty() ? std::optional(macroF1(task, *predictions)) : std::nullopt;
}

std::size_t checkpoint(std::size_t labels) {
    std::size_t reached = 0;
    for (std::size_t next = firstCheckpoint; next <= labels; next += next / 4)
        reached = next;
    return reached;
}

float fadedWeight(std::size_t labels) {
    constexpr float atFirst = 1.5F;
    constexpr float halvedAt = 100;
    return atFirst / (1 + static_cast<float>(labels) / halvedAt);
}

std::size_t roomForExtras(std::size_t labels) {
    const std::size_t mostLabels = checkpoint(labels) * 5 / 4; // Before the next checkpoint.
    return mostLabels < largestFit * 3 / 4 ? largestFit - std::max(mostLabels, firstCheckpoint) : 0;
}

} // namespace crivo::aids
