#include "core/ml/comparison/cross_validation.h"

#include <algorithm>
#include <atomic>
#include <ctime>
#include <future>
#include <mutex>

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/ml/pipeline/pipeline.h"

namespace crivo::ml {
namespace {

bool hasTwoLabels(const Lesson& dataset) {
    return std::ranges::adjacent_find(dataset.labels, std::not_equal_to()) != dataset.labels.end();
}

void requireEnough(const Lesson& tested, int folds) {
    if (!hasTwoLabels(tested) || std::ssize(tested.labels) < 2L * folds)
        throw Error(Message::tr("%1 folds need at least %2 posts to test on, with two different labels, and there are "
                                "%3 with a gold label. Label more posts, or use fewer folds.")
                        .arg(folds)
                        .arg(2 * folds)
                        .arg(tested.size()));
    if (const auto groups = std::ssize(std::set(tested.groups.begin(), tested.groups.end())); groups < folds)
        throw Error(Message::tr("Duplicates and threads stay together, which leaves %1 groups of posts for %2 folds. "
                                "Use fewer folds, or let threads be split.")
                        .arg(groups)
                        .arg(folds));
}

Fold foldOf(const ComparisonData& study, Positions test, std::uint64_t seed) {
    Fold fold{.samples = {{}, std::move(test)}, .seed = seed};
    for (const std::size_t position : fold.samples.test)
        fold.test.add(&study.samples[position].text, study.samples[position].truth, study.samples[position].group);
    const std::unordered_set held(fold.test.groups.begin(), fold.test.groups.end());
    for (std::size_t position = 0; position < study.samples.size(); ++position) {
        const ComparedPost& sample = study.samples[position];
        if (sample.taught >= 0 && !held.contains(sample.group)) {
            fold.training.add(&sample.text, sample.taught, sample.group);
            fold.samples.training.push_back(position);
        }
    }
    if (!hasTwoLabels(fold.training))
        throw Error(
            Message::tr("A fold would have fewer than two different labels to learn from. Label more posts "
                        "with the rarer answers, or train on more annotators or corpora."));
    return fold;
}

} // namespace

void FoldResult::transfer(Archive& archive) {
    std::vector<std::string> names;
    std::vector<double> values;
    for (const auto& [name, value] : settings) {
        names.push_back(name);
        values.push_back(value);
    }
    archive(predictions, seconds, names, values);
    for (std::size_t i = 0; i < names.size(); ++i)
        settings[names[i]] = values.at(i);
}

CrossValidation::CrossValidation(const ComparisonData& study, std::filesystem::path folder)
    : study_(study), folder_(std::move(folder)) {
    const Protocol& protocol = study.protocol;
    Lesson tested;
    Positions positions;
    for (std::size_t position = 0; position < study.samples.size(); ++position) {
        const ComparedPost& sample = study.samples[position];
        fingerprint_ =
            stableHash(fmt::format("{} {} {} {}", sample.group, sample.taught, sample.truth, sample.text.tags),
                       stableHash(sample.text.raw, fingerprint_));
        if (sample.truth >= 0) {
            tested.add(&sample.text, sample.truth, sample.group);
            positions.push_back(position);
        }
    }
    requireEnough(tested, protocol.folds);
    for (int repeat = 0; repeat < protocol.repeats; ++repeat) {
        const std::uint64_t seed = joinTerms(protocol.seed, repeat);
        const std::vector<int> dealt = dealFolds(tested, static_cast<int>(study.labels.size()), protocol.folds, seed);
        for (int fold = 0; fold < protocol.folds; ++fold)
            folds_.push_back(foldOf(study, select(positions, splitAt(dealt, fold).test), joinTerms(seed, fold + 1)));
    }
}

Setup CrossValidation::setup(const Fold& fold) const {
    return {static_cast<int>(study_.labels.size()), study_.values, study_.target, fold.seed};
}

std::filesystem::path CrossValidation::fileOf(const PipelineSpec& spec, std::size_t fold) const {
    const auto& [kind, seconds] = study_.protocol.search;
    std::string key = fmt::format("{} {} {} {} {} {} {} {}", spec.name, spec.method.version, study_.protocol.folds,
                                  study_.protocol.seed, kind == SearchOptions::Kind::Bayes ? seconds : -1,
                                  study_.labels.size(), study_.values, study_.target);
    for (const ParameterRange& parameter : spec.parameters())
        key += fmt::format(" {}{}", parameter.name, parameter.grid);
    for (const PipelineStep& addition : spec.additions)
        key += ' ' + addition.version;
    return folder_ / fmt::format("{:016x}-{}.trial", stableHash(key, fingerprint_), fold);
}

std::optional<FoldResult> CrossValidation::recall(const PipelineSpec& spec, std::size_t fold) const {
    if (folder_.empty())
        return std::nullopt;
    try {
        FoldResult trial;
        Archive::open(fileOf(spec, fold))(trial);
        return trial;
    } catch (const Error&) {
        return std::nullopt; // Missing, damaged or from another release.
    }
}

std::optional<MethodRun> CrossValidation::recall(const PipelineSpec& spec) const {
    MethodRun outcome;
    for (std::size_t fold = 0; fold < folds_.size(); ++fold) {
        std::optional<FoldResult> trial = recall(spec, fold);
        if (!trial)
            return std::nullopt;
        outcome.trials.push_back(std::move(*trial));
    }
    return outcome;
}

void CrossValidation::forget(const PipelineSpec& spec) const {
    for (std::size_t fold = 0; !folder_.empty() && fold < folds_.size(); ++fold)
        std::filesystem::remove(fileOf(spec, fold));
}

FoldResult CrossValidation::attempt(const PipelineSpec& spec, std::size_t fold, const Setup& setup) const {
    if (std::optional<FoldResult> kept = recall(spec, fold))
        return std::move(*kept);
    // LibTorch's threads are not ours to count, but nothing else runs beside them.
    const auto now = [&] { return setup.networks ? double(std::clock()) / CLOCKS_PER_SEC : processorSeconds(); };
    const double start = now();
    Pipeline classifier(spec, setup);
    classifier.fit(folds_[fold].training, study_.protocol.search);
    FoldResult trial{classifier.predict(folds_[fold].test.texts), classifier.settings(), now() - start};
    if (!std::ranges::all_of(trial.predictions.probabilities.values(), [](float p) { return std::isfinite(p); }))
        throw Error(Message::tr("Its training diverged. Try it with other additions or another seed."));
    if (!folder_.empty()) {
        Archive archive;
        archive(trial);
        archive.save(fileOf(spec, fold));
    }
    return trial;
}

std::vector<MethodRun> CrossValidation::run(std::span<const PipelineSpec> specs, const Progress& progress,
                                            const LabNetworks* networks) const {
    // The quick ones go first, so that a run that is cancelled has the most to show for it.
    Positions order = firstPositions(specs.size());
    std::ranges::stable_sort(order, {}, [&](std::size_t spec) { return specs[spec].cost(); });
    double total = 0;
    for (const PipelineSpec& spec : specs)
        total += spec.cost() * double(folds_.size());

    std::vector outcomes(specs.size(), MethodRun{std::vector<FoldResult>(folds_.size())});
    std::vector<std::atomic<bool>> failed(specs.size());
    std::atomic<bool> stopped = false;
    std::atomic<double> done = 0;
    const auto work = [&](std::size_t item) {
        const std::size_t spec = order[item / folds_.size()];
        const std::size_t fold = item % folds_.size();
        Setup given = setup(folds_[fold]);
        given.networks = networks;
        given.poll = [&] {
            if (stopped || failed[spec])
                throw Cancelled();
        };
        try {
            given.poll();
            outcomes[spec].trials[fold] = attempt(specs[spec], fold, given);
        } catch (const std::exception& failure) {
            if (!failed[spec].exchange(true))
                outcomes[spec].failure = messageOf(failure);
        }
        done += specs[spec].cost() / total;
    };

    std::future<void> working = std::async(std::launch::async, [&] {
        const Positions items = firstPositions(specs.size() * folds_.size());
        networks ? void(std::ranges::for_each(items, work)) : inParallel(items.size(), work);
    });
    try {
        do
            progress(std::min(done.load(), 1.0));
        while (working.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready);
    } catch (...) {
        stopped = true;
        throw;
    }
    working.get();
    for (std::size_t spec = 0; spec < specs.size(); ++spec)
        if (failed[spec])
            outcomes[spec].trials.clear();
    return outcomes;
}

} // namespace crivo::ml
