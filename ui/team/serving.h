#pragma once

#include "ui/web/web_server.h"
#include "ui/workspace.h"

namespace crivo::ui {

/// The window's web server. It runs from when a lead starts it until they stop it or close the project.
class Serving : public QObject {
    Q_OBJECT

public:
    explicit Serving(Workspace& workspace) : workspace_(workspace) {}

    /// Null while nothing is served.
    const web::WebServer* server() const { return server_.get(); }

    /// The address for links. Throws while nothing is served, since a link would then lead nowhere.
    QString url() const;

    void start(const web::ServerOptions& options);
    void stop();

private:
    Workspace& workspace_;
    std::unique_ptr<web::WebServer> server_;
};

/// Shows a new link for the lead to copy and, if asked, as a QR code.
void showLink(QWidget* parent, const QString& title, const QString& advice, const QString& link, bool withQrCode);

} // namespace crivo::ui
