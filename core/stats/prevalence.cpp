#include "core/stats/prevalence.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/stats/beta.h"

namespace crivo::stats {
namespace {

constexpr double tailRisk = 0.025;
constexpr std::size_t levelCount = 32;
constexpr std::size_t unscored = levelCount;
constexpr std::size_t mostForecasts = 4;
constexpr double smallestBand = 8; // In audit posts.

struct Stratum {
    double size = 0; ///< The posts that it represents, each weighted by its presence.
    double away = 0; ///< The sum of 1 - presence over its posts with unknown facts.
    double drawn = 0;
    double yes = 0;
    double no = 0;
    double finiteCorrection = 1;

    void absorb(const Stratum& other) {
        size += other.size;
        away += other.away;
        drawn += other.drawn;
        yes += other.yes;
        no += other.no;
    }
};

using Levels = std::array<Stratum, levelCount + 1>;

struct PostGroup {
    double posts = 0;
    double knownYes = 0;
    double unknown = 0;
    double absentYes = 0; ///< The sum of 1 - presence over its posts with the label.
    std::vector<Levels> frames;
};

/// Merges score levels into strata by how many posts were drawn from them, never by those posts' labels. The strata are
/// narrowest at high scores, where the posts of a rare label are.
std::vector<Stratum> bandsOf(const Levels& levels) {
    double drawn = 0;
    for (const Stratum& level : levels)
        drawn += level.drawn;
    std::vector<Stratum> bands;
    Stratum open;
    double wanted = smallestBand;
    for (std::size_t level = levelCount; level-- > 0;) {
        open.absorb(levels[level]);
        if (open.drawn >= wanted) {
            bands.push_back(std::exchange(open, {}));
            wanted = std::min(1.5 * wanted, std::max(smallestBand, drawn / 8));
        }
    }
    for (const Stratum& rest : {open, levels[unscored]}) {
        if (bands.empty() || (rest.drawn >= smallestBand && bands.back().drawn >= smallestBand))
            bands.emplace_back();
        bands.back().absorb(rest);
    }
    return bands;
}

/// An upper bound on how many of the strata's posts do not have the fact that `cleared` counts.
double atMost(std::span<const Stratum> strata, double Stratum::* cleared) {
    const auto rateOf = [&](const Stratum& stratum) { return 1 - stratum.*cleared / stratum.drawn; };
    const auto varianceOf = [&](const Stratum& stratum) {
        const double rate = rateOf(stratum);
        return stratum.drawn > 1 ? rate * (1 - rate) / (stratum.drawn - 1) : 0.25;
    };
    const auto weightOf = [](const Stratum& stratum) { return stratum.size * stratum.size * stratum.finiteCorrection; };

    double size = 0;
    double mean = 0;
    double variance = 0;
    for (const Stratum& stratum : strata) {
        size += stratum.size;
        mean += stratum.size * rateOf(stratum);
        variance += weightOf(stratum) * varianceOf(stratum);
    }
    double bound = 0;
    for (const Stratum& stratum : strata) {
        const double surprised = 1 - stratum.*cleared / (stratum.drawn + 1);
        const double spread = surprised * (1 - surprised) / (stratum.drawn + 2);
        const double newMean = mean + stratum.size * (surprised - rateOf(stratum));
        const double newVariance = variance + weightOf(stratum) * (spread - varianceOf(stratum));
        bound = std::max(bound, size * betaQuantile(newMean / size, newVariance / (size * size), 1 - tailRisk));
    }
    return bound;
}

std::optional<Interval> estimate(const Audit& audit, const PostGroup& group) {
    if (group.posts > 0 && group.unknown == 0) {
        const double share = group.knownYes / group.posts;
        return Interval{share, share, share};
    }

    std::vector<Stratum> strata;
    Stratum all;
    double unspoken = 0;
    for (std::size_t frame = 0; frame < group.frames.size(); ++frame) {
        for (Stratum& band : bandsOf(group.frames[frame])) {
            band.finiteCorrection = audit.finiteCorrection(frame);
            if (band.yes + band.no == 0) {
                unspoken += band.size + band.away;
            } else {
                strata.push_back(band);
                all.absorb(band);
            }
        }
    }
    if (strata.empty())
        return std::nullopt;

    double inPools = 0;
    for (const Stratum& stratum : strata)
        inPools += (stratum.size + stratum.away) * stratum.yes / (stratum.yes + stratum.no);
    const auto shareOf = [&](double estimated) {
        return std::clamp(group.absentYes + estimated, group.knownYes, group.knownYes + group.unknown) / group.posts;
    };
    const double central = shareOf(inPools + unspoken * inPools / (all.size + all.away));
    return Interval{central, std::min(central, shareOf(all.size - atMost(strata, &Stratum::yes))),
                    std::max(central, shareOf(atMost(strata, &Stratum::no) + all.away + unspoken))};
}

} // namespace

Level levelOf(float probability) {
    const float odds = std::clamp(probability, 1e-6F, 1 - 1e-6F);
    const float place = 2 * std::log(odds / (1 - odds)) + levelCount / 2.0F;
    return static_cast<Level>(place > 0 ? std::min(place, levelCount - 1.0F) : 0);
}

std::vector<std::size_t> forecastDraws(const Audit& audit) {
    std::vector<std::size_t> draws;
    const auto sample = audit.sample();
    for (std::size_t part = 0; part < mostForecasts && !sample.empty(); ++part)
        draws.push_back(sample[sample.size() * (2 * part + 1) / (2 * mostForecasts + 2)].draw);
    draws.erase(std::ranges::unique(draws).begin(), draws.end());
    return draws;
}

std::vector<std::optional<Interval>> estimateShares(const Audit& audit, std::span<const Fact> facts,
                                                    std::span<const Forecast> forecasts,
                                                    std::span<const std::uint32_t> groupOf, std::size_t groups) {
    // Era 0 is the draws before the first forecast.
    std::vector<std::size_t> eras{0};
    for (const Forecast& forecast : forecasts)
        eras.push_back(forecast.fromDraw);
    eras.push_back(audit.draws());

    std::vector<PostGroup> tallies(groups, {.frames = std::vector<Levels>(audit.frames())});
    const auto stratumOf = [&](std::size_t post, std::size_t era) -> Stratum& {
        Levels& levels = tallies[groupOf[post]].frames[audit.frameOf(post)];
        return levels[era == 0 ? unscored : static_cast<std::size_t>(forecasts[era - 1].levels[post])];
    };

    for (std::size_t post = 0; post < audit.posts(); ++post) {
        if (groupOf[post] >= groups)
            continue;
        double absent = 1;
        for (std::size_t era = 0; era <= forecasts.size(); ++era) {
            const double present = audit.presence(post, eras[era], eras[era + 1]);
            stratumOf(post, era).size += present;
            absent -= present;
        }
        PostGroup& group = tallies[groupOf[post]];
        group.posts += 1;
        if (facts[post] == Fact::Yes) {
            group.knownYes += 1;
            group.absentYes += absent;
        } else if (facts[post] == Fact::Unknown) {
            group.unknown += 1;
            stratumOf(post, forecasts.size()).away += absent;
        }
    }

    for (const auto [post, draw] : audit.sample()) {
        if (groupOf[post] >= groups)
            continue;
        Stratum& stratum = stratumOf(post, std::ranges::upper_bound(eras, draw) - eras.begin() - 1);
        stratum.drawn += 1;
        stratum.yes += facts[post] == Fact::Yes ? 1 : 0;
        stratum.no += facts[post] == Fact::No ? 1 : 0;
    }

    std::vector<std::optional<Interval>> shares;
    shares.reserve(groups);
    for (const PostGroup& group : tallies)
        shares.push_back(estimate(audit, group));
    return shares;
}

} // namespace crivo::stats
