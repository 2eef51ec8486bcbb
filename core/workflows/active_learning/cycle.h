#pragma once

#include "core/base/progress.h"
#include "core/ml/filter/filter_trainer.h"
#include "core/workflows/active_learning/post_embeddings.h"
#include "core/workflows/head_start/head_start.h"

namespace crivo {

/// One turn of the fast loop, shared by the window, the commands and the simulation. Each turn builds on the last.
class ActiveLearningCycle {
public:
    /// Reads what is new, retrains every dimension's filter, and ranks the posts so that `toServe` can be served.
    std::shared_ptr<const ModelSnapshot> update(Project& project, std::size_t toServe = 1,
                                                const Progress& progress = unwatched);

private:
    void readDeepPredictions(const Project& project, ModelSnapshot& snapshot) const;

    std::shared_ptr<const PostCorpus> posts_;
    std::shared_ptr<const ModelSnapshot> last_;
    PostEmbeddings embeddings_;
    HeadStart headStart_;
    std::map<DimensionId, ml::FilterTrainer> trainers_;
};

} // namespace crivo
