#pragma once

#include <map>
#include <optional>

#include "core/stats/anchoring.h"
#include "core/stats/audit.h"
#include "core/stats/krippendorff.h"

namespace crivo::stats {

/// Whether a post has the label in question.
enum class Fact : std::uint8_t { Unknown, No, Yes };

/// A model's probability, put in a bin that is half a unit of log-odds wide.
enum class Level : std::uint8_t {};
Level levelOf(float probability);

/// A model's predictions for every post, made before draw `fromDraw`. They apply until the next forecast's draw.
struct Forecast {
    std::size_t fromDraw = 0;
    std::vector<Level> levels;
};

/// The draws whose models are used for post-stratification: a few, spread evenly over the audit's posts. Ascending.
std::vector<std::size_t> forecastDraws(const Audit& audit);

/// What is known of some posts whose facts are unknown. Both maps are by post.
struct Evidence {
    /// The chance of Yes, as for a tie. It moves the estimate, while the interval allows for either answer.
    std::map<std::size_t, double> guesses;
    /// Answers under a suggestion, to posts outside the audit. They count as given, corrected by an AnchoringCheck.
    std::map<std::size_t, AssistedAnswer> assisted;
    std::vector<ScoredAnswer> blind; ///< For that check.
};

/// Estimates the share of Yes in each group of posts, with a 95% interval. `groupOf` gives each post's group; a value
/// of `groups` or more leaves the post out. A group has no estimate if neither the audit nor an answer says anything
/// about more than 5% of its posts.
///
/// The audit is post-stratified by frame and by the forecasts, so a good model narrows the interval and a useless one
/// does no harm. With one stratum the interval is Clopper and Pearson's. With more, each bound assumes one more adverse
/// post in the stratum where it would matter most, after Fay and Feuer (1997), so it holds with few positives or none.
/// Unknown facts that the audit does not cover, and undecided audit posts, count as the worst case.
std::vector<std::optional<Interval>> estimateShares(const Audit& audit, std::span<const Fact> facts,
                                                    std::span<const Forecast> forecasts,
                                                    std::span<const std::uint32_t> groupOf, std::size_t groups,
                                                    const Evidence& evidence = {});

} // namespace crivo::stats
