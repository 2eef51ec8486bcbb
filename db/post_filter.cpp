#include "db/post_filter.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace crivo::db {

// Only numbers are formatted into this SQL, so injection is impossible.
std::vector<PostKey> filterPosts(const Connection& file, std::vector<PostKey> posts, const PostFilter& filter) {
    const std::string whose =
        filter.annotator ? fmt::format("annotator = {}", fmt::underlying(*filter.annotator)) : "1";
    const auto require = [&](bool wanted, std::string_view table, const std::string& condition) {
        const auto having = file.column<PostKey>(
            fmt::format("SELECT DISTINCT post FROM {} WHERE {} AND ({}) ORDER BY post", table, whose, condition));
        std::vector<PostKey> kept;
        if (wanted)
            std::ranges::set_intersection(posts, having, std::back_inserter(kept));
        else
            std::ranges::set_difference(posts, having, std::back_inserter(kept));
        posts = std::move(kept);
    };

    if (filter.state == State::None)
        require(false, "answers", "labels IS NOT NULL");
    else if (filter.state == State::Labelled)
        require(true, "answers", "labels IS NOT NULL");
    else if (filter.state)
        require(true, "tasks", fmt::format("state = {}", fmt::underlying(*filter.state)));
    else if (filter.touched)
        require(true, "tasks", fmt::format("state > {}", fmt::underlying(State::Open)));

    if (filter.noted)
        require(true, "notes JOIN payloads USING (change)", "1");
    if (!filter.anyOf.empty())
        require(true, "answers",
                fmt::format("dimension = {} AND (instr(labels, ',{},'))", filter.dimension,
                            fmt::join(filter.anyOf, ",') OR instr(labels, ',")));
    return posts;
}

} // namespace crivo::db
