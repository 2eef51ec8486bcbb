#include "db/columns.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace crivo::db {
namespace {

constexpr std::array fieldColumns{"thread", "author", "date", "extra"};

/// Names and values are short, so a plain loop is quicker than the memchr() that std::find() would call.
const char* nextQuote(const char* from, const char* end) {
    return std::find_if(from, end, [](char letter) { return letter == '"'; });
}

} // namespace

void forEachValue(const Connection& file, PostField field, std::string_view name,
                  const std::function<void(std::string_view)>& visit) {
    const char* value = field == PostField::Extra ? "nullif(extra, '') ->> ('$.' || json_quote(?1))"
                                                  : fieldColumns[fmt::underlying(field)];
    const std::string sql = fmt::format("SELECT {} FROM posts WHERE ?1 NOTNULL ORDER BY key", value);
    for (Rows rows = file.query(sql, name); rows.next();)
        visit(rows.get<std::string_view>(0));
}

void forEachExtra(const Connection& file, std::optional<PostField> other,
                  const std::function<void(std::string_view, std::string_view)>& visit) {
    const std::string sql =
        fmt::format("SELECT extra, {} FROM posts ORDER BY key", other ? fieldColumns[fmt::underlying(*other)] : "''");
    for (Rows rows = file.query(sql); rows.next();)
        visit(rows.get<std::string_view>(0), other ? rows.get<std::string_view>(1) : "");
}

// With no escapes, the JSON is {"name":"value","name":"value"}, and each quote ends a name or a value.
bool splitExtra(std::string_view extra, std::span<const std::string> names, std::span<std::string_view> cells) {
    std::ranges::fill(cells, std::string_view());
    if (extra.contains('\\'))
        return false;
    std::size_t next = 0; // Columns are mostly asked for in the order in which they are stored.
    const char* const end = extra.data() + extra.size();
    for (const char* at = extra.data(); end - at > 1;) {
        const char* nameEnd = nextQuote(at + 2, end);
        if (at[1] != '"' || !std::string_view(nameEnd, end).starts_with("\":\""))
            return false;
        const char* valueEnd = nextQuote(nameEnd + 3, end);
        if (valueEnd == end)
            return false;
        const std::string_view name(at + 2, nameEnd);
        const std::size_t place =
            next < names.size() && names[next] == name ? next : std::ranges::find(names, name) - names.begin();
        if (place < names.size()) {
            cells[place] = {nameEnd + 3, valueEnd};
            next = place + 1;
        }
        at = valueEnd + 1;
    }
    return true;
}

} // namespace crivo::db
