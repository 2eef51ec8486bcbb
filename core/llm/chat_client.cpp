#include "core/llm/chat_client.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>
#include <algorithm>
#include <array>
#include <list>
#include <ranges>

#include <QHttp1Configuration>

#include "core/net/proxy.h"
#include "core/net/retry.h"

namespace crivo::llm {
namespace {

constexpr int mostTimeOuts = 2;
constexpr int mostFailuresInARow = 5;
constexpr qint64 longestResponse = 1 << 20;

/// In tokens. The first step has none, because some servers refuse a limit that is beyond a small model's context.
constexpr std::array roomForReasoning{0, 2048, 16384};

} // namespace

/// A request, from its first try until its reply.
struct ChatClient::Exchange {
    ChatRequest request;
    std::size_t room = 0;
    Dialect dialect; ///< In which it was last sent.
    std::unique_ptr<QNetworkReply> reply;
    QDeadlineTimer deadline;
    int faults = 0;
    int timeOuts = 0;
    bool wasCutOff = false;
};

struct ChatClient::Response {
    int status = 0;
    JsonNode body;
    std::chrono::milliseconds retryAfter{};
    QString breakdown; ///< Why the exchange broke off, if it did.
    bool timedOut = false;

    bool mayPass() const { return !breakdown.isEmpty() || net::isTransient(status); }
    bool rejected() const { return status == 400 || status == 413 || status == 422; }
};

ChatClient::ChatClient(Endpoint endpoint)
    : endpoint_(std::move(endpoint)),
      network_(std::make_unique<QNetworkAccessManager>()),
      parallel_(std::clamp(endpoint_.parallel, 1, mostParallel)) {
    network_->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
}

ChatClient::~ChatClient() = default;

// The callbacks come between runs of the loop, because an exception must not pass through Qt's code.
void ChatClient::ask(const Source& next, const Sink& take, const std::function<void()>& heartbeat) {
    QEventLoop loop;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    tick.start(50);
    std::list<Exchange> open;
    for (bool more = true;; heartbeat()) {
        for (auto exchange = open.begin(); exchange != open.end();) {
            const std::optional<Response> response = receive(*exchange);
            if (!response || triesAgain(*exchange, *response)) {
                ++exchange;
                continue;
            }
            take(exchange->request, conclude(*exchange, *response));
            if (failuresInARow_ == mostFailuresInARow)
                throw Error(complaint(*response));
            exchange = open.erase(exchange);
        }
        while (more && std::ssize(open) < (answered_ ? parallel_ : 1)) {
            std::optional<ChatRequest> request = next();
            more = request.has_value();
            if (more)
                open.push_back({std::move(*request), room_});
        }
        if (open.empty())
            return;
        for (Exchange& exchange : open | std::views::take(parallel_))
            if (!exchange.reply && pause_.hasExpired())
                send(exchange, loop);
        loop.exec();
    }
}

void ChatClient::send(Exchange& exchange, QEventLoop& loop) {
    QNetworkRequest request(endpoint_.chatUrl());
    request.setRawHeader("Content-Type", "application/json");
    request.setRawHeader("User-Agent", "crivo");
    if (const QByteArray key = qgetenv(keyVariable).trimmed(); !key.isEmpty()) {
        const auto [name, value] = endpoint_.keyHeader(key);
        request.setRawHeader(name, value);
    }
    QHttp1Configuration connections;
    connections.setNumberOfConnectionsPerHost(parallel_);
    request.setHttp1Configuration(connections);
    network_->setProxy(net::proxyFor(request.url()));

    exchange.dialect = dialect_;
    exchange.deadline.setRemainingTime(endpoint_.timeout);
    exchange.reply.reset(network_->post(
        request, dialect_.bodyOf(exchange.request.prompt, endpoint_.model, roomForReasoning.at(exchange.room))));
    QObject::connect(exchange.reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
}

std::optional<ChatClient::Response> ChatClient::receive(Exchange& exchange) {
    const bool flooded = exchange.reply && exchange.reply->bytesAvailable() > longestResponse;
    if (!exchange.reply || (!exchange.reply->isFinished() && !flooded && !exchange.deadline.hasExpired()))
        return std::nullopt;
    const std::unique_ptr<QNetworkReply> reply = std::move(exchange.reply);
    if (flooded)
        return Response{.status = 200};
    if (!reply->isFinished())
        return Response{.breakdown = Message::tr("no reply came in time"), .timedOut = true};
    Response response{.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
                      .retryAfter = net::requestedPause(reply->headers())};
    if (reply->error() != QNetworkReply::NoError && response.status < 300)
        response.breakdown = reply->errorString();
    else
        response.body = JsonNode::parse(reply->readAll().toStdString());
    return response;
}

bool ChatClient::triesAgain(Exchange& exchange, const Response& response) {
    if (response.mayPass()) {
        if (response.timedOut) // A server that works on one request at a time keeps the others waiting.
            parallel_ = std::max(1, parallel_ / 2);
        exchange.timeOuts += response.timedOut;
        if (++exchange.faults == net::mostTries || exchange.timeOuts == mostTimeOuts ||
            response.retryAfter > net::longestPause)
            return false;
        const auto wait = std::max(response.retryAfter, endpoint_.firstPause * (1 << (exchange.faults - 1)));
        pause_ = std::max(pause_, QDeadlineTimer(wait, Qt::PreciseTimer));
        return true;
    }
    if (const auto reply = replyIn(response.status, response.body)) {
        // The last step is only for a model that is still reasoning, and not for a reply that never ends.
        const std::size_t steps = roomForReasoning.size() - (reply->content.contains('{') ? 1 : 0);
        if (reply->outcome != Outcome::CutOff || exchange.room + 1 >= steps)
            return false;
        ++exchange.room;
        exchange.wasCutOff = true;
        return true;
    }
    const auto other = response.rejected() ? exchange.dialect.avoiding(response.body) : std::nullopt;
    if (other && exchange.dialect == dialect_)
        dialect_ = *other;
    if (other && other->limitsCompletion) // Only models that reason insist on that.
        exchange.room = std::max(exchange.room, 1UZ);
    return other.has_value();
}

Reply ChatClient::conclude(const Exchange& exchange, const Response& response) {
    std::optional<Reply> reply = replyIn(response.status, response.body);
    if (reply && reply->outcome != Outcome::CutOff) {
        failuresInARow_ = 0;
        answered_ = true;
        room_ = std::max(room_, exchange.room);
        return std::move(*reply);
    }
    if (!reply && !response.rejected() && !response.timedOut)
        throw Error(complaint(response));
    // These can be the fault of one post, which must not hold up the rest. A run of them is not.
    failuresInARow_ += exchange.request.failedBefore ? 0 : 1;
    if (response.timedOut)
        return {Outcome::TimedOut};
    return {reply || exchange.wasCutOff ? Outcome::CutOff : Outcome::Rejected};
}

QString ChatClient::complaint(const Response& response) const {
    QString address = endpoint_.address.toString();
    if (const QString proxy = endpoint_.proxy(); !proxy.isEmpty())
        address = Message::tr("%1 (through the proxy %2)").arg(address, proxy);
    if (!response.breakdown.isEmpty())
        return Message::tr(
                   "The language model at %1 did not answer: %2. Check the address, and that its server is "
                   "running.")
            .arg(address, response.breakdown);
    if (response.status == 401 || response.status == 403)
        return Message::tr("%1 wants a valid key. Put one in the environment variable %2.").arg(address, keyVariable);
    if (response.status / 100 == 3)
        return Message::tr(
                   "%1 redirects elsewhere, and posts go only to the address that you gave. If you trust the "
                   "other address, give that one.")
            .arg(address);
    if (replyIn(response.status, response.body))
        return Message::tr("The model at %1 never finishes its replies. Choose one that reasons less.").arg(address);
    if (response.status / 100 == 2)
        return Message::tr("%1 does not answer as a chat API does. Check the address.").arg(address);

    QString said = QString::number(response.status);
    if (const QString words = complaintIn(response.body); !words.isEmpty())
        said += ", " + words;
    if (response.mayPass())
        return Message::tr("%1 is busy or failing (%2). Try again later.").arg(address, said);
    return Message::tr("%1 turns the requests down (%2). Check the address and the model's name.").arg(address, said);
}

} // namespace crivo::llm
