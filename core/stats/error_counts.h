#pragma once

#include "core/stats/audit.h"

namespace crivo::stats {

/// The prediction for one post by a model that was frozen before an audit's first draw, and the post's gold answer.
struct ModelAnswer {
    static constexpr int unknown = -1;

    int answer = 0;
    float confidence = 0;
    int truth = unknown;
    bool free = true; ///< Nobody has labelled it or been given it, so it may get a machine label.
};

/// A model's errors in an audit, for each of its answers and above each of a fixed list of confidence thresholds.
/// Undecided audit posts count as errors. Its size does not grow with the number of posts.
struct ErrorCounts {
    struct Count {
        double drawn = 0; ///< In the audit.
        double known = 0; ///< Among all labelled posts, each weighted by Audit::presence().
    };
    /// The posts of a Ranking whose confidence is at or above a threshold.
    struct Cut {
        float threshold = 0;
        double eligible = 0; ///< The posts that may get a machine label.
        Count wrong;
        Count missed; ///< Target posts. They matter only if the answer has no target label.
    };
    /// The posts of one frame to which the model gives one answer.
    struct Ranking {
        std::size_t frame = 0;
        int answer = 0;
        double size = 0;       ///< The posts, each weighted by Audit::presence().
        std::vector<Cut> cuts; ///< The lowest threshold first. Empty if there are no such posts.
    };
    struct Frame {
        double exposure = 0;
        double chance = 0; ///< The draws' mean inclusion probability, weighted by itself.
        double size = 0;   ///< The posts, each weighted by Audit::presence().
        double drawn = 0;
        double free = 0;
        Count target;
    };

    /// `targets` says for each answer whether it has a target label.
    ErrorCounts(const Audit& audit, std::span<const ModelAnswer> predictions, std::vector<bool> targets);

    /// The posts that each answer gets, ascending, given a threshold for each of `rankings`. The audit and the
    /// predictions must be those that were counted.
    std::vector<std::vector<std::size_t>> postsAbove(std::span<const float> thresholds, const Audit& audit,
                                                     std::span<const ModelAnswer> predictions) const;

    /// Whether giving this answer can miss a target post.
    bool canMiss(int answer) const;

    /// Whether an answer's missed posts differ from its errors. They do not if it is the only non-target answer.
    bool missesDiffer(int answer) const;

    std::vector<bool> isTarget;
    std::vector<Ranking> rankings; ///< By frame, and then by answer.
    std::vector<Frame> frames;
    double targetFound = 0;     ///< The target posts that people have labelled.
    double targetPredicted = 0; ///< The posts that the model calls target posts, each weighted by Audit::presence().
};

} // namespace crivo::stats
