#include "core/stats/krippendorff.h"

#include <algorithm>
#include <ranges>

#include "core/stats/bootstrap.h"
#include "core/stats/distance.h"

namespace crivo::stats {
namespace {

/// Alpha as one minus a ratio of two sums over units: the disagreement observed, and that expected by chance.
class Disagreement {
public:
    Disagreement(Kind kind, const MemberCounts& given, const std::vector<double>& values)
        : distance_(kind, given, values) {
        for (const auto& [answer, count] : given)
            answers_ += count;
        for (const auto& [answer, count] : given)
            chance_ += count * distance_.toAll(answer) / answers_;
        for (const auto& [answer, count] : given) {
            const double firstOfUnlikePair = count / answers_ * (1 - count / answers_);
            unlike_ += firstOfUnlikePair;
            expectedOfUnlike_ += firstOfUnlikePair * expected(answer);
        }
    }

    bool isPossible() const { return chance_ > 0; }

    RatioTerm of(const Unit& unit) const {
        RatioTerm term;
        for (auto a = unit.begin(); a != unit.end(); ++a) {
            term.denominator += expected(*a);
            for (auto b = unit.begin(); b != a; ++b)
                term.numerator += 2 * distance_.between(*a, *b);
        }
        term.numerator /= static_cast<double>(unit.size() - 1);
        return term;
    }

    /// A bootstrap cannot draw what is not in the sample: ten units in full agreement would give [1, 1]. So each bound
    /// has a prior that leans its own way, as Clopper and Pearson's bounds do: one more unit that disagrees for the
    /// lower bound, and two that agree for the upper. Each has the size of the average random pair of different
    /// answers, which gives a rare class its proper weight.
    RatioTerm disagreeingPrior() const { return {2 * chance_ / unlike_, 2 * expectedOfUnlike_ / unlike_, 1}; }
    RatioTerm agreeingPrior() const { return {0, 2 * expectedOfUnlike_ / unlike_, 2}; }

    /// Chance pairs an answer with the others but never with itself, hence the factor.
    double alpha(double ratio) const { return 1 - ratio * (answers_ - 1) / answers_; }

private:
    /// An answer's share of the expected disagreement. That is quadratic in the answers' frequencies, and this is its
    /// tangent: the shares add up to it exactly, and follow it to first order when the bootstrap reweights the units.
    double expected(const Choice& answer) const { return 2 * distance_.toAll(answer) - chance_; }

    Distance distance_;
    double answers_ = 0;
    double chance_ = 0; ///< The mean distance between two answers drawn at random.
    double unlike_ = 0; ///< The probability that two such answers differ.
    double expectedOfUnlike_ = 0;
};

} // namespace

Alpha krippendorffAlpha(const std::vector<Unit>& units, Kind kind, const std::vector<double>& values,
                        std::uint64_t seed) {
    Patterns patterns;
    for (const Unit& unit : units)
        ++patterns[unit];
    return alphaOfPatterns(patterns, kind, values, seed);
}

Alpha alphaOfPatterns(const Patterns& patterns, Kind kind, const std::vector<double>& values, std::uint64_t seed) {
    auto pairable =
        patterns | std::views::filter([](const auto& entry) { return entry.first.size() >= 2 && entry.second > 0; });
    Alpha result;
    MemberCounts given;
    for (const auto& [unit, count] : pairable) {
        result.units += count;
        for (const Choice& answer : unit)
            given[answer] += count;
    }
    if (given.empty())
        return result;
    const Disagreement disagreement(kind, given, values);
    if (!disagreement.isPossible())
        return result;

    std::vector<RatioTerm> terms;
    double observed = 0;
    double expected = 0;
    for (const auto& [unit, count] : pairable) {
        RatioTerm& term = terms.emplace_back(disagreement.of(unit));
        term.count = count;
        observed += count * term.numerator;
        expected += count * term.denominator;
    }
    const double estimate = disagreement.alpha(observed / expected);

    terms.push_back(disagreement.disagreeingPrior());
    const double low = disagreement.alpha(bootstrapRatio(terms, seed).high);
    terms.back() = disagreement.agreeingPrior();
    const double high = disagreement.alpha(bootstrapRatio(terms, seed).low);
    result.value = {estimate, std::min(estimate, std::max(-1.0, low)), std::max(estimate, high)};
    return result;
}

} // namespace crivo::stats
