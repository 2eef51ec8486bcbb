#include "db/columns.h"

#include <array>

#include <fmt/format.h>

namespace crivo::db {

void forEachValue(const Connection& file, PostField field, std::string_view name,
                  const std::function<void(std::string_view)>& visit) {
    constexpr std::array values{"thread", "author", "date", "nullif(extra, '') ->> ('$.' || json_quote(?1))"};
    const std::string sql =
        fmt::format("SELECT {} FROM posts WHERE ?1 NOTNULL ORDER BY key", values[fmt::underlying(field)]);
    for (Rows rows = file.query(sql, name); rows.next();)
        visit(rows.get<std::string_view>(0));
}

} // namespace crivo::db
