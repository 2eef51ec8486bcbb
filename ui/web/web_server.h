#pragma once

#include "core/workflows/invitations/invitations.h"
#include "core/workspace/workspace.h"

namespace crivo::web {

class HttpServer;
class Routes;
class SessionThread;

struct ServerOptions {
    QString address = "127.0.0.1"; ///< To listen on. Any that others can reach gets TLS.
    int port = usualPort;          ///< Zero takes a free one.
    bool tls = false;              ///< Use TLS on loopback too.
    QString certificate;           ///< The path of a PEM chain. Without one, Crivo signs its own.
    QString key;                   ///< Empty if the key is in the same file.
    QString url;                   ///< Where annotators find the page, if that is not the address and port.
};

/// Serves the annotators' page for as long as it exists. Its threads never wait for the workspace's, so a busy window
/// holds up no annotator.
class WebServer : public QObject {
    Q_OBJECT

public:
    /// The workspace's loops must be running. Throws if the project cannot be served, or not there.
    WebServer(Workspace& workspace, const ServerOptions& options);
    ~WebServer() override;

    const QString& url() const { return url_; }
    int port() const;

    /// Empty unless it serves over TLS.
    const QString& fingerprint() const { return fingerprint_; }

signals:
    /// Why annotators' work cannot be saved. Empty once it can be again.
    void problemChanged(const QString& problem);

private:
    void passOnContext();

    Workspace& workspace_;
    QString url_;
    QString fingerprint_;
    std::unique_ptr<HttpServer> http_;
    std::unique_ptr<SessionThread> sessions_;
    std::unique_ptr<Routes> routes_;
};

} // namespace crivo::web
