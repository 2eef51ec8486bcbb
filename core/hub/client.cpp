#include "core/hub/client.h"

#include <QEventLoop>
#include <QNetworkReply>
#include <QTimer>
#include <chrono>
#include <memory>

#include "core/net/proxy.h"

namespace crivo::hub {

Client::Client(Settings settings) : settings_(std::move(settings)) {
    if (settings_.offline)
        throw Error(
            Message::tr("The encoder is not on this machine, and HF_HUB_OFFLINE forbids downloading it. Unset "
                        "that variable, or choose a folder."));
    network_.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
}

Response Client::head(const QString& path) {
    return follow(path, 0, nullptr);
}

Response Client::get(const QString& path, std::int64_t offset, const Sink& sink) {
    return follow(path, offset, sink);
}

bool Client::isHub(const QUrl& url) const {
    const QUrl& hub = settings_.endpoint;
    return url.scheme() == hub.scheme() && url.host() == hub.host() && url.port() == hub.port();
}

// Qt could follow redirects itself, but would take the token along to other hosts.
Response Client::follow(const QString& path, std::int64_t offset, const Sink& sink) {
    QUrl url(settings_.endpoint.toString(QUrl::StripTrailingSlash) + '/' + path);
    for (int hop = 0; hop < 10; ++hop) {
        Response response = exchange(url, offset, sink);
        if (response.status / 100 != 3)
            return response;
        const QUrl next = url.resolved(QUrl::fromEncoded(response.headers.value("location")));
        if (!sink && (!isHub(next) || response.headers.contains("x-linked-size")))
            return response;
        if (next.scheme() != "https" && next.scheme() != url.scheme())
            return {.failure = Message::tr("it redirects to an unsafe address")};
        url = next;
    }
    return {.failure = Message::tr("it redirects without end")};
}

Response Client::exchange(const QUrl& url, std::int64_t offset, const Sink& sink) {
    QNetworkRequest request(url);
    request.setTransferTimeout(std::chrono::seconds(sink ? settings_.downloadTimeout : settings_.metadataTimeout));
    request.setRawHeader("User-Agent", "crivo");
    request.setRawHeader("Accept-Encoding", "identity");
    if (offset > 0)
        request.setRawHeader("Range", "bytes=" + QByteArray::number(offset) + '-');
    if (!settings_.token.isEmpty() && isHub(url))
        request.setRawHeader("Authorization", "Bearer " + settings_.token);
    network_.setProxy(net::proxyFor(url));
    const std::unique_ptr<QNetworkReply> reply(sink ? network_.get(request) : network_.head(request));

    // The sink is called between runs of the event loop, because an exception must not pass through Qt's code.
    QEventLoop loop;
    QTimer tick;
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    tick.start(100);
    Response response;
    for (bool finished = false; !finished;) {
        if (!reply->isFinished())
            loop.exec();
        finished = reply->isFinished();
        response.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        const QByteArray bytes = reply->isOpen() ? reply->readAll() : QByteArray();
        if (sink)
            sink(response.status, response.status / 100 == 2 ? bytes : QByteArray());
    }
    response.headers = reply->headers();
    if (reply->error() != QNetworkReply::NoError && response.status < 300)
        response.failure = reply->errorString();
    return response;
}

} // namespace crivo::hub
