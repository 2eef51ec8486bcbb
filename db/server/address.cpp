#include "db/server/address.h"

#include <QRegularExpression>
#include <QUrl>
#include <algorithm>
#include <memory>

#include <libpq-fe.h>

#include "db/error.h"

namespace crivo::db {
namespace {

bool isSecret(std::string_view keyword) {
    return keyword.ends_with("password") || keyword.ends_with("_secret") || keyword.ends_with("_key");
}

bool isThisMachine(const QString& host) {
    return host.isEmpty() || host.startsWith('/') || host == "localhost" || host == "127.0.0.1" || host == "::1";
}

} // namespace

bool ServerAddress::isMeant(const QString& text) {
    static const QRegularExpression signs(
        R"(://|^\s*postgres(ql)?:|^[^/\\]{2,}:[^/\\]*@|(^|\s)(host|dbname|service|password)\s*=)",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(signs);
}

ServerAddress::ServerAddress(const QString& text) {
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> parsed(
        PQconninfoParse(text.trimmed().toUtf8().constData(), nullptr), PQconninfoFree);
    for (const PQconninfoOption* option = parsed.get(); option && option->keyword; ++option)
        if (option->val)
            given_[option->keyword] = option->val;

    // A password with a bare @ or / spills into the parts after it.
    const auto spilled = [&](const std::string& keyword) {
        return given_.contains(keyword) && given_[keyword].find('@') != std::string::npos;
    };
    const bool oddPort =
        given_.contains("port") && given_["port"].find_first_not_of("0123456789,") != std::string::npos;
    if (!parsed || oddPort || spilled("host") || spilled("dbname"))
        throw Error(
            Error::tr("That is not the address of a server. Write it as postgresql://you@host/database, and "
                      "keep your password in the file ~/.pgpass."));
}

QString ServerAddress::shown() const {
    std::map<std::string, std::string> rest = given_;
    const auto encoded = [](const std::string& value) {
        return QString(QUrl::toPercentEncoding(QString::fromStdString(value)));
    };
    const auto take = [&](const char* before, const char* keyword, const char* after) {
        const auto part = rest.extract(keyword);
        return part ? before + encoded(part.mapped()) + after : QString();
    };
    QString url = "postgresql://" + take("", "user", "@");
    if (rest.contains("host") && rest["host"].find_first_of(",:/") == std::string::npos) {
        url += take("", "host", "");
        url += take(":", "port", "");
    }
    url += take("/", "dbname", "");
    QStringList query;
    for (const auto& [keyword, value] : rest)
        if (!isSecret(keyword))
            query << encoded(keyword) + '=' + encoded(value);
    return query.isEmpty() ? url : url + '?' + query.join('&');
}

std::map<std::string, std::string> ServerAddress::options() const {
    std::map<std::string, std::string> all = given_;
    all["client_encoding"] = "UTF8";
    all.emplace("fallback_application_name", "crivo");
    const auto setting = [&](const char* keyword, const char* variable) {
        return given_.contains(keyword) ? QString::fromStdString(given_.at(keyword)) : qEnvironmentVariable(variable);
    };
    const QStringList hosts = (setting("host", "PGHOST") + ',' + setting("hostaddr", "PGHOSTADDR")).split(',');
    const bool decided = !(setting("sslmode", "PGSSLMODE") + setting("service", "PGSERVICE")).isEmpty() ||
                         setting("sslrootcert", "PGSSLROOTCERT") == "system";
    if (!decided && !std::ranges::all_of(hosts, isThisMachine))
        all["sslmode"] = "require";
    return all;
}

} // namespace crivo::db
