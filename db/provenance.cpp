#include "db/provenance.h"

#include <QString>
#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

namespace crivo::db {
namespace {

using Json = nlohmann::ordered_json;

/// Reddit's links spell out the thread's title. db/server/erasure.sql has the same list.
constexpr std::array titleOriginColumns{
    "parent_author", "in_reply_to_user_id", "link_author", "link_permalink", "link_url", "permalink"};

/// Where a column's value starts, at its opening quote. An erasure calls this for every post, so it avoids parsing the
/// JSON.
std::size_t findValue(std::string_view extra, std::string_view name) {
    for (std::size_t at = extra.find(name); at != std::string_view::npos; at = extra.find(name, at + 1)) {
        const std::string_view before = at < 2 ? "" : extra.substr(at - 2, 2);
        if ((before == "{\"" || before == ",\"") && extra.substr(at + name.size()).starts_with("\":\""))
            return at + name.size() + 2;
    }
    return std::string_view::npos;
}

/// The name in "RT @name: …".
std::string_view retweetedName(std::string_view text) {
    constexpr std::string_view opening = "RT @";
    const std::size_t end = text.starts_with(opening) ? text.find_first_of(": ", opening.size()) : text.size();
    return end < text.size() && text[end] == ':' ? text.substr(opening.size(), end - opening.size()) : "";
}

std::string dump(const Json& columns) {
    return columns.empty() ? "" : columns.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

std::string authorKey(std::string_view author) {
    QString key = QString::fromUtf8(author).normalized(QString::NormalizationForm_KC);
    key.removeIf([](QChar each) { return each == u'\\' || each.category() == QChar::Other_Format; });
    key = key.simplified().toCaseFolded();
    for (const QLatin1StringView sign :
         {QLatin1StringView("@"), QLatin1StringView("/"), QLatin1StringView("u/"), QLatin1StringView("user/")})
        if (key.startsWith(sign) && key.size() > sign.size())
            key.remove(0, sign.size());
    return key.toStdString();
}

std::string extraColumn(std::string_view extra, std::string_view name) {
    const std::size_t start = findValue(extra, name);
    if (start == std::string_view::npos)
        return {};
    const std::size_t end = extra.find_first_of("\"\\", start + 1);
    if (end != std::string_view::npos && extra[end] == '"')
        return std::string(extra.substr(start + 1, end - start - 1));
    const Json columns = Json::parse(extra, nullptr, false);
    const auto value = columns.find(name);
    return value != columns.end() && value->is_string() ? value->get<std::string>() : "";
}

std::vector<Origin> originsOf(const PostView& post) {
    std::vector<Origin> origins{{Origin::Field::Own, std::string(post.id), std::string(post.author)}};
    Origin retweeted{Origin::Field::Retweet, extraColumn(post.extra, retweetColumn),
                     extraColumn(post.extra, "retweet_author")};
    if (retweeted.author.empty())
        retweeted.author = retweetedName(post.text);
    if (!retweeted.id.empty() || !retweeted.author.empty())
        origins.push_back(std::move(retweeted));
    if (!post.title.empty()) {
        origins.push_back({Origin::Field::Title, std::string(post.parent), extraColumn(post.extra, "parent_author")});
        origins.push_back({Origin::Field::Title, std::string(post.thread), extraColumn(post.extra, "link_author")});
    }
    return origins;
}

std::string withoutTitleOrigin(std::string_view extra) {
    Json columns = Json::parse(extra, nullptr, false);
    if (!columns.is_object())
        return std::string(extra);
    for (const char* name : titleOriginColumns)
        columns.erase(name);
    return dump(columns);
}

std::string withIdPrefix(std::string_view extra, std::string_view prefix) {
    std::string columns(extra);
    const std::size_t start = prefix.empty() ? std::string_view::npos : findValue(extra, retweetColumn);
    if (start != std::string_view::npos) {
        const std::string quoted = dump(Json(prefix));
        columns.insert(start + 1, quoted, 1, quoted.size() - 2);
    }
    return columns;
}

} // namespace crivo::db
