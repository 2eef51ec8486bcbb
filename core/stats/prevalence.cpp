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
constexpr double smallestBand = 8;     // In audit posts.
constexpr double mostUnreached = 0.05; // The share of a group that may be assumed to be like the rest.

struct Stratum {
    double size = 0;       ///< The posts that it represents, each weighted by its presence.
    double away = 0;       ///< The sum of 1 - presence over its posts with unknown facts.
    double unanswered = 0; ///< The part of `away` that has no guess.
    double drawn = 0;
    double yes = 0;
    double no = 0;
    double guessed = 0;    ///< The drawn posts that have a guess.
    double guessedYes = 0; ///< The sum of those guesses.
    double finiteCorrection = 1;

    void absorb(const Stratum& other) {
        size += other.size;
        away += other.away;
        drawn += other.drawn;
        yes += other.yes;
        no += other.no;
        unanswered += other.unanswered;
        guessed += other.guessed;
        guessedYes += other.guessedYes;
    }

    double answered() const { return yes + no + guessed; }
};

using Levels = std::array<Stratum, levelCount + 1>;

struct PostGroup {
    double posts = 0;
    double knownYes = 0;
    double unknown = 0;
    double absentYes = 0;                 ///< The sum of 1 - presence over its posts with the label.
    double unanswered = 0;                ///< The unknown facts that there is no evidence about.
    double likelyYes = 0;                 ///< The sum of the other unknown facts' guesses and assisted answers.
    double absentGuesses = 0;             ///< The sum of the guesses, each weighted by 1 - presence.
    std::vector<AssistedAnswer> assisted; ///< Weighted by 1 - presence.
    std::vector<Levels> frames;

    /// `absent` is 1 - presence, and `stratum` is the post's in the latest era.
    void add(std::size_t post, Fact fact, const Evidence& evidence, double absent, Stratum& stratum) {
        posts += 1;
        if (fact != Fact::Unknown) {
            knownYes += fact == Fact::Yes ? 1 : 0;
            absentYes += fact == Fact::Yes ? absent : 0;
            return;
        }
        unknown += 1;
        if (const auto answer = evidence.assisted.find(post); answer != evidence.assisted.end()) {
            assisted.emplace_back(answer->second).weight = absent;
            likelyYes += answer->second.yes ? 1 : 0;
            absentYes += answer->second.yes ? absent : 0;
            return;
        }
        stratum.away += absent;
        if (const auto guess = evidence.guesses.find(post); guess != evidence.guesses.end()) {
            likelyYes += guess->second;
            absentGuesses += absent * guess->second;
        } else {
            unanswered += 1;
            stratum.unanswered += absent;
        }
    }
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

/// For a group that has an answer for nearly every post. It needs no audit.
std::optional<Interval> fromAnswersAlone(const PostGroup& group) {
    if (group.posts == 0 || group.unanswered > mostUnreached * group.posts)
        return std::nullopt;
    return Interval{(group.knownYes + group.likelyYes) / (group.posts - group.unanswered), group.knownYes / group.posts,
                    (group.knownYes + group.unknown) / group.posts};
}

/// Zou and Donner's (2008) interval for the sum of two estimates.
Interval sumOf(const Interval& a, const Interval& b) {
    const double sum = a.estimate + b.estimate;
    return {sum, sum - std::hypot(a.estimate - a.low, b.estimate - b.low),
            sum + std::hypot(a.high - a.estimate, b.high - b.estimate)};
}

std::optional<Interval> estimate(const Audit& audit, const PostGroup& group, const AnchoringCheck& anchoring) {
    std::vector<Stratum> strata;
    Stratum all;
    Stratum unreached;
    for (std::size_t frame = 0; frame < group.frames.size(); ++frame) {
        for (Stratum& band : bandsOf(group.frames[frame])) {
            band.finiteCorrection = audit.finiteCorrection(frame);
            (band.answered() == 0 ? unreached : all).absorb(band);
            if (band.answered() > 0)
                strata.push_back(band);
        }
    }
    const double assumed = unreached.size + unreached.unanswered;
    if (group.unknown == 0 || strata.empty() || assumed > mostUnreached * group.posts)
        return fromAnswersAlone(group);

    double inPools = 0;
    for (const Stratum& stratum : strata)
        inPools += (stratum.size + stratum.unanswered) * (stratum.yes + stratum.guessedYes) / stratum.answered();
    const double central = group.absentGuesses + inPools + assumed * inPools / (all.size + all.unanswered);
    Interval count{central, std::min(central, all.size - atMost(strata, &Stratum::yes)),
                   std::max(central, atMost(strata, &Stratum::no) + all.away + unreached.size + unreached.away)};
    if (!group.assisted.empty())
        count = sumOf(count, anchoring.correction(group.assisted));
    else if (group.unanswered == 0)
        count.estimate = group.knownYes + group.likelyYes - group.absentYes;

    const auto shareOf = [&](double estimated) {
        return std::clamp(group.absentYes + estimated, group.knownYes, group.knownYes + group.unknown) / group.posts;
    };
    return Interval{shareOf(count.estimate), shareOf(std::min(count.low, count.estimate)),
                    shareOf(std::max(count.high, count.estimate))};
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
                                                    std::span<const std::uint32_t> groupOf, std::size_t groups,
                                                    const Evidence& evidence) {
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
        tallies[groupOf[post]].add(post, facts[post], evidence, absent, stratumOf(post, forecasts.size()));
    }

    for (const auto [post, draw] : audit.sample()) {
        if (groupOf[post] >= groups)
            continue;
        Stratum& stratum = stratumOf(post, std::ranges::upper_bound(eras, draw) - eras.begin() - 1);
        stratum.drawn += 1;
        stratum.yes += facts[post] == Fact::Yes ? 1 : 0;
        stratum.no += facts[post] == Fact::No ? 1 : 0;
        if (const auto guess = evidence.guesses.find(post); guess != evidence.guesses.end()) {
            stratum.guessed += 1;
            stratum.guessedYes += guess->second;
        }
    }

    const AnchoringCheck anchoring(evidence.blind);
    std::vector<std::optional<Interval>> shares;
    shares.reserve(groups);
    for (const PostGroup& group : tallies)
        shares.push_back(estimate(audit, group, anchoring));
    return shares;
}

} // namespace crivo::stats
