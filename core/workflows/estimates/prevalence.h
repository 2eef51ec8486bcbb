#pragma once

#include "core/base/progress.h"
#include "core/stats/krippendorff.h"
#include "core/workflows/active_learning/model_snapshot.h"

namespace crivo {

struct PrevalenceOptions {
    std::optional<std::size_t> dimension; ///< The leading one, if empty.
    std::string by;                       ///< A column to break the figures down by. See postColumns().
    bool inPool = false;                  ///< Count only the posts of the project's pool.
};

/// How common something is among some posts.
struct Proportion {
    std::int64_t posts = 0;
    std::int64_t labelled = 0; ///< Those that have gold,
    std::int64_t found = 0;    ///< and those of them that have the label.
    /// The share of all the posts, with a 95% interval. Empty if neither an audit nor a census speaks for them.
    std::optional<stats::Interval> estimate;

    /// The share among the labelled posts, which is biased by whatever picked them.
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
    LabelPrevalence target; ///< Of any target label or, where none is sought, of the rarest.
    std::vector<LabelPrevalence> labels;

    std::int64_t audited = 0;   ///< Posts drawn at random that people have come to.
    std::int64_t undecided = 0; ///< Those of them with no gold, which the intervals count at their worst.
    std::int64_t uncovered = 0; ///< Posts with no gold that no audit could have drawn. The same goes for them.

    /// Whether a new audit of all the posts is called for.
    bool needsAudit() const { return !target.overall.estimate || uncovered > 0; }

    /// What the figures rest on, or why there are none, in plain words.
    QString basis() const;

    /// How many target posts have no gold yet.
    std::optional<stats::Interval> unfound() const;
    QString unfoundInWords() const;
};

/// The intervals hold however the labelled posts were picked. Throws unless `posts` is up to date with the project.
Prevalence prevalence(const Project& project, const PostCorpus& posts, const PrevalenceOptions& options = {},
                      const Progress& progress = unwatched);

} // namespace crivo
