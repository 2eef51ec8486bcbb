#pragma once

#include "core/project/project.h"

namespace crivo {

/// How often someone's answer matched another.
struct Matches {
    std::int64_t of = 0;
    std::vector<PostKey> missed;

    std::int64_t matched() const { return of - std::ssize(missed); }
    std::optional<double> share() const;

    /// As in "90% of 120", or a dash.
    QString words() const;
};

/// How one person labels one dimension.
struct Profile {
    Member member;
    std::int64_t answers = 0;
    std::int64_t blind = 0;
    std::vector<double> labelShares;
    /// For each post, from paceOf().
    std::optional<double> seconds;
    Matches withGold;    ///< Against the ruling, or gold as it would be without their own vote.
    Matches suggestions; ///< Against the suggestion that they were shown.
    Matches checks;
    Matches practice;                   ///< By their answer before the feedback.
    std::int64_t goldChecksWaiting = 0; ///< Checks and practice posts that they have yet to answer.
};

/// In the order of the roster.
std::vector<Profile> profiles(const Project& project, std::size_t dimension);

} // namespace crivo
