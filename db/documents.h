#pragma once

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

/// The latest version of a document, as set by StoreDocument.
struct Document {
    std::string name;
    std::string content;
    ChangeKey change{}; ///< The change whose payload holds the document's large data.
    Clock clock{};
};

/// The documents of a collection, sorted by name.
std::vector<Document> readCollection(const Connection& file, std::string_view collection);
std::optional<Document> readDocument(const Connection& file, std::string_view collection, std::string_view name);

} // namespace crivo::db
