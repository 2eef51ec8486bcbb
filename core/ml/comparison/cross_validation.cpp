#include "core/ml/comparison/cross_validation.h"

#include <algorithm>
#include <atomic>
#include <ctime>
#include <future>
#include <set>

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/ml/pipeline/pipeline.h"

namespace crivo::ml {
namespace {

constexpr Format resultFormat{"CRVFOLD", 1};

Dataset emptyDataset(const ComparisonData& data) {
    return {data.values.empty() ? Kind::Single : Kind::Ordinal, static_cast<int>(data.labels.size()), {}, data.target};
}

std::set<std::size_t> groupsOf(const Dataset& dataset) {
    std::set<std::size_t> groups;
    for (const Example& example : dataset.examples)
        groups.insert(example.groupId());
    return groups;
}

void requireEnough(const Dataset& tested, int folds) {
    if (tested.minority() == 0 || std::ssize(tested) < 2L * folds)
        throw Error(Message::tr("%1 folds need at least %2 posts to test on, with two different labels, and there are "
                                "%3 with a gold label. Label more posts, or use fewer folds.")
                        .arg(folds)
                        .arg(2 * folds)
                        .arg(tested.size()));
    if (const auto groups = std::ssize(groupsOf(tested)); groups < folds)
        throw Error(Message::tr("Duplicates and threads stay together, which leaves %1 groups of posts for %2 folds. "
                                "Use fewer folds, or let threads be split.")
                        .arg(groups)
                        .arg(folds));
}

Fold foldOf(const ComparisonData& data, Positions test, std::uint64_t seed) {
    Fold fold{emptyDataset(data), emptyDataset(data), {{}, std::move(test)}, seed};
    for (const std::size_t position : fold.split.test)
        fold.test.add(&data.posts[position].text, {data.posts[position].truth}, data.posts[position].group);
    const std::set<std::size_t> held = groupsOf(fold.test);
    for (std::size_t position = 0; position < data.posts.size(); ++position) {
        const ComparedPost& compared = data.posts[position];
        if (compared.trainingLabel >= 0 && !held.contains(compared.group)) {
            fold.training.add(&compared.text, {compared.trainingLabel}, compared.group);
            fold.split.training.push_back(position);
        }
    }
    if (fold.training.minority() == 0)
        throw Error(
            Message::tr("A fold would have fewer than two different labels to learn from. Label more posts "
                        "with the rarer answers, or train on more annotators or corpora."));
    return fold;
}

} // namespace

CrossValidation::CrossValidation(const ComparisonData& data, std::filesystem::path folder)
    : data_(data), folder_(std::move(folder)) {
    const Protocol& protocol = data.protocol;
    Dataset tested = emptyDataset(data);
    Positions positions;
    for (std::size_t position = 0; position < data.posts.size(); ++position) {
        const ComparedPost& compared = data.posts[position];
        fingerprint_ = stableHash(fmt::format("{} {} {} {} {}", compared.group, compared.trainingLabel, compared.truth,
                                              compared.text.tags, compared.text.parent),
                                  stableHash(compared.text.raw, fingerprint_));
        if (compared.truth >= 0) {
            tested.add(&compared.text, {compared.truth}, compared.group);
            positions.push_back(position);
        }
    }
    requireEnough(tested, protocol.folds);
    for (int repeat = 0; repeat < protocol.repeats; ++repeat) {
        const std::uint64_t seed = joinTerms(protocol.seed, repeat);
        const std::vector<int> assigned = assignFolds(tested, protocol.folds, seed);
        for (int fold = 0; fold < protocol.folds; ++fold)
            folds_.push_back(foldOf(data, select(positions, splitAt(assigned, fold).test), joinTerms(seed, fold + 1)));
    }
}

Setup CrossValidation::setup(const Fold& fold, const Setup& base) const {
    Setup setup = base.fittedTo(fold.training);
    setup.values = data_.values;
    setup.seed = fold.seed;
    return setup;
}

std::filesystem::path CrossValidation::fileOf(const PipelineSpec& spec, std::size_t fold) const {
    const auto& [kind, seconds] = data_.protocol.search;
    std::string key =
        fmt::format("{} {} {} {} {} {} {} {}", spec.name, spec.version, data_.protocol.folds, data_.protocol.seed,
                    kind == SearchOptions::Kind::Bayes ? seconds : -1, data_.labels.size(), data_.values, data_.target);
    for (const ParameterRange& parameter : spec.parameters())
        key += fmt::format(" {}{}", parameter.name, parameter.grid);
    for (const PipelineStep& step : spec.steps)
        key += ' ' + step.version;
    return folder_ / fmt::format("{:016x}-{}.trial", stableHash(key, fingerprint_), fold);
}

std::optional<FoldResult> CrossValidation::cached(const PipelineSpec& spec, std::size_t fold) const {
    if (folder_.empty())
        return std::nullopt;
    try {
        FoldResult result;
        Archive::load(fileOf(spec, fold), resultFormat, fieldsOf(result));
        return result;
    } catch (const Error&) {
        return std::nullopt; // Missing, damaged or from another release.
    }
}

std::optional<MethodRun> CrossValidation::cached(const PipelineSpec& spec) const {
    MethodRun methodRun;
    for (std::size_t fold = 0; fold < folds_.size(); ++fold) {
        std::optional<FoldResult> result = cached(spec, fold);
        if (!result)
            return std::nullopt;
        methodRun.folds.push_back(std::move(*result));
    }
    return methodRun;
}

void CrossValidation::forget(const PipelineSpec& spec) const {
    for (std::size_t fold = 0; !folder_.empty() && fold < folds_.size(); ++fold)
        std::filesystem::remove(fileOf(spec, fold));
}

FoldResult CrossValidation::runFold(const PipelineSpec& spec, std::size_t fold, const Setup& setup) const {
    if (std::optional<FoldResult> kept = cached(spec, fold))
        return std::move(*kept);
    // LibTorch's threads are not ours to count, but nothing else runs beside them.
    const auto now = [&] { return spec.model.inTrainer ? double(std::clock()) / CLOCKS_PER_SEC : processorSeconds(); };
    const double start = now();
    Dataset training = folds_[fold].training;
    for (const Text& text : spec.model.inTrainer ? data_.unlabelled : std::span<const Text>()) {
        training.unlabelled.push_back(training.posts.texts.size());
        training.posts.texts.push_back(&text);
    }
    const auto classifier = makeClassifier(spec, setup, data_.protocol.search);
    classifier->fit(training, {});
    FoldResult result{classifier->predict(folds_[fold].test.posts), classifier->tuned(), now() - start};
    if (!std::ranges::all_of(result.predictions.probabilities.values(), [](float p) { return std::isfinite(p); }))
        throw Error(Message::tr("Its training diverged. Try it with other additions or another seed."));
    if (!folder_.empty())
        Archive::save(fileOf(spec, fold), resultFormat, fieldsOf(result));
    return result;
}

std::vector<MethodRun> CrossValidation::run(std::span<const PipelineSpec> specs, const Progress& progress,
                                            const Setup& base) const {
    // The quick ones go first, so that a run that is cancelled has the most to show for it.
    Positions order = firstPositions(specs.size());
    std::ranges::stable_sort(order, {}, [&](std::size_t spec) { return specs[spec].cost(); });
    double total = 0;
    for (const PipelineSpec& spec : specs)
        total += spec.cost() * double(folds_.size());

    std::vector runs(specs.size(), MethodRun{std::vector<FoldResult>(folds_.size())});
    std::vector<std::atomic<bool>> failed(specs.size());
    std::atomic<bool> stopped = false;
    std::atomic<double> done = 0;
    const auto work = [&](std::size_t item) {
        const std::size_t spec = order[item / folds_.size()];
        const std::size_t fold = item % folds_.size();
        Setup given = setup(folds_[fold], base);
        given.progress = [&](double) {
            if (stopped || failed[spec])
                throw Cancelled();
        };
        try {
            given.poll();
            runs[spec].folds[fold] = runFold(specs[spec], fold, given);
        } catch (const std::exception& failure) {
            if (!failed[spec].exchange(true))
                runs[spec].failure = messageOf(failure);
        }
        done += specs[spec].cost() / total;
    };

    std::future<void> working = std::async(std::launch::async, [&] {
        const std::size_t items = specs.size() * folds_.size();
        if (std::ranges::any_of(specs, [](const PipelineSpec& spec) { return spec.model.inTrainer; }))
            std::ranges::for_each(firstPositions(items), work);
        else
            inParallel(items, work);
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
            runs[spec].folds.clear();
    return runs;
}

} // namespace crivo::ml
