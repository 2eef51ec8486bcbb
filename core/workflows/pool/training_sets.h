#pragma once

#include "core/ml/data/dataset.h"
#include "core/stats/consensus.h"
#include "core/workflows/pool/post_corpus.h"
#include "core/workflows/pool/post_groups.h"

namespace crivo {

/// The gold answers of one dimension, in the order that they came.
struct TrainingData {
    ml::Dataset dataset;
    std::vector<Clock> clocks; ///< When each example got its first vote.
};

/// What a model learns from a gold answer. Nothing for a tie or a retired label. A median that lies between two labels
/// of a scale becomes the label halfway, rounded down.
std::optional<Choice> trainingLabel(const Dimension& dimension, const std::optional<stats::Consensus>& gold);

/// By dimension, without the votes after `until`. Examples are positions in `posts`, and have their groups. A caller
/// that reads again and again saves time by keeping `groups`.
std::vector<TrainingData> readTrainingData(const Project& project, const PostCorpus& posts, std::optional<Clock> until,
                                           PostGroups& groups);
std::vector<TrainingData> readTrainingData(const Project& project, const PostCorpus& posts, std::optional<Clock> until);

} // namespace crivo
