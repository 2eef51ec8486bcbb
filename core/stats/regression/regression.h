#pragma once

#include <string>

#include "core/base/progress.h"
#include "core/stats/prevalence.h"

// Regression of a label that is known for only some posts, by design-based supervised learning (Egami et al. 2023).
// docs/methods/regression.md describes the method.

namespace crivo::stats {

/// Logit gives a logistic regression, and Identity a linear one.
enum class Link { Logit, Identity };

/// An explanatory variable.
struct Predictor {
    std::string name;
    std::vector<double> values;      ///< For each post, a number or an index in `groups`.
    std::vector<std::string> groups; ///< Empty for numbers. The others are compared with the first.
};

/// What is known of one label in every post.
struct LabelSample {
    const Audit& audit;
    std::span<const Fact> facts;
    std::span<const Forecast> forecasts;
    const Evidence& evidence;
};

/// What is known of a post's label. See Evidence for the two in the middle.
enum class Knowledge : std::uint8_t { Decided, Assisted, Guessed, Unknown };

/// One post's part in a regression.
struct Observation {
    std::uint32_t post = 0;
    Knowledge knowledge = Knowledge::Unknown;
    float label = 0;      ///< 0 or 1 if it is decided, and otherwise the best guess.
    float prediction = 0; ///< The probability of the label, from models that never saw this post's answer.
    float presence = 0;   ///< See Audit::presence(). For the rest of its weight the post is part of the census.
    float exposure = 0;   ///< See Audit. Zero if the post is wholly part of the census.
    float finiteCorrection = 1;
    float auditWeight = 0; ///< One over the exposure, for each time that the post was drawn.

    /// The weight of the post's own label. It is zero for a post that was free to be drawn, and was not.
    double weight() const { return 1.0 - presence + auditWeight; }

    /// An unbiased stand-in for the label.
    double pseudoOutcome() const { return prediction + weight() * (static_cast<double>(label) - prediction); }

    bool decided() const { return knowledge == Knowledge::Decided; }

    /// Whether the intervals must allow for either label.
    bool open() const { return knowledge >= Knowledge::Guessed; }
};

/// How far one end of an interval lies from the estimate, by cause.
struct Reach {
    double undecided = 0; ///< Posts with no decided label, at their worst.
    double audit = 0;     ///< Only some posts were drawn.
    double anchoring = 0; ///< Some suggestions may have been accepted unread.
    double corpus = 0;    ///< With clusters: another corpus from the same source would differ.
    double floor = 0;     ///< The reach of an ordinary regression on all the posts. No interval is narrower.

    double total() const;
};

struct Term {
    std::string name; ///< A numeric column's own name, or COLUMN=GROUP.
    Interval value;   ///< With a 95% interval.
    Reach below;
    Reach above;
};

struct SampleSizes {
    std::int64_t posts = 0;
    std::int64_t audited = 0;
    std::int64_t free = 0;      ///< Posts with no decided label that another audit could draw.
    std::int64_t undecided = 0; ///< Posts that count at their worst, because they have a weight but no decided label.
    std::int64_t assisted = 0;  ///< Answers under a suggestion, which are checked against the audit.
    std::int64_t clusters = 0;  ///< Zero if the errors are not clustered.
};

struct RegressionData {
    std::vector<Predictor> predictors; ///< Every group must occur among `posts`.
    std::vector<std::uint32_t> posts;  ///< The posts to use, ascending.
    /// For each post of the corpus, its cluster, or zero if it stands alone. If it is empty, the intervals
    /// are for these posts. If not, they are for the source that the clusters are a sample of.
    std::vector<std::uint32_t> clusterOf;
};

struct RegressionFit {
    std::vector<Term> terms; ///< The intercept is first.
    SampleSizes sample;
    std::vector<Observation> observations;
};

/// Estimates the coefficients that labelling every post would give. A poor model widens the intervals, but cannot bias
/// the estimates. If every post is labelled, this is an ordinary regression with robust standard errors.
///
/// Throws an Error that names the predictor or the group if it is constant, follows from the others, has no labelled
/// posts, separates the labels in a logistic regression, or varies in too few clusters.
RegressionFit fitRegression(const RegressionData& data, const LabelSample& labels, Link link,
                            const Progress& progress = unwatched);

/// About how many more audit posts would bring both ends of a term's interval within `margin` of its estimate. Empty if
/// no audit would.
std::optional<std::int64_t> auditNeeded(const Term& term, const SampleSizes& sample, double margin);

} // namespace crivo::stats
