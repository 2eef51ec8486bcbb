#pragma once

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

/// One occasion on which a post was given to someone.
struct Serving {
    PostKey post{};
    MemberId annotator{};
    Clock clock{};
    Reason reason = Reason::Explore;
    std::optional<double> probability;
    int phase = 0;
};

/// Oldest first. Leaves out posts that were sent back to be labelled again, or taken back before any work on them.
std::vector<Serving> readServings(const Connection& file);

/// Pool::selection of each phase whose audit was drawn from a narrowed pool.
std::map<int, std::string> readPhaseSelections(const Connection& file);

} // namespace crivo::db
