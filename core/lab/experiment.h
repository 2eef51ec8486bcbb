#pragma once

#include <filesystem>

#include "core/base/progress.h"
#include "core/lab/search.h"

namespace crivo::lab {

/// A post of a study.
struct Sample {
    std::string id;
    Text text{""};
    std::size_t group = 0; ///< Shared with its duplicates and the rest of its thread.
    int taught = -1;       ///< The label that methods learn, if they may learn from it.
    int truth = -1;        ///< The label that they are tested against, if they are.

    void transfer(Archive& archive) { archive(id, text.raw, text.tags, text.words, group, taught, truth); }
};

struct Protocol {
    int folds = 5;
    int repeats = 1; ///< Each deals the folds anew.
    std::uint64_t seed = 0;
    Search search;

    void transfer(Archive& archive) { archive(folds, repeats, seed, search); }
};

/// Where a study's labels come from.
struct Question {
    std::size_t dimension = 0;
    Choice chosen; ///< Unless it is empty, label 1 stands for any of these and label 0 for the rest.

    void transfer(Archive& archive) { archive(dimension, chosen); }
};

/// All that a comparison rests on.
struct Study {
    std::vector<std::string> labels;
    std::vector<double> values; ///< Those of a scale.
    Choice sought;
    std::vector<Sample> samples;
    Protocol protocol;
    std::vector<std::string> unlabelled; ///< For word vectors and self-training.
    Question question;

    void transfer(Archive& archive) { archive(labels, values, sought, samples, protocol, unlabelled, question); }
};

/// Samples to learn from and to test on, of which no two are in one group.
struct Fold {
    Lesson training;
    Lesson test;
    Split samples;
    std::uint64_t seed = 0; ///< For all that a method draws in this fold.
};

/// What a method made of a fold.
struct Trial {
    Verdicts verdicts;
    Settings settings;
    double seconds = 0; ///< Of processor time, for the search, the training and the test.

    void transfer(Archive& archive);
};

/// A trial for each fold, or why there is none.
struct Outcome {
    std::vector<Trial> trials;
    QString failure;
};

/// A study dealt into folds, which all methods share.
class Experiment {
public:
    /// Trials are kept in `folder`, unless it is empty, and none that is there is run again. The study must outlive
    /// the experiment. Throws Error if it has too few posts or groups for its folds.
    explicit Experiment(const Study& study, std::filesystem::path folder = {});

    const Study& study() const { return study_; }
    const std::vector<Fold>& folds() const { return folds_; }
    Setup setup(const Fold& fold) const;

    /// Uses every core. `progress` is called on this thread alone. Networks run one trial at a time, since they use
    /// every core themselves.
    std::vector<Outcome> run(std::span<const Recipe> recipes, const Progress& progress = unwatched,
                             const Networks* networks = nullptr) const;

    /// Nothing unless all its trials are kept.
    std::optional<Outcome> recall(const Recipe& recipe) const;
    void forget(const Recipe& recipe) const;

private:
    std::filesystem::path fileOf(const Recipe& recipe, std::size_t fold) const;
    std::optional<Trial> recall(const Recipe& recipe, std::size_t fold) const;
    Trial attempt(const Recipe& recipe, std::size_t fold, const Setup& setup) const;

    const Study& study_;
    std::filesystem::path folder_;
    std::vector<Fold> folds_;
    std::uint64_t fingerprint_ = 0;
};

} // namespace crivo::lab
