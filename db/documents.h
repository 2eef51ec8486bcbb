#pragma once

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

/// What the latest Shelve put under a name.
struct Document {
    std::string name;
    std::string content;
    ChangeKey change{}; ///< For its payload.
    Clock clock{};
};

/// By name.
std::vector<Document> readShelf(const Connection& file, std::string_view shelf);
std::optional<Document> readDocument(const Connection& file, std::string_view shelf, std::string_view name);

} // namespace crivo::db
