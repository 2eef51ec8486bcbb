#include "core/llm/chat_client.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>
#include <optional>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/net/proxy.h"

namespace crivo::llm {
namespace {

using namespace std::chrono_literals;
using Json = nlohmann::ordered_json;

constexpr int mostTries = 5;
constexpr int mostTimeOuts = 2;
constexpr int mostFailuresInARow = 5;
constexpr std::chrono::milliseconds longestPause = 10min;
constexpr auto beat = 50ms;
constexpr qint64 longestResponse = 1 << 20;

std::string dump(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Servers read marks such as <|im_end|> and [/INST] as the end of a message, even within one. JSON can spell them
/// otherwise.
std::string asData(const std::string& post) {
    std::string data;
    for (const char byte : dump({{"post", post}}))
        data += byte == '<' || byte == '[' ? fmt::format("\\u{:04x}", int{byte}) : std::string(1, byte);
    return data;
}

QByteArray bodyOf(const Prompt& prompt, const QString& model) {
    const Json format{{"name", "answer"}, {"strict", true}, {"schema", Json::parse(prompt.format)}};
    return QByteArray::fromStdString(dump({{"model", model.toStdString()},
                                           {"messages",
                                            {{{"role", "system"}, {"content", prompt.instructions}},
                                             {{"role", "user"}, {"content", asData(prompt.post)}}}},
                                           {"response_format", {{"type", "json_schema"}, {"json_schema", format}}},
                                           {"max_tokens", prompt.longestReply},
                                           {"temperature", 0}}));
}

/// The string at a JSON pointer, or an empty one.
std::string stringAt(const Json& value, const char* path) {
    const Json::json_pointer pointer(path);
    return value.contains(pointer) && value[pointer].is_string() ? value[pointer].get<std::string>() : "";
}

std::optional<Reply> replyIn(const Json& body) {
    if (!body.contains("/choices/0/message"_json_pointer))
        return std::nullopt;
    const std::string finish = stringAt(body, "/choices/0/finish_reason");
    if (finish == "content_filter" || !stringAt(body, "/choices/0/message/refusal").empty())
        return Reply{Outcome::Refused};
    if (finish == "length")
        return Reply{Outcome::CutOff};
    return Reply{Outcome::Answered, stringAt(body, "/choices/0/message/content")};
}

/// Retry-After is a number of seconds, or a date.
std::chrono::milliseconds pauseIn(const QByteArray& retryAfter) {
    bool isNumber = false;
    if (const double seconds = retryAfter.toDouble(&isNumber); isNumber)
        return std::chrono::milliseconds(seconds > 0 ? static_cast<qint64>(std::min(seconds, 1e9) * 1000) : 0);
    const QDateTime until = QDateTime::fromString(QString(retryAfter).replace("GMT", "+0000"), Qt::RFC2822Date);
    return until.isValid() ? until - QDateTime::currentDateTimeUtc() : 0ms;
}

void sleepFor(std::chrono::milliseconds pause, const std::function<void()>& heartbeat) {
    for (const QDeadlineTimer end(pause, Qt::PreciseTimer); !end.hasExpired(); heartbeat())
        QThread::sleep(std::min<std::chrono::nanoseconds>(beat, end.remainingTimeAsDuration()));
}

} // namespace

bool Endpoint::exposed() const {
    return address.scheme() == "http" && !net::isThisComputer(address);
}

QString Endpoint::proxy() const {
    return net::proxyNameFor(address);
}

QUrl checkedAddress(const QString& typed) {
    QUrl address(typed.trimmed(), QUrl::StrictMode);
    if ((address.scheme() != "http" && address.scheme() != "https") || address.host().isEmpty())
        throw Error(Message::tr("The language model's address must start with http:// or https:// and name a server."));
    if (!address.userInfo().isEmpty() || address.hasQuery() || address.hasFragment())
        throw Error(Message::tr("The address must hold no password, key or query. Put a key in the environment "
                                "variable %1.")
                        .arg(keyVariable));
    QString path = address.adjusted(QUrl::StripTrailingSlash).path();
    if (const QString last = "/chat/completions"; path.endsWith(last))
        path.chop(last.size());
    address.setPath(path.size() > 1 ? path : "/v1");
    return address;
}

struct ChatClient::Response {
    int status = 0;
    Json body;
    std::chrono::milliseconds retryAfter{};
    QString breakdown; ///< Why the exchange broke off, if it did.
    bool timedOut = false;

    bool mayPass() const { return !breakdown.isEmpty() || status == 408 || status == 429 || status >= 500; }
};

ChatClient::ChatClient(Endpoint endpoint)
    : endpoint_(std::move(endpoint)), network_(std::make_unique<QNetworkAccessManager>()) {
    network_->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
}

ChatClient::~ChatClient() = default;

Reply ChatClient::ask(const Prompt& prompt, const std::function<void()>& heartbeat) {
    const QByteArray body = bodyOf(prompt, endpoint_.model);
    int timeOuts = 0;
    for (int tries = 1;; ++tries) {
        const Response response = exchange(body, heartbeat);
        timeOuts += response.timedOut;
        if (!response.mayPass() || tries == mostTries || timeOuts == mostTimeOuts || response.retryAfter > longestPause)
            return conclude(response);
        sleepFor(std::max(response.retryAfter, endpoint_.firstPause * (1 << (tries - 1))), heartbeat);
    }
}

ChatClient::Response ChatClient::exchange(const QByteArray& body, const std::function<void()>& heartbeat) {
    QNetworkRequest request(QUrl(endpoint_.address.toString() + "/chat/completions"));
    request.setRawHeader("Content-Type", "application/json");
    request.setRawHeader("User-Agent", "crivo");
    if (const QByteArray key = qgetenv(keyVariable).trimmed(); !key.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + key);
    network_->setProxy(net::proxyFor(request.url()));
    const std::unique_ptr<QNetworkReply> reply(network_->post(request, body));

    // The heartbeat comes between runs of the loop, because an exception must not pass through Qt's.
    QEventLoop loop;
    QTimer tick;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    tick.start(beat);
    for (const QDeadlineTimer end(endpoint_.timeout); !reply->isFinished(); heartbeat()) {
        if (end.hasExpired())
            return {.breakdown = Message::tr("no reply came in time"), .timedOut = true};
        if (reply->bytesAvailable() > longestResponse)
            return {.status = 200};
        loop.exec();
    }

    Response response{.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
                      .retryAfter = pauseIn(reply->rawHeader("Retry-After"))};
    const auto shallow = [](int depth, Json::parse_event_t, const Json&) { return depth < 8; };
    if (reply->error() != QNetworkReply::NoError && response.status < 300)
        response.breakdown = reply->errorString();
    else
        response.body = Json::parse(reply->read(longestResponse).toStdString(), shallow, false);
    return response;
}

Reply ChatClient::conclude(const Response& response) {
    if (const auto reply = response.status == 200 ? replyIn(response.body) : std::nullopt) {
        failuresInARow_ = 0;
        return *reply;
    }
    // These can be the fault of one post, which must not hold up the rest. A run of them is not.
    const bool rejected = response.status == 400 || response.status == 413 || response.status == 422;
    if ((rejected || response.timedOut) && ++failuresInARow_ < mostFailuresInARow)
        return {rejected ? Outcome::Rejected : Outcome::TimedOut};
    throw Error(complaint(response));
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
    if (response.status / 100 == 2)
        return Message::tr("%1 does not answer as a chat API does. Check the address.").arg(address);

    QString said = QString::number(response.status);
    for (const char* path : {"/error/message", "/error", "/message"})
        if (const std::string words = stringAt(response.body, path); !words.empty())
            said += ", " + QString::fromStdString(words).simplified().left(300);
    if (response.mayPass())
        return Message::tr("%1 is busy or failing (%2). Try again later.").arg(address, said);
    return Message::tr("%1 turns the requests down (%2). Check the address and the model's name.").arg(address, said);
}

} // namespace crivo::llm
