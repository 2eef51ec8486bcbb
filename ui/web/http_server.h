#pragma once

#include <memory>
#include <optional>

#include "ui/web/certificate.h"
#include "ui/web/http.h"

namespace crivo::web {

/// HTTP/1.1, with or without TLS. One thread serves all connections, so an idle or slow one holds up no other.
/// docs/methods/serving.md states its limits.
class HttpServer {
public:
    /// It runs on the server's thread, and must not wait.
    using Handler = std::function<void(Request, Respond)>;

    /// Throws if it cannot listen there, or use the certificate. Port 0 takes a free one.
    HttpServer(const std::string& address, int port, const std::optional<Certificate>& certificate);
    /// Every Respond that was handed out must be gone by now.
    ~HttpServer();

    int port() const;

    void start(Handler handler);

    /// Once this returns, the handler is not called again, and no more responses are sent.
    void stop();

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

} // namespace crivo::web
