#include "core/hub/client.h"

#include <QEventLoop>
#include <QNetworkReply>
#include <QTimer>
#include <chrono>
#include <memory>

#include "core/net/proxy.h"
#include "core/net/retry.h"

namespace crivo::hub {

QString addressOf(const Plan& plan, const QString& path) {
    return plan.repository + "/resolve/" + plan.commit + '/' + path;
}

Client::Client(Settings settings, std::function<void()> heartbeat)
    : settings_(std::move(settings)), heartbeat_(std::move(heartbeat)) {
    if (settings_.offline)
        throw Error(
            Message::tr("The encoder is not on this machine, or some of its files are missing, and HF_HUB_OFFLINE "
                        "forbids downloading. Unset that variable, or choose a folder."));
    network_.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
}

Response Client::head(const QString& path) {
    return persist(path, 0, nullptr);
}

Response Client::get(const QString& path, std::int64_t offset, const Sink& sink) {
    return persist(path, offset, sink);
}

Error Client::refusal(const Response& response, const Plan& plan) const {
    const QByteArrayView code = response.headers.value("x-error-code");
    const QString host = settings_.endpoint.host();
    if (code == "GatedRepo")
        return Error(Message::tr("%1 is gated. Accept its terms on its page at %2, and set HF_TOKEN to a token of "
                                 "that account.")
                         .arg(plan.repository, host));
    if (code == "RevisionNotFound")
        return Error(Message::tr("%1 has no revision “%2”. Check the name.").arg(plan.repository, plan.revision));
    if (response.status == 401 || response.status == 403 || response.status == 404)
        return Error(Message::tr("The hub has no encoder %1 that you may read. Check the name, or set HF_TOKEN for a "
                                 "private or gated one.")
                         .arg(plan.repository));
    if (net::isTransient(response.status))
        return Error(Message::tr("%1 is busy or failing (%2). Try again later. What has arrived is kept.")
                         .arg(host, QString::number(response.status)));
    const QString reason =
        response.failure.isEmpty() ? Message::tr("it answered %1").arg(response.status) : response.failure;
    return Error(Message::tr("Cannot get %1 from %2: %3. Check the connection and try again. What has arrived is kept.")
                     .arg(plan.repository, host, reason));
}

Response Client::persist(const QString& path, std::int64_t offset, const Sink& sink) {
    for (int tries = 1;; ++tries) {
        Response response = follow(path, offset, sink);
        const auto asked = net::requestedPause(response.headers);
        if (!net::isTransient(response.status) || tries == net::mostTries || asked > net::longestPause)
            return response;
        net::pauseFor(std::max(asked, std::chrono::milliseconds(125 << tries)), heartbeat_);
    }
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
        if (sink && response.status / 100 == 2 && !sink(response.status, bytes))
            break;
        heartbeat_();
    }
    response.headers = reply->headers();
    if (reply->error() != QNetworkReply::NoError && response.status < 300)
        response.failure = reply->errorString();
    return response;
}

} // namespace crivo::hub
