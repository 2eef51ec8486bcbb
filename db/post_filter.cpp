#include "db/post_filter.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace crivo::db {

// Only numbers go into this SQL.
std::vector<PostKey> filterPosts(const Connection& file, const PostFilter& filter) {
    const std::string whose =
        filter.annotator ? fmt::format("annotator = {}", fmt::underlying(*filter.annotator)) : "1";
    std::string sql = "SELECT key FROM posts WHERE 1";
    const auto require = [&](std::string_view test, std::string_view table, const std::string& condition) {
        sql += fmt::format(" AND key {} (SELECT post FROM {} WHERE {} AND ({}))", test, table, whose, condition);
    };

    if (filter.state == State::None)
        require("NOT IN", "answers", "labels IS NOT NULL");
    else if (filter.state == State::Labelled)
        require("IN", "answers", "labels IS NOT NULL");
    else if (filter.state)
        require("IN", "tasks", fmt::format("state = {}", fmt::underlying(*filter.state)));
    else if (filter.touched)
        require("IN", "tasks", fmt::format("state > {}", fmt::underlying(State::Open)));

    if (filter.noted)
        require("IN", "notes JOIN payloads USING (change)", "1");
    if (!filter.anyOf.empty())
        require("IN", "answers",
                fmt::format("dimension = {} AND (instr(labels, ',{},'))", filter.dimension,
                            fmt::join(filter.anyOf, ",') OR instr(labels, ',")));
    return file.column<PostKey>(sql + " ORDER BY key");
}

} // namespace crivo::db
