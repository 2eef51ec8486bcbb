#pragma once

#include <QString>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/json_node.h"

// The bodies of the chat API's requests and responses, and the ways in which servers differ in them.

namespace crivo::llm {

struct Prompt {
    std::string instructions;
    std::string post;     ///< It is passed as a JSON string, in a message of its own.
    std::string format;   ///< The JSON Schema of the reply.
    int longestReply = 0; ///< In tokens, without any reasoning.
    std::string parent;   ///< The post that it replies to, if that goes with it.
};

/// What became of a prompt. The reply cache stores these numbers.
enum class Outcome {
    Answered = 0,
    Unusable = 1, ///< The reply is not what was asked for, such as a label outside the scheme.
    Refused = 2,  ///< By the model or a content filter.
    CutOff = 3,
    Rejected = 4, ///< By the server, as it does with a post that is too long for the model.
    TimedOut = 5,
};

struct Reply {
    Outcome outcome = Outcome::Answered;
    std::string content; ///< Without the model's reasoning.
};

/// A post as a JSON object, in which nothing can pass for a mark of a chat template.
std::string asData(std::string_view post, std::string_view parent = {});

/// The parameters that a server accepts. Nothing tells them in advance, so they are learned from its complaints.
struct Dialect {
    enum class Format { Schema, AnyObject, None };

    bool limitsCompletion = false; ///< It wants max_completion_tokens in place of max_tokens.
    bool takesTemperature = true;
    Format format = Format::Schema;

    /// `reasoning` is how many tokens the model may spend before its reply.
    QByteArray bodyOf(const Prompt& prompt, const QString& model, int reasoning) const;

    /// The dialect without the parameter that the body of an error complains of. Nothing if it names none.
    std::optional<Dialect> avoiding(const JsonNode& error) const;

    bool operator==(const Dialect&) const = default;
};

/// Nothing if the response is neither a chat reply nor the refusal of a content filter.
std::optional<Reply> replyIn(int status, const JsonNode& body);

/// What the body of an error says. It may be empty.
QString complaintIn(const JsonNode& body);

} // namespace crivo::llm
