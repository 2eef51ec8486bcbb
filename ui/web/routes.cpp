#include "ui/web/routes.h"

#include <QUrl>

#include "core/language/language.h"
#include "core/language/thread_language.h"
#include "core/project/cache.h"
#include "core/workflows/invitations/tokens.h"
#include "ui/web/page_texts.h"
#include "ui/web/protocol.h"

namespace crivo::web {
namespace {

const Response tooFrequent{.status = 429, .headers = {{"Retry-After", "1"}}};

std::map<std::string, Response, std::less<>> pageFiles() {
    const std::map<QString, std::string> types{{"html", "text/html; charset=utf-8"},
                                               {"css", "text/css; charset=utf-8"},
                                               {"js", "text/javascript; charset=utf-8"},
                                               {"svg", "image/svg+xml"}};
    std::map<std::string, Response, std::less<>> files;
    for (const QFileInfo& entry : QDir(":/web").entryInfoList(QDir::Files))
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
            files['/' + entry.fileName().toStdString()] = {200, file.readAll().toStdString(), types.at(entry.suffix())};
    files["/"] = files.at("/index.html");
    for (const QString& code : languages())
        files["/texts/" + code.toStdString()] = jsonResponse(pageTexts(code));
    return files;
}

Response hardened(Response response) {
    response.headers.append_range(std::array<std::pair<const char*, const char*>, 6>{
        {{"Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
          "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"},
         {"X-Content-Type-Options", "nosniff"},
         {"Referrer-Policy", "same-origin"},
         {"Cross-Origin-Resource-Policy", "same-origin"},
         {"X-Robots-Tag", "noindex"},
         {"Cache-Control", "no-store"}}});
    return response;
}

/// Another site's page cannot send JSON without asking first, and is never told that it may.
bool isFromThePage(const Request& request) {
    const std::string_view site = request.header("sec-fetch-site");
    return request.header("content-type").starts_with("application/json") && (site.empty() || site == "same-origin");
}

/// True behind a reverse proxy that has been set up without TLS.
bool travelsUnencrypted(const Request& request) {
    const QUrl origin(QString::fromUtf8(request.header("origin")));
    return origin.scheme() == "http" && !isLoopback(origin.host());
}

/// A reverse proxy on this computer puts the client's address last.
std::string clientOf(const Request& request) {
    const std::string_view forwarded = request.header("x-forwarded-for");
    if (forwarded.empty() || !isLoopback(QString::fromStdString(request.peer)))
        return request.peer;
    return std::string(forwarded.substr(forwarded.rfind(',') + 1, 64));
}

bool isShallow(int depth, nlohmann::json::parse_event_t /*event*/, const nlohmann::json& /*value*/) {
    if (depth > 8)
        throw Malformed();
    return true;
}

} // namespace

struct Routes::Call {
    const Request& request;
    const Respond& respond;

    nlohmann::json body() const { return nlohmann::json::parse(request.body, isShallow); }
    std::string text(const char* name) const { return body().value(name, ""); }
    QString language() const { return QString::fromUtf8(request.header("content-language")); }
};

// Browsers send a host's cookies to all its ports, so each project needs a name of its own.
Routes::Routes(const Project& project, SessionThread& sessions, bool overTls)
    : store_(project),
      sessions_(sessions),
      overTls_(overTls),
      cookieName_("crivo-" + digestOf(projectFolderName(project).toStdString()).substr(0, 8)),
      files_(pageFiles()) {}

void Routes::handle(const Request& request, const Respond& respond) {
    const Respond safely = [respond](Response response) { respond(hardened(std::move(response))); };
    try {
        dispatch(request, safely);
    } catch (const Malformed&) {
        safely({.status = 400});
    } catch (const nlohmann::json::exception&) {
        safely({.status = 400});
    } catch (const std::exception& failure) {
        qWarning("%s", failure.what());
        safely({.status = 503});
    }
}

void Routes::dispatch(const Request& request, const Respond& respond) {
    static const std::map<std::string_view, void (Routes::*)(const Call&)> calls{
        {"/api/enter", &Routes::enter}, {"/api/leave", &Routes::leave},         {"/api/ping", &Routes::ping},
        {"/api/act", &Routes::act},     {"/api/study", &Routes::describeStudy}, {"/api/join", &Routes::joinStudy}};
    const auto file = files_.find(request.path);
    const auto call = calls.find(request.path);
    if (file != files_.end() && (request.method == "GET" || request.method == "HEAD"))
        respond(file->second);
    else if (call == calls.end() || request.method != "POST")
        respond({.status = call == calls.end() && file == files_.end() ? 404 : 405});
    else if (travelsUnencrypted(request))
        respond(jsonResponse(
            {{"message", Message::tr("This page works only at an address that starts with https.").toStdString()}},
            403));
    else if (!isFromThePage(request))
        respond({.status = 403});
    else
        (this->*call->second)({request, respond});
}

void Routes::enter(const Call& call) {
    const std::string cookie = cookieOf(call.text("token"));
    if (admitted(call, store_.holderOf(cookie)))
        call.respond({.headers = {{"Set-Cookie", cookieHeader(call.request, cookie)}}});
}

void Routes::leave(const Call& call) {
    call.respond({.headers = {{"Set-Cookie", cookieHeader(call.request, "")}}});
}

void Routes::ping(const Call& call) {
    if (admitted(call, holderOfCookie(call.request)))
        call.respond({});
}

void Routes::act(const Call& call) {
    if (const auto member = admitted(call, holderOfCookie(call.request)))
        sessions_.submit(
            {SessionThread::Labelling{*member, parsePageRequest(call.body())}, call.language(), call.respond});
}

void Routes::describeStudy(const Call& call) {
    const auto study = admittedToStudy(call);
    if (!study)
        return;
    const std::string worker = call.text("worker");
    const auto member = holderOfCookie(call.request);
    if (const auto own = member ? assignmentOf(store_, *member) : std::nullopt;
        own && own->study == study->name && own->workerId == worker) {
        call.respond(jsonResponse({{"joined", true}}));
        return;
    }
    try {
        const ThreadLanguage language(call.language());
        requirePlace(store_, *study, worker);
        call.respond(jsonResponse({{"joined", false},
                                   {"consent", study->consent},
                                   {"quota", study->quota},
                                   {"consentDigest", digestOf(study->consent)}}));
    } catch (const Unadmitted& refusal) {
        call.respond(jsonResponse({{"message", refusal.what()}}, 403));
    }
}

void Routes::joinStudy(const Call& call) {
    auto study = admittedToStudy(call);
    if (!study)
        return;
    if (call.text("consentDigest") != digestOf(study->consent)) {
        call.respond({.status = 409}); // They have not agreed to the text as it is now.
        return;
    }
    Applicant applicant{call.text("worker"), call.text("submission"), call.text("ownToken")};
    sessions_.submit({SessionThread::Joining{std::move(*study), std::move(applicant)}, call.language(), call.respond});
}

std::optional<MemberId> Routes::holderOfCookie(const Request& request) const {
    for (const auto part : request.header("cookie") | std::views::split(';')) {
        std::string_view cookie(part);
        cookie.remove_prefix(std::min(cookie.find_first_not_of(' '), cookie.size()));
        if (cookie.starts_with(cookieName_ + '='))
            return store_.holderOf(cookie.substr(cookieName_.size() + 1));
    }
    return std::nullopt;
}

std::optional<MemberId> Routes::admitted(const Call& call, std::optional<MemberId> member) {
    if (!member) {
        refuseStranger(call);
    } else if (!annotators_.allows(std::to_string(std::to_underlying(*member)))) {
        call.respond(tooFrequent);
    } else {
        sessions_.noteVisit(*member);
        return member;
    }
    return std::nullopt;
}

std::optional<CrowdStudy> Routes::admittedToStudy(const Call& call) {
    auto study = studyOfLink(store_, call.text("token"));
    if (!study)
        refuseStranger(call);
    else if (!applicants_.allows(clientOf(call.request)))
        call.respond(tooFrequent);
    else
        return study;
    return std::nullopt;
}

void Routes::refuseStranger(const Call& call) {
    call.respond(strangers_.allows(clientOf(call.request)) ? Response{.status = 401} : tooFrequent);
}

std::string Routes::cookieHeader(const Request& request, std::string_view value) const {
    constexpr std::chrono::seconds lifetime = std::chrono::days(180);
    const bool secure = overTls_ || request.header("origin").starts_with("https:");
    return fmt::format("{}={}; Path=/; HttpOnly; SameSite=Strict; Max-Age={}{}", cookieName_, value,
                       value.empty() ? 0 : lifetime.count(), secure ? "; Secure" : "");
}

} // namespace crivo::web
