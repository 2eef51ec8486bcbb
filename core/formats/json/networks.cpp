// The platforms whose posts can be described by where each part is, and the two that need a little more.

#include <fmt/format.h>

#include "core/formats/json/platform.h"

namespace crivo::formats {

namespace {

// Zeeschuimer saves what a platform's own web page received, each item as `data` in an envelope.

const Platform xVersion1{
    .name = QT_TRANSLATE_NOOP("Message", "X API v1.1"),
    .marks = {"id_str", "user.screen_name"},
    .within = {"statuses", "results"},
    .signs = {"limit.track", "delete.status.id_str", "search_metadata.max_id_str"},
    .id = {"id_str"},
    .text = {"extended_tweet.full_text", "full_text", "text"},
    .parent = {"in_reply_to_status_id_str", "in_reply_to_status_id"},
    .author = {"user.screen_name"},
    .date = {"created_at"},
    .original = {"retweeted_status"},
    .textForm = Platform::Text::Escaped,
};

const Platform xWebPage{
    .name = QT_TRANSLATE_NOOP("Message", "Zeeschuimer (X)"),
    .marks = {"legacy.full_text"},
    .within = {"data", "tweet"},
    .signs = {"data.rest_id", "data.legacy.id_str"},
    .id = {"rest_id", "legacy.id_str"},
    .text = {"note_tweet.note_tweet_results.result.text", "legacy.full_text"},
    .parent = {"legacy.in_reply_to_status_id_str"},
    .thread = {"legacy.conversation_id_str"},
    .author = {"core.user_results.result.core.screen_name", "core.user_results.result.legacy.screen_name",
               "user.screen_name", "legacy.user_id_str"},
    .date = {"legacy.created_at"},
    .original = {"legacy.retweeted_status_result.result.tweet", "legacy.retweeted_status_result.result"},
    .textForm = Platform::Text::Escaped,
};

const Platform tikTokComment{
    .name = QT_TRANSLATE_NOOP("Message", "TikTok Research API"),
    .marks = {"video_id", "parent_comment_id", "text"},
    .within = {"data", "comments"},
    .id = {"id"},
    .text = {"text"},
    .parent = {"parent_comment_id"},
    .thread = {"video_id"},
    .date = {"create_time"},
    .threadsAreVideos = true,
};

const Platform tikTokVideo{
    .name = QT_TRANSLATE_NOOP("Message", "TikTok Research API"),
    .marks = {"video_description", "id"},
    .within = {"data", "videos"},
    .id = {"id"},
    .text = {"video_description"},
    .thread = {"id"},
    .author = {"username"},
    .date = {"create_time"},
};

const Platform tikTokWebComment{
    .name = QT_TRANSLATE_NOOP("Message", "Zeeschuimer (TikTok)"),
    .marks = {"cid", "aweme_id"},
    .within = {"data", "comments"},
    .id = {"cid"},
    .text = {"text"},
    .parent = {"reply_id"},
    .thread = {"aweme_id"},
    .author = {"user.unique_id", "user.uid"},
    .date = {"create_time"},
    .threadsAreVideos = true,
};

const Platform tikTokWebVideo{
    .name = QT_TRANSLATE_NOOP("Message", "Zeeschuimer (TikTok)"),
    .marks = {"id", "desc", "createTime"},
    .within = {"data", "itemList"},
    .id = {"id"},
    .text = {"desc"},
    .thread = {"id"},
    .author = {"author.uniqueId", "author"},
    .date = {"createTime"},
};

const Platform mastodonStatus{
    .name = QT_TRANSLATE_NOOP("Message", "Mastodon"),
    .marks = {"id", "content", "account.acct"},
    .within = {"statuses", "ancestors", "descendants", "data"},
    .id = {"id"},
    .text = {"content"},
    .parent = {"in_reply_to_id"},
    .author = {"account.acct"},
    .date = {"created_at"},
    .original = {"reblog"},
    .textForm = Platform::Text::Html,
};

const Platform blueskyView{
    .name = QT_TRANSLATE_NOOP("Message", "Bluesky"),
    .marks = {"uri", "record.text"},
    .within = {"posts", "feed", "thread", "parent", "post", "replies"},
    .id = {"uri"},
    .text = {"record.text"},
    .parent = {"record.reply.parent.uri"},
    .thread = {"record.reply.root.uri", "uri"},
    .author = {"author.handle", "author.did"},
    .date = {"record.createdAt", "record.created_at"},
};

const Platform blueskyEvent{
    .name = QT_TRANSLATE_NOOP("Message", "Bluesky Jetstream"),
    .marks = {"did", "commit.rkey", "commit.record.text"},
    .signs = {"commit.rkey", "identity.did", "account.did"},
    .text = {"commit.record.text"},
    .parent = {"commit.record.reply.parent.uri"},
    .thread = {"commit.record.reply.root.uri"},
    .author = {"did"},
    .date = {"commit.record.createdAt"},
    .makeId =
        [](const Json& event) {
            return fmt::format("at://{}/{}/{}", event["did"].text, event["commit"]["collection"].text,
                               event["commit"]["rkey"].text);
        },
};

// Zeeschuimer, for any other platform. The envelope's own `id` only counts the items.

void readZeeschuimer(const Json& envelope, RowAssembler& row) {
    row.set("id", envelope["item_id"]);
    row.setMembers(envelope["data"]);
    row.send();
}

// Telegram Desktop exports one chat, or lists of chats.

bool isTelegram(const Json& value) {
    const Json& first = value["messages"].front();
    if (value.has("type") && value["id"] && first["type"] && first["date"] && first.has("text"))
        return true;
    return value["list"].front()["messages"].isArray() || value.at("chats.list").isArray() ||
           value.at("left_chats.list").isArray();
}

/// A formatted text is a list of pieces: strings, and objects with a style.
std::string telegramText(const Json& text) {
    std::string whole(text.text);
    for (const Json& piece : text.items)
        whole += piece.isObject() ? piece["text"].text : piece.text;
    return whole;
}

void readTelegram(const Json& chat, RowAssembler& row) {
    for (const char* path : {"list", "chats.list", "left_chats.list"})
        for (const Json& listed : chat.at(path).items)
            readTelegram(listed, row);
    // Each chat numbers its messages from 1.
    const auto idOf = [&](const Json& number) {
        return number ? row.keep(fmt::format("{}/{}", chat["id"].text, number.text)) : std::string_view();
    };
    for (const Json& message : chat["messages"].items) {
        if (message["type"].text == "service") {
            row.skip(Message::tr("service messages, such as that someone has joined"));
            continue;
        }
        if (message["forwarded_from"]) // Erasure reads this column (db/provenance.h).
            row.set("retweet_author", message["forwarded_from"]);
        sendPost(row,
                 {idOf(message["id"]), row.keep(telegramText(message["text"])),
                  message["reply_to_peer_id"] ? "" : idOf(message["reply_to_message_id"]), chat["id"].text,
                  chat["name"].text, message.firstOf({"from", "from_id"}).text,
                  message.firstOf({"date_unixtime", "date"}).text},
                 message, {"type", "from", "date_unixtime", "reply_to_message_id", "forwarded_from"});
    }
}

} // namespace

std::span<const Shape> shapes::networks() {
    static const std::vector<Shape> all{
        shapeFor<xVersion1>(),
        shapeFor<xWebPage>(),
        shapeFor<tikTokComment>(),
        shapeFor<tikTokVideo>(),
        shapeFor<tikTokWebComment>(),
        shapeFor<tikTokWebVideo>(),
        shapeFor<mastodonStatus>(),
        shapeFor<blueskyView>(),
        shapeFor<blueskyEvent>(),
        {QT_TRANSLATE_NOOP("Message", "Telegram"), [](const Json& value, const Columns&) { return isTelegram(value); },
         readTelegram},
        {QT_TRANSLATE_NOOP("Message", "Zeeschuimer"),
         [](const Json& value, const Columns&) {
             return value["item_id"] && value["source_platform"] && value["data"];
         },
         readZeeschuimer},
    };
    return all;
}

} // namespace crivo::formats
