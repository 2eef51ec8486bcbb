#pragma once

#include <QString>
#include <optional>
#include <span>
#include <string_view>

#include "core/ml/features/corpus.h"
#include "core/sampling/shuffle.h"

namespace crivo::sampling {

/// The inputs of a phase's sampling strategy. Each span is indexed by position in the corpus, and may be empty unless
/// the strategy needs it.
struct Signals {
    const ml::Corpus* corpus = nullptr;
    std::span<const float> target;       ///< The filter's probability of the target class.
    std::span<const float> uncertainty;  ///< The filter's uncertainty, for uncertainty sampling.
    std::span<const float> disagreement; ///< Among the ensemble's members (query by committee).
    std::span<const float> kinship;      ///< The target share of the author's or thread's labelled posts.
};

/// The posts to draw from, and how many of them.
struct Stratum {
    std::vector<std::uint32_t> posts;
    std::size_t count = 0;
    std::optional<float> threshold; ///< Separates high scores from low. If empty, usualThreshold().
};

struct Pick {
    std::size_t post = 0;
    double probability = 1; ///< The inclusion probability. It is 1 for a post that was chosen by rank.
};

/// How a phase chooses its posts.
struct PhaseStrategy {
    enum class Needs { Nothing, Filter, Ensemble, Kinship };

    std::string_view name;
    QString (*title)();
    QString (*description)();
    Needs needs;
    /// Picks exactly `count` of the stratum's posts. The stratum must have that many.
    std::vector<Pick> (*draw)(const Signals&, const Stratum&, Random&);
};

std::span<const PhaseStrategy> phaseStrategies();

/// Finds a strategy by name. For an unknown name, throws an Error that lists the strategies.
const PhaseStrategy& phaseStrategy(std::string_view name);

/// The 90th percentile of these posts' scores.
float usualThreshold(std::span<const float> target, std::span<const std::uint32_t> posts);

/// Divides `count` among strata of these sizes, evenly or in proportion. If a stratum is too small for its part, the
/// others get the excess.
std::vector<std::size_t> allocate(std::span<const std::size_t> sizes, std::size_t count, bool evenly);

} // namespace crivo::sampling
