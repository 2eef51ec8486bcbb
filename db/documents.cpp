#include "db/documents.h"

namespace crivo::db {
namespace {

const std::string selectDocuments =
    "SELECT name, content, change, clock FROM documents WHERE content <> '' AND shelf = ? ";

Document documentIn(const Rows& row) {
    return {row.get<std::string>(0), row.get<std::string>(1), row.get<ChangeKey>(2), row.get<Clock>(3)};
}

} // namespace

std::vector<Document> readCollection(const Connection& file, std::string_view collection) {
    std::vector<Document> documents;
    for (Rows rows = file.query(selectDocuments + "ORDER BY name", collection); rows.next();)
        documents.push_back(documentIn(rows));
    return documents;
}

std::optional<Document> readDocument(const Connection& file, std::string_view collection, std::string_view name) {
    Rows rows = file.query(selectDocuments + "AND name = ?", collection, name);
    return rows.next() ? std::optional(documentIn(rows)) : std::nullopt;
}

} // namespace crivo::db
