#pragma once

#include "core/ml/data/dataset.h"
#include "core/workflows/pool/post_corpus.h"

namespace crivo {

/// What there is to learn about one dimension: its gold answers, in the order that they came.
struct TrainingData {
    ml::Dataset dataset;
    std::vector<Clock> clocks; ///< When each example got its first vote.
};

/// By dimension. Ties and retired labels teach nothing, and votes after `until` are left out.
std::vector<TrainingData> readTrainingData(const Project& project, const PostCorpus& posts, std::optional<Clock> until);

} // namespace crivo
