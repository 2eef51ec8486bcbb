#pragma once

#include "core/base/progress.h"
#include "core/ml/filter/filter_trainer.h"
#include "core/workflows/active_learning/post_embeddings.h"
#include "core/workflows/head_start/head_start.h"

namespace crivo {

class QuickTurns;

/// The active learning cycle, which the manual calls the fast loop. It is shared by the window, the commands and the
/// simulation. Each turn builds on the last.
class ActiveLearningCycle {
public:
    ActiveLearningCycle();
    ActiveLearningCycle(ActiveLearningCycle&&) noexcept;
    ActiveLearningCycle& operator=(ActiveLearningCycle&&) noexcept;
    ~ActiveLearningCycle();

    /// A full fit. Reads what is new, retrains every dimension's filter or tagger, and ranks the posts so that
    /// `toServe` can be served.
    std::shared_ptr<const ModelSnapshot> update(Project& project, std::size_t toServe = 1,
                                                const Progress& progress = unwatched);

    /// The turn after a label. It is a quick turn if nothing but a few new labels have come since the last full fit,
    /// and otherwise a full fit. See ModelSnapshot::fullFit. A quick turn changes no later full fit.
    std::shared_ptr<const ModelSnapshot> advance(Project& project, const Progress& progress = unwatched);

    /// A full fit for those who need only the models. It has no scores and no shortlists.
    static std::shared_ptr<const ModelSnapshot> trainOnce(Project& project);

private:
    struct Fit;

    /// A tagger is trained from scratch, and so only when its data has changed.
    struct TrainedTagger {
        ml::SpanDataset dataset;
        std::shared_ptr<const ml::FastTagger> tagger;

        void update(ml::SpanDataset latest);
    };

    Fit fit(Project& project, const Progress& progress);
    void readDeepPredictions(const Project& project, ModelSnapshot& snapshot) const;
    void trainReplacements(const Project& project, ModelSnapshot& snapshot, std::span<const TrainingData> trainingData,
                           const Progress& progress) const;

    std::shared_ptr<const PostCorpus> posts_;
    std::shared_ptr<const ModelSnapshot> last_;
    PostEmbeddings embeddings_;
    HeadStart headStart_;
    PostGroups groups_;
    std::map<DimensionId, ml::FilterTrainer> trainers_;
    std::map<DimensionId, TrainedTagger> taggers_;
    std::unique_ptr<QuickTurns> quickTurns_; // Null while the next turn must be a full fit.
};

} // namespace crivo
