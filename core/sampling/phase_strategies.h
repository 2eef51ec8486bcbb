#pragma once

#include <QString>
#include <optional>
#include <span>
#include <string_view>

#include "core/ml/features/corpus.h"
#include "core/sampling/shuffle.h"

namespace crivo::sampling {

/// What a strategy may go by. Each span is by position in the corpus, and may be empty unless the strategy needs it.
struct Signals {
    const ml::Corpus* corpus = nullptr;
    std::span<const float> target;       ///< The filter's probability.
    std::span<const float> uncertainty;  ///< The filter's.
    std::span<const float> disagreement; ///< Among the members of the ensemble.
    std::span<const float> kinship;      ///< How much of the author's or the thread's labelled posts is sought.
};

/// The posts to draw from, and how many of them.
struct Stratum {
    std::vector<std::uint32_t> posts;
    std::size_t count = 0;
    std::optional<float> threshold; ///< Between high and low. If empty, usualThreshold().
};

struct Pick {
    std::size_t post = 0;
    double probability = 1; ///< That this draw would take it. A ranking leaves nothing to chance.
};

/// How a phase chooses its posts.
struct PhaseStrategy {
    enum class Needs { Nothing, Filter, Ensemble, Kinship };

    std::string_view name;
    QString (*title)();
    QString (*description)();
    Needs needs;
    /// Gives exactly the stratum's count, which must not exceed its posts.
    std::vector<Pick> (*draw)(const Signals&, const Stratum&, Random&);
};

std::span<const PhaseStrategy> phaseStrategies();

/// Throws an Error that lists them.
const PhaseStrategy& phaseStrategy(std::string_view name);

/// The score from which a post is in the highest tenth.
float usualThreshold(std::span<const float> target, std::span<const std::uint32_t> posts);

/// Shares `count` among strata of these sizes, evenly or in proportion. What a small one cannot take goes to the rest.
std::vector<std::size_t> allocate(std::span<const std::size_t> sizes, std::size_t count, bool evenly);

} // namespace crivo::sampling
