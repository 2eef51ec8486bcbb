#pragma once

#include <string_view>

#include "db/records.h"

/// Finds whose words a post contains. The importers for platforms' files copy a tweet into its retweets, and a parent's
/// text into the title of a reply. They record the source in the post's extra columns.
namespace crivo::db {

inline constexpr std::string_view retweetColumn = "retweet_of";

/// The form in which authors are compared: "@Ana_B", "/u/ana\_b" and "ＡＮＡ_Ｂ" are one person.
std::string authorKey(std::string_view author);

/// The value of one of a post's extra columns. Empty if there is no such column.
std::string extraColumn(std::string_view extra, std::string_view name);

/// A post whose text appears in a row; it may be the row's own post. The id or the author is empty if unknown.
struct Origin {
    enum class Field { Own, Retweet, Title };
    Field field = Field::Own;
    std::string id;
    std::string author;
};
std::vector<Origin> originsOf(const PostView& post);

/// The extra columns, without those that describe the post that the title came from.
std::string withoutTitleOrigin(std::string_view extra);

/// The extra columns, with `prefix` added to the id of a retweeted post.
std::string withIdPrefix(std::string_view extra, std::string_view prefix);

} // namespace crivo::db
