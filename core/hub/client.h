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
    QString
        failure; ///< Why the exchange broke off. It is empty if the server finished its answer, whatever the status.

    bool succeeded() const { return failure.isEmpty() && status / 100 == 2; }
};

/// Blocking HTTP to the hub and to wherever it redirects.
class Client {
public:
    /// Throws Error if the settings forbid the network.
    explicit Client(Settings settings);

    /// Follows redirects within the hub only: what it says of a large file is in the redirect to its storage.
    Response head(const QString& path);

    /// Takes the next bytes of a successful answer with its status, or none now and then while the server is silent.
    /// It may throw to end the exchange.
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
