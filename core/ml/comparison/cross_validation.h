#pragma once

#include <filesystem>

#include "core/base/progress.h"
#include "core/ml/pipeline/search.h"

namespace crivo::ml {

/// A post of a study.
struct ComparedPost {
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
    SearchOptions search;

    void transfer(Archive& archive) { archive(folds, repeats, seed, search); }
};

/// Where a study's labels come from.
struct TargetVariable {
    std::size_t dimension = 0;
    Choice chosen; ///< Unless it is empty, label 1 stands for any of these and label 0 for the rest.

    void transfer(Archive& archive) { archive(dimension, chosen); }
};

/// All that a comparison rests on.
struct ComparisonData {
    std::vector<std::string> labels;
    std::vector<double> values; ///< Those of a scale.
    Choice target;
    std::vector<ComparedPost> samples;
    Protocol protocol;
    std::vector<std::string> unlabelled; ///< For word vectors and self-training.
    TargetVariable question;

    void transfer(Archive& archive) { archive(labels, values, target, samples, protocol, unlabelled, question); }
};

/// Samples to learn from and to test on, of which no two are in one group.
struct Fold {
    Lesson training;
    Lesson test;
    Split samples;
    std::uint64_t seed = 0; ///< For all that a method draws in this fold.
};

/// What a method made of a fold.
struct FoldResult {
    Predictions predictions;
    Hyperparameters settings;
    double seconds = 0; ///< Of processor time, for the search, the training and the test.

    void transfer(Archive& archive);
};

/// A trial for each fold, or why there is none.
struct MethodRun {
    std::vector<FoldResult> trials;
    QString failure;
};

/// A study dealt into folds, which all methods share.
class CrossValidation {
public:
    /// Trials are kept in `folder`, unless it is empty, and none that is there is run again. The study must outlive
    /// the experiment. Throws Error if it has too few posts or groups for its folds.
    explicit CrossValidation(const ComparisonData& study, std::filesystem::path folder = {});

    const ComparisonData& study() const { return study_; }
    const std::vector<Fold>& folds() const { return folds_; }
    Setup setup(const Fold& fold) const;

    /// Uses every core. `progress` is called on this thread alone. Networks run one trial at a time, since they use
    /// every core themselves.
    std::vector<MethodRun> run(std::span<const PipelineSpec> specs, const Progress& progress = unwatched,
                               const LabNetworks* networks = nullptr) const;

    /// Nothing unless all its trials are kept.
    std::optional<MethodRun> recall(const PipelineSpec& spec) const;
    void forget(const PipelineSpec& spec) const;

private:
    std::filesystem::path fileOf(const PipelineSpec& spec, std::size_t fold) const;
    std::optional<FoldResult> recall(const PipelineSpec& spec, std::size_t fold) const;
    FoldResult attempt(const PipelineSpec& spec, std::size_t fold, const Setup& setup) const;

    const ComparisonData& study_;
    std::filesystem::path folder_;
    std::vector<Fold> folds_;
    std::uint64_t fingerprint_ = 0;
};

} // namespace crivo::ml
