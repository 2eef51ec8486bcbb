#include "core/stats/certificate.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/stats/beta.h"

namespace crivo::stats {
namespace {

constexpr int rungCount = 40;
constexpr double largestAudit = 20'000;

/// The share of the risk that goes to the lower bound on the number of target posts. The ladders share the rest.
constexpr double targetShare = 0.05;

} // namespace

double riskOfLook(int look) {
    return look == 1 ? 0.04 : 0.01 / look / (look - 1);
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

std::size_t smallestAudit(const Promise& promise, double risk) {
    return static_cast<std::size_t>(std::ceil(std::log(risk * (1 - targetShare)) / std::log(promise.precision)));
}

Certifier::Certifier(const Audit& audit, std::span<const ModelAnswer> verdicts, std::vector<bool> target)
    : audit_(audit), verdicts_(verdicts), target_(std::move(target)), frames_(audit.frames()) {
    buildLadders();
    for (std::size_t post = 0; post < verdicts.size(); ++post)
        tally(post, false);
    for (const Audit::Drawn& drawn : audit.sample())
        tally(drawn.post, true);
}

Certifier::Result Certifier::certify(const Promise& promise, double risk) const {
    Result result{std::vector<Grant>(target_.size())};
    std::vector<double> wrong(target_.size());
    std::vector<float> bars(ladders_.size(), std::numeric_limits<float>::infinity());
    for (const Step& step : climb(promise, risk, 1)) {
        bars[step.ladder - ladders_.data()] = step.rung->confidence;
        wrong[step.ladder->answer] += step.wrong;
        result.missed += step.missed;
    }
    for (std::size_t post = 0; post < verdicts_.size(); ++post) {
        const ModelAnswer& verdict = verdicts_[post];
        if (verdict.confidence >= bars[audit_.frameOf(post) * target_.size() + verdict.answer] && isEligible(post))
            result.answers[verdict.answer].posts.push_back(post);
    }
    for (std::size_t answer = 0; answer < target_.size(); ++answer)
        if (Grant& grant = result.answers[answer]; !grant.posts.empty())
            grant.precision = 1 - wrong[answer] / static_cast<double>(grant.posts.size());
    return result;
}

bool Certifier::canTell(const Promise& promise, double risk) const {
    return std::ranges::any_of(ladders_, [&](const Ladder& ladder) {
        return ladder.size > 0 &&
               bandOf(ladder, ladder.size, promise, risk, 1).atMost(0) <= (1 - promise.precision) * ladder.size;
    });
}

std::optional<std::size_t> Certifier::shortfall(const Promise& promise, double risk) const {
    const auto audited = static_cast<double>(audit_.sample().size());
    const auto left = static_cast<double>(std::ranges::count(verdicts_, true, &ModelAnswer::free));
    const auto suffices = [&](double more) { return !climb(promise, risk, 1 + more / audited).empty(); };
    double enough = std::min(left, largestAudit);
    if (audited == 0 || !suffices(enough))
        return std::nullopt;
    for (double tooFew = 5; enough > 1.1 * tooFew;) {
        const double between = std::sqrt(tooFew * enough);
        (suffices(between) ? enough : tooFew) = between;
    }
    return static_cast<std::size_t>(10 * std::ceil(enough / 10));
}

// The thresholds depend only on the model, so they are fixed before anything is drawn.
void Certifier::buildLadders() {
    std::vector<std::vector<float>> confidences(audit_.frames() * target_.size());
    for (std::size_t post = 0; post < verdicts_.size(); ++post)
        confidences[audit_.frameOf(post) * target_.size() + verdicts_[post].answer].push_back(
            verdicts_[post].confidence);
    for (std::vector<float>& ofLadder : confidences) {
        Ladder ladder{ladders_.size() / target_.size(), static_cast<int>(ladders_.size() % target_.size())};
        std::ranges::sort(ofLadder);
        for (std::size_t rung = 0; rung < rungCount && !ofLadder.empty(); ++rung)
            ladder.rungs.push_back({ofLadder[ofLadder.size() * rung / rungCount]});
        ladders_.push_back(std::move(ladder));
    }
}

void Certifier::tally(std::size_t post, bool drawn) {
    const ModelAnswer& verdict = verdicts_[post];
    const bool known = verdict.truth != ModelAnswer::unknown;
    const bool isTarget = known && target_[verdict.truth];
    const double presence = audit_.presence(post);
    const auto count = [&](Faults& faults, bool fault, bool ifUnknown) {
        if (drawn && (known ? fault : ifUnknown))
            faults.drawn += 1;
        else if (!drawn && known && fault)
            faults.known += presence;
    };

    Frame& frame = frames_[audit_.frameOf(post)];
    frame.drawn += drawn ? 1 : 0;
    frame.size += drawn ? 0 : presence;
    count(frame.target, isTarget, false);
    found_ += !drawn && isTarget ? 1 : 0;

    foreseen_ += !drawn && target_[verdict.answer] ? 1 : 0;

    const bool free = !drawn && isEligible(post);
    Ladder& ladder = ladders_[audit_.frameOf(post) * target_.size() + verdict.answer];
    ladder.size += drawn ? 0 : presence;
    for (Rung& rung : ladder.rungs) {
        if (verdict.confidence < rung.confidence)
            break;
        rung.free += free ? 1 : 0;
        count(rung.wrong, verdict.truth != verdict.answer, true);
        count(rung.missed, isTarget, true);
    }
}

// The audit's bounds do not cover a post that was absent from some of its pools.
bool Certifier::isEligible(std::size_t post) const {
    return verdicts_[post].free && verdicts_[post].truth == ModelAnswer::unknown && audit_.alwaysPresent(post);
}

double Certifier::targetAtLeast(double risk, double growth) const {
    double target = found_;
    for (const Frame& frame : frames_) {
        if (frame.drawn == 0)
            continue;
        const double ownRisk = risk * frame.drawn / static_cast<double>(audit_.sample().size());
        const double rate = rateAtLeast(growth * frame.target.drawn, growth * frame.drawn, ownRisk);
        target += std::max(0.0, frame.size * rate - frame.target.known);
    }
    return target;
}

// The share is proportional to the square of the expected number of audit posts, since a ladder with few of them could
// certify little anyway.
double Certifier::shareOfRisk(const Ladder& ladder) const {
    const auto claim = [&](const Ladder& one) { return std::pow(one.size * audit_.exposure(one.frame), 2); };
    double claims = 0;
    for (const Ladder& other : ladders_)
        claims += claim(other);
    return (1 - targetShare) * claim(ladder) / claims;
}

FaultBand Certifier::bandOf(const Ladder& ladder, double focus, const Promise& promise, double risk,
                            double growth) const {
    const double most = (1 - promise.precision) * ladder.size;
    return {{growth * audit_.exposure(ladder.frame), audit_.smallestChance(ladder.frame)},
            std::min(focus, most),
            most,
            risk * shareOfRisk(ladder)};
}

std::optional<Certifier::Step> Certifier::widestStep(const Ladder& ladder, const Promise& promise, double capLeft,
                                                     double target, double risk, double growth) const {
    // If there is only one non-target answer, its errors are the missed posts, and one band bounds both.
    const auto nonTarget = static_cast<std::size_t>(std::ranges::count(target_, false));
    const bool misses = !target_[ladder.answer] && nonTarget < target_.size();
    const bool apart = misses && nonTarget > 1;
    const double ownRisk = apart ? risk / 2 : risk;
    const FaultBand forMissed =
        bandOf(ladder, misses ? promise.maxMissed * foreseen_ : ladder.size, promise, ownRisk, growth);
    const FaultBand forWrong = apart ? bandOf(ladder, ladder.size, promise, ownRisk, growth) : forMissed;
    for (const Rung& rung : ladder.rungs) {
        const double wrong = forWrong.atMost(growth * rung.wrong.drawn) - rung.wrong.known;
        const double missed = misses ? forMissed.atMost(growth * rung.missed.drawn) - rung.missed.known : 0;
        const double share = std::min(1.0, missed / std::max(target, 1.0));
        // A negative value means more known faults than the bound allows: this is a rare case where the bound fails.
        if (wrong >= 0 && missed >= 0 && rung.free > 0 && wrong <= (1 - promise.precision) * rung.free &&
            share <= capLeft)
            return Step{&ladder, &rung, wrong, share};
    }
    return std::nullopt;
}

// Each ladder, the largest first, takes its lowest threshold that meets the Promise within the remaining allowance of
// missed posts.
std::vector<Certifier::Step> Certifier::climb(const Promise& promise, double risk, double growth) const {
    std::vector<const Ladder*> order;
    for (const Ladder& ladder : ladders_)
        if (!ladder.rungs.empty() && ladder.rungs.front().free > 0)
            order.push_back(&ladder);
    std::ranges::stable_sort(order, std::greater(), &Ladder::size);

    const double target = targetAtLeast(risk * targetShare, growth);
    double capLeft = promise.maxMissed;
    std::vector<Step> steps;
    for (const Ladder* ladder : order)
        if (const auto step = widestStep(*ladder, promise, capLeft, target, risk, growth))
            capLeft -= steps.emplace_back(*step).missed;
    return steps;
}

} // namespace crivo::stats
