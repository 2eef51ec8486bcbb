#include "core/lab/experiment.h"

#include <algorithm>
#include <atomic>
#include <ctime>
#include <future>
#include <mutex>

#include <fmt/format.h>

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/lab/classifier.h"

namespace crivo::lab {
namespace {

bool hasTwoLabels(const Lesson& lesson) {
    return std::ranges::adjacent_find(lesson.labels, std::not_equal_to()) != lesson.labels.end();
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

Fold foldOf(const Study& study, Positions test, std::uint64_t seed) {
    Fold fold{.samples = {{}, std::move(test)}, .seed = seed};
    for (const std::size_t position : fold.samples.test)
        fold.test.add(&study.samples[position].text, study.samples[position].truth, study.samples[position].group);
    const std::unordered_set held(fold.test.groups.begin(), fold.test.groups.end());
    for (std::size_t position = 0; position < study.samples.size(); ++position) {
        const Sample& sample = study.samples[position];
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

void Trial::transfer(Archive& archive) {
    std::vector<std::string> names;
    std::vector<double> values;
    for (const auto& [name, value] : settings) {
        names.push_back(name);
        values.push_back(value);
    }
    archive(verdicts, seconds, names, values);
    for (std::size_t i = 0; i < names.size(); ++i)
        settings[names[i]] = values.at(i);
}

Experiment::Experiment(const Study& study, std::filesystem::path folder) : study_(study), folder_(std::move(folder)) {
    const Protocol& protocol = study.protocol;
    Lesson tested;
    Positions positions;
    for (std::size_t position = 0; position < study.samples.size(); ++position) {
        const Sample& sample = study.samples[position];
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
        const std::uint64_t seed = join(protocol.seed, repeat);
        const std::vector<int> dealt = dealFolds(tested, static_cast<int>(study.labels.size()), protocol.folds, seed);
        for (int fold = 0; fold < protocol.folds; ++fold)
            folds_.push_back(foldOf(study, select(positions, splitAt(dealt, fold).test), join(seed, fold + 1)));
    }
}

Setup Experiment::setup(const Fold& fold) const {
    return {static_cast<int>(study_.labels.size()), study_.values, study_.sought, fold.seed};
}

std::filesystem::path Experiment::fileOf(const Recipe& recipe, std::size_t fold) const {
    const auto& [kind, seconds] = study_.protocol.search;
    std::string key = fmt::format("{} {} {} {} {} {} {} {}", recipe.name, recipe.method.version, study_.protocol.folds,
                                  study_.protocol.seed, kind == Search::Kind::Bayes ? seconds : -1,
                                  study_.labels.size(), study_.values, study_.sought);
    for (const Parameter& parameter : recipe.parameters())
        key += fmt::format(" {}{}", parameter.name, parameter.grid);
    for (const Addition& addition : recipe.additions)
        key += ' ' + addition.version;
    return folder_ / fmt::format("{:016x}-{}.trial", stableHash(key, fingerprint_), fold);
}

std::optional<Trial> Experiment::recall(const Recipe& recipe, std::size_t fold) const {
    if (folder_.empty())
        return std::nullopt;
    try {
        Trial trial;
        Archive::open(fileOf(recipe, fold))(trial);
        return trial;
    } catch (const Error&) {
        return std::nullopt; // Missing, damaged or from another release.
    }
}

std::optional<Outcome> Experiment::recall(const Recipe& recipe) const {
    Outcome outcome;
    for (std::size_t fold = 0; fold < folds_.size(); ++fold) {
        std::optional<Trial> trial = recall(recipe, fold);
        if (!trial)
            return std::nullopt;
        outcome.trials.push_back(std::move(*trial));
    }
    return outcome;
}

void Experiment::forget(const Recipe& recipe) const {
    for (std::size_t fold = 0; !folder_.empty() && fold < folds_.size(); ++fold)
        std::filesystem::remove(fileOf(recipe, fold));
}

Trial Experiment::attempt(const Recipe& recipe, std::size_t fold, const Setup& setup) const {
    if (std::optional<Trial> kept = recall(recipe, fold))
        return std::move(*kept);
    // LibTorch's threads are not ours to count, but nothing else runs beside them.
    const auto now = [&] { return setup.networks ? double(std::clock()) / CLOCKS_PER_SEC : processorSeconds(); };
    const double start = now();
    Classifier classifier(recipe, setup);
    classifier.fit(folds_[fold].training, study_.protocol.search);
    Trial trial{classifier.predict(folds_[fold].test.texts), classifier.settings(), now() - start};
    if (!std::ranges::all_of(trial.verdicts.probabilities.values(), [](float p) { return std::isfinite(p); }))
        throw Error(Message::tr("Its training diverged. Try it with other additions or another seed."));
    if (!folder_.empty()) {
        Archive archive;
        archive(trial);
        archive.save(fileOf(recipe, fold));
    }
    return trial;
}

std::vector<Outcome> Experiment::run(std::span<const Recipe> recipes, const Progress& progress,
                                     const Networks* networks) const {
    // The quick ones go first, so that a run that is cancelled has the most to show for it.
    Positions order = ensemble::firstPositions(recipes.size());
    std::ranges::stable_sort(order, {}, [&](std::size_t recipe) { return recipes[recipe].cost(); });
    double total = 0;
    for (const Recipe& recipe : recipes)
        total += recipe.cost() * double(folds_.size());

    std::vector outcomes(recipes.size(), Outcome{std::vector<Trial>(folds_.size())});
    std::vector<std::atomic<bool>> failed(recipes.size());
    std::atomic<bool> stopped = false;
    std::atomic<double> done = 0;
    const auto work = [&](std::size_t item) {
        const std::size_t recipe = order[item / folds_.size()];
        const std::size_t fold = item % folds_.size();
        Setup given = setup(folds_[fold]);
        given.networks = networks;
        given.poll = [&] {
            if (stopped || failed[recipe])
                throw Cancelled();
        };
        try {
            given.poll();
            outcomes[recipe].trials[fold] = attempt(recipes[recipe], fold, given);
        } catch (const std::exception& failure) {
            if (!failed[recipe].exchange(true))
                outcomes[recipe].failure = QString::fromUtf8(failure.what());
        }
        done += recipes[recipe].cost() / total;
    };

    std::future<void> working = std::async(std::launch::async, [&] {
        const Positions items = ensemble::firstPositions(recipes.size() * folds_.size());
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
    for (std::size_t recipe = 0; recipe < recipes.size(); ++recipe)
        if (failed[recipe])
            outcomes[recipe].trials.clear();
    return outcomes;
}

} // namespace crivo::lab
