#pragma once

#include <optional>

#include "core/stats/audit.h"
#include "core/stats/krippendorff.h"

namespace crivo::stats {

/// Whether a post has the label in question.
enum class Fact : std::uint8_t { Unknown, No, Yes };

/// A model's probability, to within half a unit of log-odds.
enum class Level : std::uint8_t {};
Level levelOf(float probability);

/// What a model said of every post before a draw was made. It serves from that draw until the next forecast's.
struct Forecast {
    std::size_t fromDraw = 0;
    std::vector<Level> levels;
};

/// The draws whose models are worth consulting: a few, spread evenly over the audit's posts. Ascending.
std::vector<std::size_t> forecastDraws(const Audit& audit);

/// The share of Yes among the posts of each group, with a 95% interval. `groupOf` gives each post's group, and leaves
/// out those for which it gives `groups` or more. A group has no estimate if some of its facts are unknown and none of
/// its audit posts is decided.
///
/// The audit is post-stratified by frame and by the forecasts, so a good model narrows the interval and a useless one
/// does no harm. With one stratum the interval is Clopper and Pearson's. With more, each bound supposes one more
/// surprise in whichever stratum it would matter most, after Fay and Feuer (1997), so it holds with few positives or
/// none. Whatever is unknown and not spoken for by the audit counts at its worst, as do undecided audit posts.
std::vector<std::optional<Interval>> estimateShares(const Audit& audit, std::span<const Fact> facts,
                                                    std::span<const Forecast> forecasts,
                                                    std::span<const std::uint32_t> groupOf, std::size_t groups);

} // namespace crivo::stats
