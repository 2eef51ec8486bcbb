#pragma once

#include "core/ml/filter/filter_model.h"
#include "core/ml/filter/filter_trainer.h"
#include "core/ml/filter/rationales.h"

namespace crivo::ml {

bool differ(std::span<const Choice* const> choices);

/// The examples of one fit: the augmented ones that it may learn from, and then all the dataset's examples. The
/// parts of rationales count as augmented.
struct FilterTrainer::TrainingSet {
    std::vector<RationalePart> parts;
    std::size_t augmented = 0;
    std::size_t trained = 0; ///< How many are trained on: the augmented and the known examples.
    /// Whether the known examples are too alike to calibrate on, so that the augmented ones are used too.
    bool calibratesOnAugmented = false;
    std::vector<SvmExample> examples;
    std::vector<const Choice*> choices;
    Positions groups;
    std::vector<std::uint64_t> identities; ///< The same from one fit to the next.
    /// For each augmented example, the dataset's example that it is held out with.
    std::vector<std::optional<std::size_t>> origins;
    std::unordered_map<std::size_t, std::size_t> exampleOfPost;
    std::vector<Embeddings::Row> embeddings; ///< By place, and without numbers where there is none.

    std::vector<SvmExample> ofOutput(const OutputCoding& coding, std::size_t output) const;

    /// Trains in the folds of `withFolds`. Updates the duals, and adds to the margins.
    OnlineSvm learnWords(const FeatureRows& rows, MarkedClass marked, std::vector<SvmExample> withFolds,
                         std::span<Duals> duals, std::span<Margins> heldOut) const;

    /// The same on those that have an embedding.
    EmbeddingWeights learnEmbeddings(const Embeddings& pool, MarkedClass marked, std::span<const SvmExample> withFolds,
                                     std::span<Duals> duals, std::span<Margins> heldOut) const;

    Blend blend(const Dataset& dataset, std::span<const SvmExample> withFolds, std::span<const Margins> heldOut) const;
};

} // namespace crivo::ml
