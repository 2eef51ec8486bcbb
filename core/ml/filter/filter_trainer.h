#pragma once

#include <cstddef>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/ml/features/feature_rows.h"
#include "core/ml/filter/filter.h"
#include "core/ml/filter/svm.h"

namespace crivo::ml {

struct RationalePart;

/// Trains the filter of one dimension again and again, each fit starting from the last.
class FilterTrainer {
public:
    /// Between calls the corpus may grow, and the dataset may change in any way. Gives nothing until examples, with the
    /// augmented ones, hold two different answers. Throws std::invalid_argument for an example that fits neither the
    /// corpus nor the dataset.
    std::optional<Filter> fit(const Corpus& corpus, const Dataset& dataset, const SideInputs& inputs = {});

    /// Goes on from the last fit(), with more examples and at a small part of its cost. Only the weights of words
    /// change: the calibration, the thresholds and the weights of embeddings stay, and rationales are not read. It has
    /// no effect on later fits, given the same examples. Gives nothing without a fit, or for a label that it lacked.
    std::optional<Filter> extend(const Corpus& corpus, std::span<const Example> added);

    /// Learns from the `known` oldest examples alone, and predicts every example of the dataset with a model that saw
    /// nothing of its group. Gives nothing until those examples hold two different answers.
    std::optional<Predictions> crossValidate(const Corpus& corpus, const Dataset& dataset, std::size_t known,
                                             const SideInputs& inputs = {});

private:
    struct TrainingSet;
    struct Fit;

    /// Where the last fit of one output ended, by place in its TrainingSet.
    struct WarmStart {
        std::vector<Duals> words;
        std::vector<Duals> embedding;
    };

    std::optional<Fit> learn(const Corpus& corpus, const Dataset& dataset, std::size_t known, const SideInputs& inputs);
    TrainingSet assemble(const Corpus& corpus, const Dataset& dataset, std::size_t known, const Embeddings* embeddings);
    Positions rowsOf(std::span<const RationalePart> parts);

    FeatureRows rows_;
    std::unordered_map<std::uint64_t, std::size_t> rowOfText_;  // For the parts of rationales, by their hash.
    std::unordered_map<std::uint64_t, std::size_t> lastPlaces_; // By TrainingSet::identities.
    std::vector<WarmStart> warmStarts_;
    std::shared_ptr<const FilterModel> fitted_; // By the last fit(). May be null.
    std::vector<OnlineSvm> online_;             // By output of that model.
};

} // namespace crivo::ml
