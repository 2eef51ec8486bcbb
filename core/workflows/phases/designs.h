#pragma once

#include "core/workflows/phases/phase.h"

namespace crivo {

/// A way to divide a phase's posts among its annotators, and what it would cost.
struct Design {
    std::size_t readers = 1; ///< For every post.
    bool extraReader = false;
    double hours = 0;

    /// Such as "2 readers + 1 on ties".
    QString title() const;
};

/// Such as “40 min” or “2.5 h”.
QString workTime(double hours);

/// How long a person takes over a post: their recent pace, or 20 seconds until they have one.
double hoursPerPost(const Project& project, MemberId annotator);

/// The share of posts on which the first two readers are tied, so far. It is a fifth until 30 posts have two.
double shareOfTies(const Project& project);

/// The usual designs that the plan has enough people for, and its own number of readers.
std::vector<Design> compareDesigns(const Project& project, const PhasePlan& plan, double tieShare);

/// Throws an Error that says what to change if the plan's annotators cannot fill its design.
void checkDesign(const Project& project, const PhasePlan& plan);

/// Drops or lowers what the plan's annotators cannot fill. It suits a plan that was copied from an earlier phase.
void fitDesign(const Project& project, PhasePlan& plan);

/// The groups that the project's members are in, sorted.
std::vector<std::string> annotatorGroups(const Project& project);

} // namespace crivo
