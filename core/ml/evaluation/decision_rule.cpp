#include "core/ml/evaluation/decision_rule.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace crivo::ml {
namespace {

constexpr int rounds = 20;

float gain(const DecisionRule& decision, int label, std::span<const float> probabilities) {
    return (probabilities[label] - decision.labels[label].hurdle) * decision.labels[label].stake;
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
    float truly = 1e-3F;
    float given = 0;
    float hits = 0;

    float f1() const { return 2 * hits / (truly + given); }
};

} // namespace

Choice DecisionRule::choose(const OutputCoding& coding, std::span<const float> probabilities) const {
    Choice choice;
    forEachChosen(*this, coding, probabilities, [&](int label) { choice.push_back(label); });
    return choice;
}

float DecisionRule::doubt(const OutputCoding& coding, std::span<const float> probabilities) const {
    if (coding.kind() == Kind::Multi) {
        float most = 0;
        for (const int label : coding.seen())
            most = std::max(most, nearness(probabilities[label], labels[label].hurdle));
        return most;
    }
    const int first = best(*this, coding, probabilities);
    const int second = best(*this, coding, probabilities, first);
    // The probability that the second would need, out of what the two have between them, to draw level.
    const float both = probabilities[first] + probabilities[second] + 1e-9F;
    const Terms a = labels[first];
    const Terms b = labels[second];
    const float level = ((both - a.hurdle) * a.stake + b.hurdle * b.stake) / (a.stake + b.stake);
    return nearness(probabilities[second] / both, level / both);
}

DecisionRule decideForMacroF1(const OutputCoding& coding, std::span<const float> sample) {
    const std::size_t labels = coding.labels();
    const std::size_t posts = sample.size() / labels;
    std::vector<ExpectedCounts> untouched(labels);
    for (std::size_t i = 0; i < sample.size(); ++i)
        untouched[i % labels].truly += sample[i];

    // The terms depend on the choices that they lead to. So start from the likeliest labels and go half way towards
    // the implied terms each round. Where many posts are alike this can swing to and fro, so keep the best round.
    DecisionRule decision{std::vector<DecisionRule::Terms>(labels)};
    DecisionRule kept = decision;
    float highest = -1;
    for (int round = 0; round < rounds; ++round) {
        std::vector<ExpectedCounts> tallies = untouched;
        for (std::size_t post = 0; post < posts; ++post) {
            const auto probabilities = sample.subspan(post * labels, labels);
            forEachChosen(decision, coding, probabilities, [&](int label) {
                tallies[label].given += 1;
                tallies[label].hits += probabilities[label];
            });
        }
        float total = 0;
        for (const int label : coding.seen())
            total += tallies[label].f1();
        if (total >= highest) {
            highest = total;
            kept = decision;
        }
        for (const int label : coding.seen()) {
            const ExpectedCounts& tally = tallies[label];
            DecisionRule::Terms& terms = decision.labels[label];
            terms.hurdle = std::midpoint(terms.hurdle, tally.f1() / 2);
            terms.stake = 1 / std::midpoint(1 / terms.stake, (tally.truly + tally.given) / static_cast<float>(posts));
        }
    }
    return kept;
}

} // namespace crivo::ml
