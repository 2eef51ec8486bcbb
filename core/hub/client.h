#pragma once

#include <QHttpHeaders>
#include <QNetworkAccessManager>
#include <cstdint>
#include <functional>

#include "core/hub/hub.h"

namespace crivo::hub {

struct Response {
    int status = 0;
    QHttpHeaders headers;
    QString failure; ///< Why the request broke off. Empty if the server finished its answer, whatever the status.

    bool succeeded() const { return failure.isEmpty() && status / 100 == 2; }
};

/// Where the hub serves a file of the plan's commit.
QString addressOf(const Plan& plan, const QString& path);

/// Blocking HTTP to the hub and to wherever it redirects. It tries a busy server again, after as long as that asks.
class Client {
public:
    /// Throws Error if the settings forbid the network. `heartbeat` is called while it waits, and may throw to give up.
    Client(Settings settings, std::function<void()> heartbeat);

    /// Sends a HEAD request. Follows redirects within the hub only, because a large file's metadata is in the redirect
    /// to its storage.
    Response head(const QString& path);

    /// Receives the next bytes of a successful response, with its status. It returns whether it wants more, and
    /// may throw to abort the request.
    using Sink = std::function<bool(int status, const QByteArray& bytes)>;

    /// Asks for the bytes from `offset` on. A server that sends them all instead answers 200, and not 206.
    Response get(const QString& path, std::int64_t offset, const Sink& sink);

    /// Explains a response that is of no use.
    Error refusal(const Response& response, const Plan& plan) const;

private:
    Response persist(const QString& path, std::int64_t offset, const Sink& sink);
    Response follow(const QString& path, std::int64_t offset, const Sink& sink);
    Response exchange(const QUrl& url, std::int64_t offset, const Sink& sink);
    bool isHub(const QUrl& url) const;

    Settings settings_;
    std::function<void()> heartbeat_;
    QNetworkAccessManager network_;
};

} // namespace crivo::hub
