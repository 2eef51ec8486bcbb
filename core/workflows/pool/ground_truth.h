#pragma once

#include "core/stats/prevalence.h"
#include "core/workflows/pool/origins.h"
#include "core/workflows/pool/post_corpus.h"

namespace crivo {

/// What people have decided about one dimension of a corpus.
struct GroundTruth {
    /// By position. Where the question does not arise, the choice is empty. Ties are left out.
    std::map<std::size_t, Choice> gold;
    Choice target; ///< The target labels or, if the scheme names none, the rarest of those given.

    bool isTarget(const Choice& choice) const;

    /// Whether each of a corpus's posts has one of these labels.
    std::vector<stats::Fact> facts(std::size_t posts, const Choice& labels) const;
};

/// The gold from every answer, as it is exported.
GroundTruth readGroundTruth(const Project& project, const PostCorpus& posts, std::size_t dimension);

/// The gold from just the answers that this kind of figure may use. The target is the same as from every answer.
GroundTruth readGroundTruth(const Project& project, const PostCorpus& posts, std::size_t dimension, Purpose purpose);

} // namespace crivo
