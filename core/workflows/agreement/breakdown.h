#pragma once

#include "core/base/progress.h"
#include "core/stats/kappa.h"
#include "core/workflows/agreement/reliability_data.h"
#include "core/workflows/team/profiles.h"

namespace crivo {

/// Agreement on a part of the answers.
struct Slice {
    QString name;
    stats::Alpha alpha;
    std::vector<PostKey> posts; ///< Those with two answers or more, the disputed ones first.
};

/// Two people, or a person and a machine, on the posts that they share.
struct Pair : Slice {
    std::optional<double> cohen;
    std::optional<double> raw;
};

struct Rater {
    std::string name;
    stats::Alpha without;          ///< Everyone else's alpha.
    std::vector<PostKey> disputed; ///< The disputed posts that they have a part in.
    Matches suggestions;           ///< How often they took the suggestion, on all their posts.
};

/// A close look at agreement on one question.
struct Breakdown {
    Dimension asked;
    Slice all;
    stats::Coefficients coefficients;
    std::optional<double> meanCohen; ///< Over the pairs of people, each weighed by its posts.

    std::vector<Slice> groups;
    std::vector<Slice> phases;
    std::vector<Slice> periods; ///< Up to eight runs of equally many posts, oldest first. None below 60 posts.

    std::vector<Rater> people; ///< Those with an answer, in the order of the roster.
    /// Each language model against the people's majority. No other figure but its own pairs counts it.
    std::vector<Slice> machines;
    /// By two places among the people and then the machines, the lower first. Only those who share a post.
    std::map<std::pair<int, int>, Pair> pairs;

    /// By two labels, the lower first: the posts where one person gave one of them and another the other instead. For a
    /// label and itself, where two people both gave it.
    std::map<std::pair<int, int>, std::vector<PostKey>> confusions;

    /// The names of the people and then the machines.
    QStringList raters() const;

    /// How often two labels are confused, as a share of the commonest confusion. Zero for a label and itself.
    double confusion(std::pair<int, int> labels) const;
};

Breakdown breakDown(const Project& project, const AgreementQuestion& question, const AgreementOptions& options = {},
                    const Progress& progress = unwatched);

} // namespace crivo
