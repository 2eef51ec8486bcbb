#include "core/stats/audit_forecast.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace crivo::stats {
namespace {

/// The counts after one more draw, in which each free post has this chance, before any of its errors are added.
ErrorCounts afterDraw(ErrorCounts counts, double chance) {
    for (ErrorCounts::Ranking& ranking : counts.rankings) {
        const double exposure = counts.frames[ranking.frame].exposure;
        if (exposure == 0 || ranking.cuts.empty())
            continue;
        const double presence = exposure / (exposure + chance); // Of a post that is not free, and so not in the draw.
        ranking.size = std::lerp(ranking.cuts.front().eligible, ranking.size, presence);
        for (ErrorCounts::Cut& cut : ranking.cuts) {
            cut.eligible *= 1 - chance;
            cut.wrong.known *= presence;
            cut.missed.known *= presence;
        }
    }
    for (ErrorCounts::Frame& frame : counts.frames) {
        if (frame.exposure == 0)
            continue;
        const double presence = frame.exposure / (frame.exposure + chance);
        const double targets = chance * frame.free * frame.target.drawn / std::max(1.0, frame.drawn);
        counts.targetFound += targets;
        frame.target = {frame.target.drawn + targets, frame.target.known * presence + targets};
        frame.size = std::lerp(frame.free, frame.size, presence);
        frame.drawn += chance * frame.free;
        frame.exposure += chance;
        frame.chance = std::lerp(chance, frame.chance, presence);
    }
    return counts;
}

/// Adds the errors of a draw that is `growth` times as large as the audit so far. Between two thresholds, the rate of
/// errors has a gamma posterior. The prior is Jeffreys's: half an error, above the highest threshold.
void addErrors(std::vector<ErrorCounts::Cut>& cuts, ErrorCounts::Count ErrorCounts::Cut::* kind, double growth,
               std::mt19937_64& random) {
    double above = -0.5;
    double added = 0;
    for (auto& cut : std::views::reverse(cuts)) {
        ErrorCounts::Count& count = cut.*kind;
        if (const double found = count.drawn - above; found > 0) {
            const double expected = growth * std::gamma_distribution(found)(random);
            added += expected > 0 ? std::poisson_distribution(expected)(random) : 0;
        }
        above = count.drawn;
        count.drawn += added;
        count.known += added;
    }
}

/// Whether a test after such a draw certifies something in 85% of trials, which leaves a margin over four in five.
bool isLikelyEnough(const ErrorCounts& counts, const Promise& promise, double chance, double risk) {
    constexpr int trials = 400;
    constexpr int mostFailures = 60;
    const ErrorCounts design = afterDraw(counts, chance);
    const Certifier certifier(design, risk);
    std::mt19937_64 random(0); // NOLINT(bugprone-random-generator-seed): the same audit gives the same forecast
    int failures = 0;
    for (int trial = 0; trial < trials && failures <= mostFailures; ++trial) {
        ErrorCounts simulated = design;
        for (ErrorCounts::Ranking& ranking : simulated.rankings) {
            const ErrorCounts::Frame& frame = counts.frames[ranking.frame];
            const double growth = chance * frame.free / std::max(1.0, frame.drawn);
            addErrors(ranking.cuts, &ErrorCounts::Cut::wrong, growth, random);
            if (counts.missesDiffer(ranking.answer))
                addErrors(ranking.cuts, &ErrorCounts::Cut::missed, growth, random);
            else
                for (ErrorCounts::Cut& cut : ranking.cuts)
                    cut.missed = cut.wrong;
        }
        failures += certifier.certify(simulated, promise).posts() == 0 ? 1 : 0;
    }
    return failures <= mostFailures;
}

} // namespace

std::optional<std::size_t> forecastAudit(const ErrorCounts& counts, const Promise& promise, int model,
                                         std::size_t firstSize) {
    constexpr double largestAudit = 20'000;
    double audited = 0;
    double free = 0;
    for (const ErrorCounts::Frame& frame : counts.frames) {
        audited += frame.drawn;
        free += frame.free;
    }
    for (int step = 1; firstSize > 0; ++step) {
        const auto size = static_cast<double>(sizeOfTest(firstSize, step));
        const double more = size - audited;
        if (size > largestAudit || more > free / 2)
            break;
        if (more > 0 && isLikelyEnough(counts, promise, more / free, riskOfTest(model, step)))
            return static_cast<std::size_t>(10 * std::ceil(more / 10));
    }
    return std::nullopt;
}

} // namespace crivo::stats
