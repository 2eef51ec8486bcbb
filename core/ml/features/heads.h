#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/ml/data/matrix.h"

namespace crivo::ml {

/// One thing that a pretrained model can tell of a post, such as whether it is hateful. It is a logistic regression on
/// the post's embedding, so it costs no pass through the encoder.
struct Head {
    std::string name;
    std::vector<float> weights; ///< For an embedding of length 1.
    float bias = 0;
    /// Its part in the overall score, which says whether a post is of the kind that projects look for. It is 0 for a
    /// head that only tells such posts apart, as that of a target group does.
    float share = 0;

    float logOdds(std::span<const float> embedding) const;

    void transfer(Archive& archive) { archive(name, weights, bias, share); }
};

using Heads = std::vector<Head>;

/// The heads' mean, weighted by their shares. It has no weights if no head has a share.
Head overallHead(const Heads& heads);

/// A text classifier's embedding ends with the log-odds of each of its classes, times this.
inline constexpr float classScale = 0.03F;

/// The heads that read those numbers from an embedding of this width. Classes that are named for a kind of abuse make
/// the overall score.
Heads classifierHeads(std::span<const std::string> classes, std::size_t width);

} // namespace crivo::ml
