#pragma once

#include "core/base/progress.h"
#include "core/stats/krippendorff.h"
#include "core/workflows/active_learning/model_snapshot.h"

namespace crivo {

struct PrevalenceOptions {
    std::optional<std::size_t> dimension; ///< If empty, the primary dimension.
    std::string by;                       ///< A column to break the figures down by. See postColumns().
    bool inPool = false;                  ///< Count only the posts of the project's pool.
    std::optional<MemberId> viewer;       ///< See EstimateScope.
};

/// How common something is among some posts.
struct Proportion {
    std::int64_t posts = 0;
    std::int64_t labelled = 0; ///< The posts that have gold.
    std::int64_t found = 0;    ///< The posts whose gold has the label.
    /// The share of all the posts, with a 95% interval. Empty if neither an audit nor a census covers them.
    std::optional<stats::Interval> estimate;

    /// The share among the labelled posts. It is biased by how they were selected.
    std::optional<double> raw() const;
};

struct LabelPrevalence {
    std::string name;
    Proportion overall;
    std::vector<Proportion> byGroup;
};

struct Prevalence {
    std::string dimension;
    std::vector<std::string> groups;
    LabelPrevalence target; ///< Of any target label or, if the scheme has none, of the rarest label.
    std::vector<LabelPrevalence> labels;

    std::int64_t audited = 0;   ///< The audit posts among those counted.
    std::int64_t undecided = 0; ///< Audit posts with no blind gold. The intervals assume the worst case.
    std::int64_t uncovered = 0; ///< Posts with no gold that no audit could have drawn. Also worst case.
    std::int64_t imported = 0;  ///< The audit posts that come from an imported random sample.
    std::int64_t assisted = 0;  ///< Posts whose gold rests on answers that were not blind.
    std::int64_t unchecked = 0; ///< Those of them that cannot be checked against the audit.
    std::int64_t withheld = 0;  ///< Posts whose answers are left out, since they are still blind for the viewer.
    QStringList pools;          ///< The conditions of each narrowed pool that audit posts were drawn from.

    /// The target's share among the posts that the audit could have drawn, where there is no estimate for all posts.
    std::optional<Proportion> reached;

    /// Whether a new audit of all the posts is needed.
    bool needsAudit() const { return !target.overall.estimate || uncovered > 0; }

    /// A message that says what the estimates are based on, or why there are none.
    QString basis() const;

    /// How many target posts have no gold yet.
    std::optional<stats::Interval> unfound() const;
    QString unfoundInWords() const;
};

/// Estimates each label's prevalence. The intervals are valid however the labelled posts were selected. Throws unless
/// `posts` is up to date with the project.
Prevalence prevalence(const Project& project, const PostCorpus& posts, const PrevalenceOptions& options = {},
                      const Progress& progress = unwatched);

} // namespace crivo
