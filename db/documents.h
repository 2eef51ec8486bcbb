#pragma once

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

/// What the latest StoreDocument put under a name.
struct Document {
    std::string name;
    std::string content;
    ChangeKey change{}; ///< For its payload.
    Clock clock{};
};

/// By name.
std::vector<Document> readCollection(const Connection& file, std::string_view shelf);
std::optional<Document> readDocument(const Connection& file, std::string_view shelf, std::string_view name);

} // namespace crivo::db
