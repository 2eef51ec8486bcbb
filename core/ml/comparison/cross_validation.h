#pragma once

#include <filesystem>

#include "core/base/progress.h"
#include "core/ml/data/folds.h"
#include "core/ml/pipeline/pipeline_spec.h"
#include "core/ml/pipeline/search.h"

namespace crivo::ml {

/// A post that methods learn from or are tested on.
struct ComparedPost {
    std::string id;
    Text text;
    std::size_t group = 0;  ///< Shared with its duplicates and the rest of its thread.
    int trainingLabel = -1; ///< The label that methods learn, if they may learn from it.
    int truth = -1;         ///< The label that they are tested against, if they are.

    void transfer(Archive& archive) { archive(id, text, group, trainingLabel, truth); }
};

struct Protocol {
    int folds = 5;
    int repeats = 1; ///< Each draws new folds.
    std::uint64_t seed = 0;
    SearchOptions search;

    void transfer(Archive& archive) { archive(folds, repeats, seed, search); }
};

/// Where a comparison's labels come from.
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
    std::vector<ComparedPost> posts;
    Protocol protocol;
    std::vector<Text> unlabelled; ///< For word vectors and self-training.
    TargetVariable variable;

    void transfer(Archive& archive) { archive(labels, values, target, posts, protocol, unlabelled, variable); }
};

/// For the file in which ComparisonData goes to the trainer.
inline constexpr Format comparisonFormat{"CRVCOMPARISON", 1};

/// Posts to learn from and to test on. No group has posts on both sides.
struct Fold {
    Dataset training;
    Dataset test;
    Split split;            ///< Positions in ComparisonData::posts.
    std::uint64_t seed = 0; ///< For all that a method draws in this fold.
};

/// A method's predictions on one fold.
struct FoldResult {
    Predictions predictions;
    Hyperparameters hyperparameters;
    double seconds = 0; ///< Of processor time, for the search, the training and the test.

    void transfer(Archive& archive) { archive(predictions, hyperparameters, seconds); }
};

/// A result for each fold, or why there is none.
struct MethodRun {
    std::vector<FoldResult> folds;
    QString failure;
};

/// Splits the data into folds, which all methods share.
class CrossValidation {
public:
    /// Results are cached in `folder`, unless it is empty, and none that is there is computed again. The data must
    /// outlive this object. Throws Error if it has too few posts or groups for its folds.
    explicit CrossValidation(const ComparisonData& data, std::filesystem::path folder = {});

    const ComparisonData& data() const { return data_; }
    const std::vector<Fold>& folds() const { return folds_; }
    /// `base` with the labels of the data and the seed of the fold.
    Setup setup(const Fold& fold, const Setup& base = {}) const;

    /// Uses every core. `progress` is called on this thread alone. Models of the trainer run one fold at a time, since
    /// they use every core themselves. `base` has their settings and their encoder.
    std::vector<MethodRun> run(std::span<const PipelineSpec> specs, const Progress& progress = unwatched,
                               const Setup& base = {}) const;

    /// Nothing unless the results of all folds are cached.
    std::optional<MethodRun> cached(const PipelineSpec& spec) const;
    void forget(const PipelineSpec& spec) const;

private:
    std::filesystem::path fileOf(const PipelineSpec& spec, std::size_t fold) const;
    std::optional<FoldResult> cached(const PipelineSpec& spec, std::size_t fold) const;
    FoldResult runFold(const PipelineSpec& spec, std::size_t fold, const Setup& setup) const;

    const ComparisonData& data_;
    std::filesystem::path folder_;
    std::vector<Fold> folds_;
    std::uint64_t fingerprint_ = 0;
};

} // namespace crivo::ml
