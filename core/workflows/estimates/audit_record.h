#pragma once

#include "core/stats/audit.h"
#include "core/workflows/active_learning/frozen_model.h"
#include "core/workflows/pool/selection.h"

namespace crivo {

/// A project's uniform draws, rebuilt from its log. It is the same in every copy that has the same changes.
///
/// A draw counts as far as people have got with it. Its posts are given out in a random order, so those up to the last
/// one dealt with are a uniform sample too, and those passed over on the way stay in it, undecided.
///
/// Imported random samples come first. They were drawn from all the posts, whatever Crivo had given out by then.
struct AuditRecord {
    stats::Audit audit;
    std::vector<std::optional<db::ChangeKey>> models; ///< For each draw, the change that holds its frozen models.
    std::vector<Selection> selections;                ///< For each draw, what narrowed its pool.
    std::vector<Clock> clocks;                        ///< For each draw, when it was made. Zero for an imported sample.

    /// The models that were frozen at a draw. There may be none in it.
    FrozenModel modelAt(const Project& project, std::size_t draw) const;

    /// What a draw's model says of every post. Nothing if the dimension had none.
    std::optional<FrozenModel::PoolPredictions> predict(const Project& project, const PostCorpus& posts,
                                                        std::size_t draw, const Dimension& dimension) const {
        return modelAt(project, draw).predict(posts, dimension);
    }
};

/// Throws unless `posts` is up to date with the project.
AuditRecord readAudit(const Project& project, const PostCorpus& posts);

} // namespace crivo
