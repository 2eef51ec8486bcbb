#include "core/stats/error_counts.h"

#include <algorithm>

namespace crivo::stats {
namespace {

// The audit's bounds do not cover a post that was absent from some of its pools.
bool isEligible(const Audit& audit, std::size_t post, const ModelAnswer& prediction) {
    return prediction.free && prediction.truth == ModelAnswer::unknown && audit.alwaysPresent(post);
}

/// The thresholds are quantiles of the model's confidence, so they are fixed before anything is drawn.
std::vector<ErrorCounts::Cut> cutsAmong(std::vector<float> confidences) {
    constexpr std::size_t count = 100;
    std::ranges::sort(confidences);
    std::vector<ErrorCounts::Cut> cuts;
    for (std::size_t cut = 0; cut < count && !confidences.empty(); ++cut)
        if (const float threshold = confidences[confidences.size() * cut / count];
            cuts.empty() || threshold > cuts.back().threshold)
            cuts.push_back({threshold});
    return cuts;
}

/// Turns the counts between two thresholds into counts above each threshold.
void accumulateDownwards(std::vector<ErrorCounts::Cut>& cuts) {
    for (std::size_t above = cuts.size(); above-- > 1;) {
        ErrorCounts::Cut& cut = cuts[above - 1];
        cut.eligible += cuts[above].eligible;
        for (const auto kind : {&ErrorCounts::Cut::wrong, &ErrorCounts::Cut::missed}) {
            (cut.*kind).drawn += (cuts[above].*kind).drawn;
            (cut.*kind).known += (cuts[above].*kind).known;
        }
    }
}

void countPost(ErrorCounts& counts, const Audit& audit, std::size_t post, const ModelAnswer& prediction, bool drawn) {
    const bool known = prediction.truth != ModelAnswer::unknown;
    const bool isTarget = known && counts.isTarget[prediction.truth];
    const double presence = audit.presence(post);
    const auto add = [&](ErrorCounts::Count& count, bool applies, bool ifUndecided) {
        count.drawn += drawn && (known ? applies : ifUndecided) ? 1 : 0;
        count.known += known && applies ? presence : 0;
    };
    counts.targetFound += isTarget ? 1 : 0;
    counts.targetPredicted += counts.isTarget[prediction.answer] ? presence : 0;

    ErrorCounts::Frame& frame = counts.frames[audit.frameOf(post)];
    frame.size += presence;
    frame.drawn += drawn ? 1 : 0;
    frame.free += prediction.free ? 1 : 0;
    add(frame.target, isTarget, false);

    ErrorCounts::Ranking& ranking = counts.rankings[audit.frameOf(post) * counts.isTarget.size() + prediction.answer];
    ranking.size += presence;
    ErrorCounts::Cut& cut =
        *std::prev(std::ranges::upper_bound(ranking.cuts, prediction.confidence, {}, &ErrorCounts::Cut::threshold));
    cut.eligible += isEligible(audit, post, prediction) ? 1 : 0;
    add(cut.wrong, prediction.truth != prediction.answer, true);
    add(cut.missed, isTarget, true);
}

} // namespace

ErrorCounts::ErrorCounts(const Audit& audit, std::span<const ModelAnswer> predictions, std::vector<bool> targets)
    : isTarget(std::move(targets)) {
    for (std::size_t frame = 0; frame < audit.frames(); ++frame)
        frames.push_back({audit.exposure(frame), 1 - audit.finiteCorrection(frame)});
    std::vector<std::vector<float>> confidences(frames.size() * isTarget.size());
    for (std::size_t post = 0; post < predictions.size(); ++post)
        confidences[audit.frameOf(post) * isTarget.size() + predictions[post].answer].push_back(
            predictions[post].confidence);
    for (std::size_t place = 0; place < confidences.size(); ++place)
        rankings.push_back({.frame = place / isTarget.size(),
                            .answer = static_cast<int>(place % isTarget.size()),
                            .cuts = cutsAmong(std::move(confidences[place]))});

    std::vector<bool> drawn(predictions.size());
    for (const Audit::Drawn& one : audit.sample())
        drawn[one.post] = true;
    for (std::size_t post = 0; post < predictions.size(); ++post)
        countPost(*this, audit, post, predictions[post], drawn[post]);
    for (Ranking& ranking : rankings)
        accumulateDownwards(ranking.cuts);
}

std::vector<std::vector<std::size_t>> ErrorCounts::postsAbove(std::span<const float> thresholds, const Audit& audit,
                                                              std::span<const ModelAnswer> predictions) const {
    std::vector<std::vector<std::size_t>> posts(isTarget.size());
    for (std::size_t post = 0; post < predictions.size(); ++post) {
        const ModelAnswer& prediction = predictions[post];
        if (prediction.confidence >= thresholds[audit.frameOf(post) * isTarget.size() + prediction.answer] &&
            isEligible(audit, post, prediction))
            posts[prediction.answer].push_back(post);
    }
    return posts;
}

bool ErrorCounts::canMiss(int answer) const {
    return !isTarget[answer] && std::ranges::contains(isTarget, true);
}

bool ErrorCounts::missesDiffer(int answer) const {
    return canMiss(answer) && std::ranges::count(isTarget, false) > 1;
}

} // namespace crivo::stats
