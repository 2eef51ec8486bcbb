#pragma once

#include "core/ml/filter/side_inputs.h"
#include "core/ml/pipeline/calibrated_model.h"
#include "core/workflows/pool/post_corpus.h"

// A lead can have any method that runs outside the trainer take the place of the filter's own model of words.

namespace crivo {

/// The method that the project uses as its filter. Nothing for Crivo's own, and for one that this release cannot run.
std::optional<ml::PipelineSpec> filterMethod(const Project& project);

/// For leads. The name `filter` goes back to Crivo's own.
void chooseFilterMethod(Project& project, MemberId lead, const std::string& name);

/// That method, trained on one dimension. It never changes, so threads can share it.
class ReplacementFilter {
public:
    /// Trains on the dataset's examples, which are positions in `posts`, and then predicts every post. It calls
    /// `progress` on this thread only.
    ReplacementFilter(const Project& project, std::shared_ptr<const PostCorpus> posts, const ml::PipelineSpec& method,
                      const ml::Dataset& dataset, const Progress& progress);

    /// Whether training it with these arguments would give the same.
    bool isTrainedOn(const PostCorpus& posts, const ml::PipelineSpec& method, const ml::Dataset& dataset) const;

    const std::string& name() const { return name_; }

    /// For the project's posts. Those that it trained on have their held-out predictions.
    const ml::AuxiliaryPredictions& onPosts() const { return onPosts_; }

    /// For any texts.
    ml::AuxiliaryPredictions predict(std::span<const std::string> texts) const;

private:
    std::string name_;
    std::shared_ptr<const PostCorpus> posts_;
    ml::Dataset dataset_;
    ml::CalibratedModel model_;
    ml::AuxiliaryPredictions onPosts_;
};

} // namespace crivo
