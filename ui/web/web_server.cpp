#include "ui/web/web_server.h"

#include <QNetworkInterface>
#include <QUrl>

#include "core/workflows/invitations/tokens.h"
#include "core/workspace/loops.h"
#include "ui/web/http_server.h"
#include "ui/web/routes.h"

namespace crivo::web {
namespace {

/// A guess at how others on the local network reach this computer. Containers' bridges and VPNs come last.
QString addressOnLocalNetwork() {
    static const QRegularExpression bridge("^(docker|virbr|br-|veth|lxc|lxd|vmnet|vbox)");
    QList<QNetworkInterface> interfaces = QNetworkInterface::allInterfaces();
    std::ranges::stable_partition(interfaces, [](const QNetworkInterface& each) {
        return !each.name().contains(bridge) && !each.flags().testFlag(QNetworkInterface::IsPointToPoint);
    });
    for (const QNetworkInterface& interface : std::as_const(interfaces))
        for (const QNetworkAddressEntry& entry : interface.addressEntries())
            if (interface.flags().testFlag(QNetworkInterface::IsRunning) && entry.ip().isGlobal() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                return entry.ip().toString();
    return QSysInfo::machineHostName();
}

} // namespace

WebServer::WebServer(Workspace& workspace, const ServerOptions& options) : workspace_(workspace) {
    const Project& project = workspace.project();
    requireServable(project);
    const QHostAddress address(options.address == "localhost" ? "127.0.0.1" : options.address);
    if (address.isNull())
        throw Error(Message::tr("“%1” is not an IP address. 0.0.0.0 stands for all that this computer has.")
                        .arg(options.address));

    QUrl url(options.url.isEmpty() ? QString() : checkedPageUrl(options.url));
    const bool everywhere = address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
    if (options.url.isEmpty())
        url.setHost(everywhere ? addressOnLocalNetwork() : address.toString());
    std::optional<Certificate> certificate;
    if (!options.certificate.isEmpty())
        certificate = readCertificate(options.certificate, options.key.isEmpty() ? options.certificate : options.key);
    else if (options.tls || !address.isLoopback())
        certificate = selfSignedCertificate(url.host());

    http_ = std::make_unique<HttpServer>(address.toString().toStdString(), options.port, certificate);
    if (options.url.isEmpty()) {
        url.setScheme(certificate ? "https" : "http");
        url.setPort(http_->port());
    }
    url_ = checkedPageUrl(url.toString());
    fingerprint_ = certificate ? certificate->fingerprint : QString();
    InvitationStore(project).setPageUrl(url_);

    sessions_ = std::make_unique<SessionThread>(project.path(), [this](const QString& problem) {
        QMetaObject::invokeMethod(this, &WebServer::problemChanged, Qt::QueuedConnection, problem);
    });
    connect(&workspace.loops().fast, &FastLoop::advanced, this, &WebServer::passOnContext);
    connect(&workspace.loops().fast, &FastLoop::reranked, this, &WebServer::passOnContext);
    connect(&workspace.loops().phases, &PhaseLoop::advanced, this, &WebServer::passOnContext);
    connect(&workspace.loops().opinions, &OpinionLoop::advanced, this, &WebServer::passOnContext);
    passOnContext();

    routes_ = std::make_unique<Routes>(project, *sessions_, certificate.has_value());
    http_->start(std::bind_front(&Routes::handle, routes_.get()));
}

WebServer::~WebServer() {
    http_->stop();
}

void WebServer::passOnContext() {
    const Loops& loops = workspace_.loops();
    const std::optional<PhaseProgress>& phase = loops.phases.progress();
    sessions_->setContext(
        {loops.fast.forQueue(), loops.opinions.shortlist(), phase ? std::make_shared<PhaseProgress>(*phase) : nullptr});
}

int WebServer::port() const {
    return http_->port();
}

} // namespace crivo::web
