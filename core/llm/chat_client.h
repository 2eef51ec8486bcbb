#pragma once

#include <QUrl>
#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "core/base/error.h"

class QNetworkAccessManager;

namespace crivo::llm {

/// The environment variable that holds the key, for servers that want one.
inline constexpr const char* keyVariable = "CRIVO_LLM_KEY";

inline constexpr std::chrono::seconds usualTimeout{120};

/// A model on a server of the OpenAI-style chat API. There is no default.
struct Endpoint {
    QUrl address; ///< What comes before /chat/completions.
    QString model;
    std::chrono::milliseconds timeout = usualTimeout;               ///< For one reply.
    std::chrono::milliseconds firstPause = std::chrono::seconds(1); ///< Before trying again. It doubles each time.

    /// Whether posts would cross a network unencrypted.
    bool exposed() const;

    /// The host and port of the proxy that posts would go through. Empty if there is none.
    QString proxy() const;
};

/// Tidies an address as people type it. Throws Error unless it is HTTP or HTTPS and free of passwords and keys.
QUrl checkedAddress(const QString& typed);

struct Prompt {
    std::string instructions;
    std::string post;     ///< It is passed as a JSON string, in a message of its own.
    std::string format;   ///< The JSON Schema of the reply.
    int longestReply = 0; ///< In tokens.
};

/// What became of a prompt.
enum class Outcome {
    Answered,
    Unusable, ///< The reply is not what was asked for, such as a label outside the scheme.
    Refused,  ///< By the model or its content filter.
    CutOff,
    Rejected, ///< By the server, as it does with a post that is too long for the model.
    TimedOut,
};

struct Reply {
    Outcome outcome = Outcome::Answered;
    std::string content; ///< Empty unless it is an answer.
};

/// A blocking client. It contacts its endpoint alone, and only within ask(): it follows no redirect.
class ChatClient {
public:
    explicit ChatClient(Endpoint endpoint);
    ~ChatClient();

    /// Tries again after a time-out, a broken connection or a busy server, for as long as Retry-After says. Throws an
    /// Error if no later prompt could succeed either. `heartbeat` is called now and then, and may throw to give up.
    Reply ask(const Prompt& prompt, const std::function<void()>& heartbeat);

private:
    struct Response;

    Response exchange(const QByteArray& body, const std::function<void()>& heartbeat);
    Reply conclude(const Response& response);
    QString complaint(const Response& response) const;

    Endpoint endpoint_;
    std::unique_ptr<QNetworkAccessManager> network_;
    int failuresInARow_ = 0;
};

} // namespace crivo::llm
