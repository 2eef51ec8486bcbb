#include "core/llm/chat_protocol.h"

#include <QRegularExpression>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace crivo::llm {
namespace {

using Json = nlohmann::ordered_json;

std::string dump(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// The content is a string, or a list of parts. Some servers leave the model's reasoning in front of the reply.
std::string contentOf(const JsonNode& message) {
    QString content = message["content"].toString();
    for (const JsonNode& part : message["content"].elements())
        if (part["type"].toString() == "text")
            content += part["text"].toString();
    const QString end = "</think>";
    if (content.contains(end) && !content.trimmed().startsWith('{'))
        return content.section(end, 1).toStdString();
    return content.trimmed().startsWith("<think>") ? "" : content.toStdString();
}

} // namespace

// Servers read marks such as <|im_end|> and [/INST] as the end of a message, even within one. JSON can spell them
// otherwise.
std::string asData(std::string_view post, std::string_view parent) {
    Json object;
    if (!parent.empty())
        object["parent"] = parent;
    object["post"] = post;
    std::string data;
    for (const char byte : dump(object))
        data += byte == '<' || byte == '[' ? fmt::format("\\u{:04x}", int{byte}) : std::string(1, byte);
    return data;
}

QByteArray Dialect::bodyOf(const Prompt& prompt, const QString& model, int reasoning) const {
    Json body{{"model", model.toStdString()},
              {"messages",
               {{{"role", "system"}, {"content", prompt.instructions}},
                {{"role", "user"}, {"content", asData(prompt.post, prompt.parent)}}}},
              {limitsCompletion ? "max_completion_tokens" : "max_tokens", prompt.longestReply + reasoning}};
    if (takesTemperature)
        body["temperature"] = 0;
    if (format != Format::None)
        body["response_format"]["type"] = format == Format::Schema ? "json_schema" : "json_object";
    if (format == Format::Schema)
        body["response_format"]["json_schema"] = {
            {"name", "answer"}, {"strict", true}, {"schema", Json::parse(prompt.format)}};
    return QByteArray::fromStdString(dump(body));
}

std::optional<Dialect> Dialect::avoiding(const JsonNode& error) const {
    // A post that is too long draws complaints that name max_tokens too.
    static const QRegularExpression unsupported("unsupported|not support|deprecated|unrecognized");
    const QString words =
        (complaintIn(error) + ' ' + error["error"]["param"].toString() + ' ' + error["error"]["code"].toString())
            .toLower();
    const bool ofLimit = words.contains(unsupported) && words.contains("max_tokens");
    Dialect other = *this;
    if (ofLimit && !limitsCompletion)
        other.limitsCompletion = true;
    else if (ofLimit || words.contains("temperature"))
        other.takesTemperature = false; // The models that refuse the one mostly refuse the other.
    else if (words.contains("response_format") || words.contains("json_schema"))
        other.format = format == Format::Schema ? Format::AnyObject : Format::None;
    return other == *this ? std::nullopt : std::optional(other);
}

std::optional<Reply> replyIn(int status, const JsonNode& body) {
    static const QStringList filtered = {"content_filter", "content_policy_violation", "invalid_prompt"};
    if (status == 400 && filtered.contains(body["error"]["code"].toString()))
        return Reply{Outcome::Refused};
    const JsonNode choice = body["choices"][0];
    const QString finish = choice["finish_reason"].toString();
    if (status != 200 || (!choice.contains("message") && finish != "content_filter"))
        return std::nullopt;
    if (finish == "content_filter" || !choice["message"]["refusal"].toString().isEmpty())
        return Reply{Outcome::Refused};
    return Reply{finish == "length" ? Outcome::CutOff : Outcome::Answered, contentOf(choice["message"])};
}

QString complaintIn(const JsonNode& body) {
    return body["error"]["message"].toString(body["error"].toString(body["message"].toString())).simplified().left(300);
}

} // namespace crivo::llm
