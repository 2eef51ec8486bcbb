#include "core/stats/certificate.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "core/stats/beta.h"

namespace crivo::stats {
namespace {

/// The share of the risk that goes to the lower bound on the number of target posts. The rankings share the rest.
constexpr double targetShare = 0.05;

double targetAtLeast(const ErrorCounts& counts, double risk) {
    double audited = 0;
    for (const ErrorCounts::Frame& frame : counts.frames)
        audited += frame.drawn;
    double target = counts.targetFound;
    for (const ErrorCounts::Frame& frame : counts.frames) {
        if (frame.drawn == 0)
            continue;
        const double rate = rateAtLeast(frame.target.drawn, frame.drawn, risk * frame.drawn / audited);
        target += std::max(0.0, frame.size * rate - frame.target.known);
    }
    return target;
}

/// A ranking's share of the risk is proportional to this, since one with few audit posts could certify little anyway.
double claimOnRisk(const ErrorCounts& counts, const ErrorCounts::Ranking& ranking) {
    return std::pow(ranking.size * counts.frames[ranking.frame].exposure, 2);
}

} // namespace

std::size_t sizeOfTest(std::size_t firstSize, int step) {
    return static_cast<std::size_t>(std::lround(static_cast<double>(firstSize) * std::pow(std::numbers::sqrt2, step)));
}

double riskOfTest(int model, int step) {
    const double ofModel = model == 1 ? 0.044 : 0.006 / model / (model - 1);
    const double firstShare = model == 1 ? 0.8 : 0.5;
    return ofModel * (step == 0 ? firstShare : (1 - firstShare) * 4 / (step + 3) / (step + 4));
}

std::optional<std::size_t> drawToCertify(const Audit& audit, const std::vector<bool>& hasModel) {
    const auto sample = audit.sample();
    const auto from = [&](std::size_t draw) {
        return sample.end() - std::ranges::lower_bound(sample, draw, {}, &Audit::Drawn::draw);
    };
    std::optional<std::size_t> chosen;
    std::ptrdiff_t all = 0;
    for (std::size_t draw = 0; draw < audit.draws(); ++draw) {
        if (!hasModel[draw])
            continue;
        all = std::max(all, from(draw));
        if (all > 0 && 3 * from(draw) >= 2 * all)
            chosen = draw;
    }
    return chosen;
}

std::size_t smallestAudit(double precision, double risk) {
    return static_cast<std::size_t>(std::ceil(std::log(risk * (1 - targetShare)) / std::log(precision)));
}

double Certifier::Result::posts() const {
    return std::ranges::fold_left(answers, 0.0, [](double sum, const Grant& grant) { return sum + grant.posts; });
}

// The bands are tightest where the default Promise needs them, whatever is asked later.
Certifier::Certifier(const ErrorCounts& design, double risk) : risk_(risk) {
    constexpr Promise usual;
    double claims = 0;
    for (const ErrorCounts::Ranking& ranking : design.rankings)
        claims += claimOnRisk(design, ranking);
    for (std::size_t place = 0; place < design.rankings.size(); ++place) {
        const ErrorCounts::Ranking& ranking = design.rankings[place];
        const ErrorCounts::Frame& frame = design.frames[ranking.frame];
        if (ranking.size * frame.exposure < 1)
            continue;
        const bool twoBands = design.missesDiffer(ranking.answer);
        const double ownRisk = risk * (1 - targetShare) * claimOnRisk(design, ranking) / claims / (twoBands ? 2 : 1);
        const auto bandFor = [&](double focus) {
            return FaultBand({frame.exposure, frame.chance}, focus, ranking.size / 2, ownRisk);
        };
        const double errors = (1 - usual.precision) * ranking.size;
        const double misses = std::min(errors, usual.maxMissed * design.targetPredicted);
        const FaultBand missed = bandFor(design.canMiss(ranking.answer) ? misses : errors);
        bands_.push_back({place, ranking.size, twoBands ? bandFor(errors) : missed, missed});
    }
    std::ranges::stable_sort(bands_, std::greater(), &Bands::size);
}

// Each ranking, the largest first, takes its lowest threshold that meets the Promise within the remaining allowance of
// missed posts.
Certifier::Result Certifier::certify(const ErrorCounts& counts, const Promise& promise) const {
    Result result{.answers = std::vector<Grant>(counts.isTarget.size()),
                  .thresholds = std::vector(counts.rankings.size(), std::numeric_limits<float>::infinity())};
    std::vector<double> errors(counts.isTarget.size());
    const double target = std::max(1.0, targetAtLeast(counts, risk_ * targetShare));
    for (const Bands& bands : bands_) {
        const ErrorCounts::Ranking& ranking = counts.rankings[bands.ranking];
        const bool canMiss = counts.canMiss(ranking.answer);
        for (const ErrorCounts::Cut& cut : ranking.cuts) {
            const double wrong = bands.wrong.atMost(cut.wrong.drawn) - cut.wrong.known;
            const double missed = canMiss ? bands.missed.atMost(cut.missed.drawn) - cut.missed.known : 0;
            const double allMissed = std::min(1.0, result.missed + missed / target);
            // A negative value means more known errors than the bound allows: a rare case in which the bound fails.
            if (wrong < 0 || missed < 0 || cut.eligible == 0 || wrong > (1 - promise.precision) * cut.eligible ||
                allMissed > promise.maxMissed)
                continue;
            result.thresholds[bands.ranking] = cut.threshold;
            result.missed = allMissed;
            Grant& grant = result.answers[ranking.answer];
            grant.posts += cut.eligible;
            errors[ranking.answer] += wrong;
            grant.precision = 1 - errors[ranking.answer] / grant.posts;
            break;
        }
    }
    return result;
}

bool Certifier::canTell(double precision) const {
    return std::ranges::any_of(
        bands_, [&](const Bands& bands) { return bands.wrong.atMost(0) <= (1 - precision) * bands.size; });
}

} // namespace crivo::stats
