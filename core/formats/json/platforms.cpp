// The platforms whose posts need code to be put together, because their parts lie in several objects.

#include <algorithm>
#include <unordered_map>

#include "core/formats/columns/ids.h"
#include "core/formats/json/platform.h"
#include "core/formats/markup.h"

namespace crivo::formats {

namespace {

// X API v2. Its newer field names say "post" where the older say "tweet".

/// The objects that a page of results includes besides its tweets, by id.
class Included {
public:
    explicit Included(const Json& list) {
        for (const Json& item : list.items)
            byId_.emplace(item["id"].text, &item);
    }

    const Json& find(std::string_view id, const Json& otherwise) const {
        const auto found = byId_.find(id);
        return found == byId_.end() ? otherwise : *found->second;
    }

private:
    std::unordered_map<std::string_view, const Json*> byId_;
};

bool isTweet(const Json& value) {
    const bool threaded = value["conversation_id"] && value["author_id"];
    return value["id"] && value["text"] &&
           (threaded || value.firstOf({"edit_history_tweet_ids", "edit_history_post_ids", "referenced_tweets",
                                       "referenced_posts", "__twarc"}));
}

bool isXPage(const Json& value) {
    const Json& data = value["data"];
    if (!data)
        return value["errors"].isArray() ? !value.has("text") : value["meta"].has("result_count");
    const Json& first = data.isArray() ? data.front() : data;
    return isTweet(first) || (first["text"] && (value["includes"] || value["meta"].has("result_count")));
}

std::string fullText(const Json& tweet) {
    const Json& note = tweet.firstOf({"note_tweet", "note_post"});
    return unescaped((note["text"] ? note : tweet)["text"].text);
}

/// The user's name or, if the page does not give it, their id.
std::string_view authorOf(const Json& tweet, const Included& users) {
    const Json& name = users.find(tweet["author_id"].text, tweet["author"])["username"];
    return (name ? name : tweet["author_id"]).text;
}

/// The name in "RT @name: …".
std::string_view retweetedName(std::string_view text) {
    constexpr std::string_view opening = "RT @";
    return text.starts_with(opening) ? text.substr(opening.size(), text.find(':') - opening.size()) : "";
}

// When text is copied from another tweet, its origin goes into columns that erasure reads (db/provenance.h).
void readTweet(const Json& tweet, const Included& users, const Included& tweets, RowAssembler& row) {
    PlatformPost post{
        .id = tweet["id"].text, .thread = tweet["conversation_id"].text, .date = tweet["created_at"].text};
    post.text = row.keep(fullText(tweet));
    post.author = authorOf(tweet, users);
    row.set("retweet_of", "");
    for (const Json& reference : tweet.firstOf({"referenced_tweets", "referenced_posts"}).items) {
        // twarc2's flattened form has the other tweet in place of the reference.
        const Json& other = tweets.find(reference["id"].text, reference);
        if (reference["type"].text == "replied_to") {
            post.parent = reference["id"].text;
            post.title = row.keep(fullText(other)); // It is context, not a post of the corpus.
            if (!post.title.empty())
                row.set("parent_author", authorOf(other, users));
        } else if (reference["type"].text == "retweeted" || reference["type"].text == "reposted") {
            const std::string_view name = retweetedName(tweet["text"].text);
            row.set("retweet_of", reference["id"].text);
            row.set("retweet_author", name.empty() ? authorOf(other, users) : name);
            if (other["text"])
                post.text = row.keep(fullText(other)); // A retweet's own text is cut short.
        }
    }
    sendPost(row, post, tweet, {"conversation_id", "created_at", "edit_history_tweet_ids", "edit_history_post_ids"});
}

void readX(const Json& value, RowAssembler& row) {
    const Included users(value["includes"]["users"]);
    const Included tweets(value["includes"].firstOf({"tweets", "posts"}));
    const Json& data = value.has("text") ? value : value["data"];
    if (data.isObject())
        readTweet(data, users, tweets, row);
    else if (data.items.empty())
        row.skip(Message::tr("parts of the file with no posts"));
    else
        for (const Json& tweet : data.items)
            readTweet(tweet, users, tweets, row);
}

// YouTube

bool isYouTube(const Json& value) {
    const Json& snippet = (value["items"].isArray() ? value["items"].front() : value)["snippet"];
    return value["kind"].text.starts_with("youtube#comment") ||
           snippet.firstOf({"topLevelComment", "textOriginal", "textDisplay"});
}

void readYouTubeComment(const Json& comment, std::string_view video, RowAssembler& row) {
    const Json& snippet = comment["snippet"];
    sendPost(row,
             {.id = comment["id"].text,
              .text = snippet.firstOf({"textOriginal", "textDisplay"}).text,
              .parent = snippet["parentId"].text,
              .thread = video.empty() ? snippet["videoId"].text : video,
              .author = snippet["authorDisplayName"].text,
              .date = snippet["publishedAt"].text},
             snippet, {"textOriginal", "textDisplay", "parentId", "videoId", "authorDisplayName", "publishedAt"});
}

void readYouTube(const Json& value, RowAssembler& row) {
    if (value.has("items")) {
        for (const Json& item : value["items"].items)
            readYouTube(item, row);
        return;
    }
    const Json& snippet = value["snippet"];
    readYouTubeComment(snippet["topLevelComment"] ? snippet["topLevelComment"] : value, snippet["videoId"].text, row);
    for (const Json& reply : value["replies"]["comments"].items)
        readYouTubeComment(reply, snippet["videoId"].text, row);
}

bool isYtDlp(const Json& value) {
    const Json& first = value["comments"].front();
    return value["id"] && !value.has("text") && (value["extractor"] || (first["text"] && first["parent"]));
}

void readYtDlp(const Json& video, RowAssembler& row) {
    for (const Json& entry : video["entries"].items) // A playlist
        readYtDlp(entry, row);
    if (video["comments"].items.empty() && !video["entries"])
        row.skip(Message::tr("videos with no comments"));
    const std::string_view thread = video["id"].text;
    const std::string_view title = video["title"].text;
    for (const Json& comment : video["comments"].items) {
        const std::string_view parent = comment["parent"].text;
        if (const Json& uploader = video.firstOf({"uploader_id", "uploader"})) // Reddit's name for a title's author
            row.set("link_author", uploader.text);
        sendPost(row,
                 {comment["id"].text, comment["text"].text, parent == "root" ? "" : parent, thread, title,
                  comment["author"].text, comment["timestamp"].text},
                 comment, {"timestamp"});
    }
}

// Reddit

bool isReddit(const Json& value) {
    const bool comment = value.has("body") && value.firstOf({"link_id", "parent_id"}).text.substr(0, 3).ends_with('_');
    return comment || (value.has("selftext") && value.has("title")) ||
           (value["kind"].text == "Listing" && value["data"]["children"]);
}

void readRedditPost(const Json& thing, RowAssembler& row) {
    const bool submission = thing.has("selftext");
    const std::string_view text = thing.firstOf({"body", "selftext", "title"}).text;
    if (text == "[deleted]" || text == "[removed]") {
        row.skip(Message::tr("posts that had been deleted"));
        return;
    }
    const std::string_view author = thing["author"].text;
    sendPost(
        row,
        {thing["id"].text, row.keep(unescaped(text)), redditId("t1_", thing["parent_id"].text).value_or(""),
         submission ? thing["id"].text : redditId("t3_", thing.firstOf({"link_id", "parent_id"}).text).value_or(""),
         row.keep(unescaped(thing.firstOf({"title", "link_title"}).text)), author == "[deleted]" ? "" : author,
         thing["created_utc"].text},
        thing,
        {"body", "body_html", "selftext", "selftext_html", "parent_id", "link_id", "link_title", "created_utc",
         "replies"});
}

/// Reddit's dumps hold the objects directly. Its API wraps each object with its kind, and nests replies in listings.
void readReddit(const Json& value, RowAssembler& row) {
    const std::string_view kind = value["kind"].text;
    const Json& thing = value["data"].isObject() ? value["data"] : value;
    if (kind == "more")
        row.skip(Message::tr("links to comments that are not in the file"));
    else if (kind != "Listing")
        readRedditPost(thing, row);
    for (const Json& child : (kind == "Listing" ? thing : thing["replies"]["data"])["children"].items)
        if (child.isObject())
            readReddit(child, row);
}

} // namespace

const Shape shapes::xApi{QT_TRANSLATE_NOOP("Message", "X API v2"),
                         [](const Json& value, const Columns&) { return isTweet(value) || isXPage(value); }, readX};
const Shape shapes::youTubeApi{QT_TRANSLATE_NOOP("Message", "YouTube API"),
                               [](const Json& value, const Columns&) { return isYouTube(value); }, readYouTube};
const Shape shapes::ytDlp{QT_TRANSLATE_NOOP("Message", "yt-dlp"),
                          [](const Json& value, const Columns&) { return isYtDlp(value); }, readYtDlp};
const Shape shapes::reddit{QT_TRANSLATE_NOOP("Message", "Reddit"),
                           [](const Json& value, const Columns&) { return isReddit(value); }, readReddit};

} // namespace crivo::formats
