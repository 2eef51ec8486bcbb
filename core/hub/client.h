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

/// Blocking HTTP to the hub and to wherever it redirects.
class Client {
public:
    /// Throws Error if the settings forbid the network.
    explicit Client(Settings settings);

    /// Sends a HEAD request. Follows redirects within the hub only, because a large file's metadata is in the redirect
    /// to its storage.
    Response head(const QString& path);

    /// Receives the next bytes of a successful response, with its status. It is also called with no bytes while the
    /// server is silent, and may throw to abort the request.
    using Sink = std::function<void(int status, const QByteArray& bytes)>;

    /// Asks for the bytes from `offset` on. A server that sends them all instead answers 200, and not 206.
    Response get(const QString& path, std::int64_t offset, const Sink& sink);

private:
    Response follow(const QString& path, std::int64_t offset, const Sink& sink);
    Response exchange(const QUrl& url, std::int64_t offset, const Sink& sink);
    bool isHub(const QUrl& url) const;

    Settings settings_;
    QNetworkAccessManager network_;
};

} // namespace crivo::hub
