#pragma once

#include <string_view>

#include "db/records.h"

/// Whose words a post holds. The readers of platforms' files copy a tweet into its retweets, and a parent's text into
/// the title of a reply. They say where it came from in the post's other columns.
namespace crivo::db {

inline constexpr std::string_view retweetColumn = "retweet_of";

/// The form in which authors are compared: "@Ana_B", "/u/ana\_b" and "ＡＮＡ_Ｂ" are one person.
std::string authorKey(std::string_view author);

/// One of a post's other columns. Empty if it has none of that name.
std::string extraColumn(std::string_view extra, std::string_view name);

/// A post whose words are in a row, which may be the row's own. Either part may be unknown, and so empty.
struct Origin {
    enum class Field { Own, Retweet, Title };
    Field field = Field::Own;
    std::string id;
    std::string author;
};
std::vector<Origin> originsOf(const PostView& post);

/// Other columns, less those that describe the post which the title came from.
std::string withoutTitleOrigin(std::string_view extra);

/// Other columns, with a prefix for the id of a retweeted post.
std::string withIdPrefix(std::string_view extra, std::string_view prefix);

} // namespace crivo::db
