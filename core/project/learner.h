#pragma once

#include "core/base/progress.h"
#include "core/ml/filter/filter_trainer.h"
#include "core/project/aids/head_start.h"
#include "core/project/deep/embeddings.h"

namespace crivo {

/// One turn of the fast loop, shared by the window, the commands and the simulation. Each turn builds on the last.
class Learner {
public:
    /// Reads what is new, retrains every dimension's filter, and ranks the posts so that `toServe` can be served.
    std::shared_ptr<const Outlook> update(Project& project, std::size_t toServe = 1,
                                          const Progress& progress = unwatched);

private:
    void readDeepPredictions(const Project& project, Outlook& outlook) const;

    std::shared_ptr<const PostCorpus> posts_;
    std::shared_ptr<const Outlook> last_;
    PostEmbeddings embeddings_;
    HeadStart headStart_;
    std::map<DimensionId, ml::FilterTrainer> trainers_;
};

} // namespace crivo
