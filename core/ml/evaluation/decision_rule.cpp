#include "core/ml/evaluation/decision_rule.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace crivo::ml {
namespace {

constexpr int rounds = 20;

float gain(const DecisionRule& decision, int label, std::span<const float> probabilities) {
    return (probabilities[label] - decision.labels[label].threshold) * decision.labels[label].weight;
}

/// The label that gains most, leaving one aside.
int best(const DecisionRule& decision, const OutputCoding& coding, std::span<const float> probabilities,
         int except = -1) {
    int winner = except;
    float most = -std::numeric_limits<float>::infinity();
    for (const int label : coding.seen()) {
        if (const float gained = gain(decision, label, probabilities); label != except && gained > most) {
            winner = label;
            most = gained;
        }
    }
    return winner;
}

template <class Visit>
void forEachChosen(const DecisionRule& decision, const OutputCoding& coding, std::span<const float> probabilities,
                   Visit visit) {
    if (coding.kind() != Kind::Multi) {
        visit(best(decision, coding, probabilities));
        return;
    }
    for (const int label : coding.seen())
        if (gain(decision, label, probabilities) > 0)
            visit(label);
}

/// 1 where the share is on the line, falling evenly to 0 at either end.
float nearness(float share, float line) {
    line = std::clamp(line, 1e-3F, 1 - 1e-3F);
    return std::clamp(share < line ? share / line : (1 - share) / (1 - line), 0.0F, 1.0F);
}

/// What a decision is expected to do with one label on the sample.
struct ExpectedCounts {
    float positives = 1e-3F;
    float predicted = 0;
    float hits = 0;

    float f1() const { return 2 * hits / (positives + predicted); }
};

} // namespace

Choice DecisionRule::choose(const OutputCoding& coding, std::span<const float> probabilities) const {
    Choice choice;
    forEachChosen(*this, coding, probabilities, [&](int label) { choice.push_back(label); });
    return choice;
}

float DecisionRule::uncertainty(const OutputCoding& coding, std::span<const float> probabilities) const {
    if (coding.kind() == Kind::Multi) {
        float most = 0;
        for (const int label : coding.seen())
            most = std::max(most, nearness(probabilities[label], labels[label].threshold));
        return most;
    }
    const int first = best(*this, coding, probabilities);
    const int second = best(*this, coding, probabilities, first);
    // The probability that the second would need, out of what the two have between them, to draw level.
    const float both = probabilities[first] + probabilities[second] + 1e-9F;
    const LabelRule a = labels[first];
    const LabelRule b = labels[second];
    const float level = ((both - a.threshold) * a.weight + b.threshold * b.weight) / (a.weight + b.weight);
    return nearness(probabilities[second] / both, level / both);
}

DecisionRule decideForMacroF1(const OutputCoding& coding, std::span<const float> sample) {
    const std::size_t labels = coding.labels();
    const std::size_t posts = sample.size() / labels;
    std::vector<ExpectedCounts> untouched(labels);
    for (std::size_t i = 0; i < sample.size(); ++i)
        untouched[i % labels].positives += sample[i];

    // The thresholds and weights depend on the choices that they lead to. So start from the likeliest labels and go
    // half way towards the implied values each round. Where many posts are alike this can oscillate, so keep the best
    // round.
    DecisionRule decision{std::vector<DecisionRule::LabelRule>(labels)};
    DecisionRule kept = decision;
    float highest = -1;
    for (int round = 0; round < rounds; ++round) {
        std::vector<ExpectedCounts> counts = untouched;
        for (std::size_t post = 0; post < posts; ++post) {
            const auto probabilities = sample.subspan(post * labels, labels);
            forEachChosen(decision, coding, probabilities, [&](int label) {
                counts[label].predicted += 1;
                counts[label].hits += probabilities[label];
            });
        }
        float total = 0;
        for (const int label : coding.seen())
            total += counts[label].f1();
        if (total >= highest) {
            highest = total;
            kept = decision;
        }
        for (const int label : coding.seen()) {
            const ExpectedCounts& expected = counts[label];
            DecisionRule::LabelRule& rule = decision.labels[label];
            rule.threshold = std::midpoint(rule.threshold, expected.f1() / 2);
            rule.weight = 1 / std::midpoint(1 / rule.weight,
                                            (expected.positives + expected.predicted) / static_cast<float>(posts));
        }
    }
    return kept;
}

} // namespace crivo::ml
