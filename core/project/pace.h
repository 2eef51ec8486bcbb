#pragma once

#include "core/project/project.h"

namespace crivo {

/// How fast someone labels in the window. Imported labels have no pace.
struct Pace {
    double seconds = 0;   ///< The median time from one saved answer to the next.
    std::size_t gaps = 0; ///< How many such times it rests on.
};

/// Over the person's latest 500 answers. A gap of more than five minutes is a break, and is left out.
std::optional<Pace> paceOf(const Project& project, MemberId annotator);

/// The seconds that each person took over each post that they labelled in Crivo: the time from their previous saved
/// answer to their first for that post. A post that came after a break has none.
std::map<std::pair<PostKey, MemberId>, double> timesTaken(const Project& project);

} // namespace crivo
