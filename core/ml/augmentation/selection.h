#pragma once

#include <span>
#include <string>

#include "core/base/progress.h"
#include "core/ml/data/dataset.h"
#include "core/ml/features/corpus.h"
#include "core/ml/filter/side_inputs.h"

// Selects the augmentations that the filter learns from. That is decided by the project's own labels, each predicted by
// a model that saw neither it nor anything made from it.

namespace crivo::ml {

struct AugmentationCandidate {
    std::vector<AugmentedExample> augmented; ///< In the dataset's `augmentedPosts`.
    /// Someone has chosen its posts for their labels. It is used until it is seen to do harm, where others must first
    /// be seen to help.
    bool trusted = false;
};

struct AugmentationResult {
    struct Effect {
        double without = 0; ///< Macro-F1, with the earlier candidates that were kept,
        double with = 0;    ///< and with this one too.
        /// By how many standard errors it lowers the log-loss. This decides, since F1 is far noisier on few labels.
        double evidence = 0;
    };

    bool kept = false;
    std::optional<Effect> effect; ///< Nothing while the labels are too few to tell.
};

/// Whether there are enough labels, with enough that differ, to measure anything on.
bool canMeasure(const Dataset& dataset);

/// Tries each candidate on top of those kept before it. The dataset's own augmented examples are ignored.
std::vector<AugmentationResult> selectAugmentations(const Corpus& corpus, Dataset dataset,
                                                    std::span<const AugmentationCandidate> candidates,
                                                    const SideInputs& inputs = {},
                                                    const Progress& progress = unwatched);

/// The macro-F1 on a dataset's examples when it learns from the `known` oldest and from its augmented examples. Nothing
/// if those teach nothing.
std::optional<double> heldOutF1(const Corpus& corpus, const Dataset& dataset, std::size_t known,
                                const SideInputs& inputs = {});

/// Augmentations are evaluated again each time the labels have grown by a quarter. This is the latest such number of
/// labels.
std::size_t selectionCheckpoint(std::size_t labels);

/// What a label from elsewhere counts for beside a person's, when the project has so many of its own.
float fadedWeight(std::size_t labels);

/// How many augmented examples fit beside so many labels. With them, no fit is larger than one on 5,000 labels alone.
std::size_t augmentationBudget(std::size_t labels);

} // namespace crivo::ml
