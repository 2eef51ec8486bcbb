#pragma once

#include <QDeadlineTimer>
#include <functional>
#include <memory>

#include "core/base/error.h"
#include "core/llm/chat_protocol.h"
#include "core/llm/endpoint.h"

class QEventLoop;
class QNetworkAccessManager;

namespace crivo::llm {

struct ChatRequest {
    std::size_t number = 0; ///< For the caller, to tell the replies apart.
    Prompt prompt;
    bool failedBefore = false; ///< If it fails again, that says nothing about the server.
};

/// A blocking client. It contacts its endpoint alone, and only within ask(): it follows no redirect.
class ChatClient {
public:
    using Source = std::function<std::optional<ChatRequest>()>;
    using Sink = std::function<void(const ChatRequest&, const Reply&)>;

    explicit ChatClient(Endpoint endpoint);
    ~ChatClient();

    /// Sends requests until `next` has no more, and hands each reply to `take` as it comes. They go one at a time until
    /// the server has answered, and then several at once.
    ///
    /// A request is sent again after a time-out, a broken connection or a busy server, with other parameters if the
    /// server refuses one, and with more room if the reply is cut off. Throws an Error if no later request could
    /// succeed either. `heartbeat` is called now and then. All three are called on this thread, and may throw.
    void ask(const Source& next, const Sink& take, const std::function<void()>& heartbeat);

private:
    struct Exchange;
    struct Response;

    void send(Exchange& exchange, QEventLoop& loop);
    static std::optional<Response> receive(Exchange& exchange);
    bool triesAgain(Exchange& exchange, const Response& response);
    Reply conclude(const Exchange& exchange, const Response& response);
    QString complaint(const Response& response) const;

    Endpoint endpoint_;
    std::unique_ptr<QNetworkAccessManager> network_;
    Dialect dialect_;
    std::size_t room_ = 0; ///< The step of room for reasoning with which a request starts.
    bool answered_ = false;
    int parallel_;
    QDeadlineTimer pause_; ///< Until it has expired, nothing is sent.
    int failuresInARow_ = 0;
};

} // namespace crivo::llm
