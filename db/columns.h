#pragma once

#include <functional>

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

enum class PostField { Thread, Author, Date, Extra };

/// Visits one field of every post, in the order of import. For PostField::Extra it is the imported column `name`.
void forEachValue(const Connection& file, PostField field, std::string_view name,
                  const std::function<void(std::string_view)>& visit);

} // namespace crivo::db
