#pragma once

#include "db/sqlite.h"

namespace crivo::db {

/// A row of one file's change log. A file that has the same row is that file, or a copy of it, at that time or later.
struct LogPosition {
    std::int64_t key = 0; ///< The number of changes up to here.
    std::int64_t device = 0;
    std::int64_t sequence = 0;

    bool operator==(const LogPosition&) const = default;
};

/// The position of the last change, passing over those of one kind. All zero if there is none.
LogPosition lastPosition(const Connection& file, std::string_view exceptKind = {});

bool hasReached(const Connection& file, const LogPosition& position);

} // namespace crivo::db
