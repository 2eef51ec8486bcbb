#pragma once

#include <functional>
#include <optional>
#include <span>

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

enum class PostField { Thread, Author, Date, Extra };

/// Visits one field of every post, in the order of import. For PostField::Extra it is the imported column `name`.
void forEachValue(const Connection& file, PostField field, std::string_view name,
                  const std::function<void(std::string_view)>& visit);

/// Visits every post's imported columns, as the JSON that is stored, in the order of import. With them comes one other
/// field, if it is asked for, which saves a second pass over the posts.
void forEachExtra(const Connection& file, std::optional<PostField> other,
                  const std::function<void(std::string_view extra, std::string_view other)>& visit);

/// Finds several imported columns in one pass over a post's JSON, and leaves the cells of those that it lacks empty.
/// Returns false if the JSON needs a real parser, such as extraColumn().
bool splitExtra(std::string_view extra, std::span<const std::string> names, std::span<std::string_view> cells);

} // namespace crivo::db
