#include "db/server/address.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>
#include <algorithm>
#include <memory>

#include <libpq-fe.h>

#include "db/storage_error.h"

namespace crivo::db {
namespace {

bool isSecret(std::string_view keyword) {
    return keyword.ends_with("password") || keyword.ends_with("_secret") || keyword.ends_with("_key");
}

bool isThisComputer(const QString& host) {
    return host.isEmpty() || host.startsWith('/') || host.startsWith('@') || host == "localhost" ||
           host == "127.0.0.1" || host == "::1";
}

ServerAddress::Options optionsIn(PQconninfoOption* list) {
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> owned(list, PQconninfoFree);
    ServerAddress::Options options;
    for (const PQconninfoOption* option = list; option && option->keyword; ++option)
        if (option->val)
            options[option->keyword] = option->val;
    return options;
}

/// The certificate authorities to trust: libpq's own file if the user has one, and otherwise those that this computer
/// trusts. "system" means those of the OpenSSL that Crivo came with, which knows nothing of what an administrator has
/// added.
std::string usualAuthorities() {
    QStringList files{QDir::homePath() + "/.postgresql/root.crt"};
    if (qEnvironmentVariableIsEmpty("SSL_CERT_FILE") && qEnvironmentVariableIsEmpty("SSL_CERT_DIR"))
        files << "/etc/ssl/certs/ca-certificates.crt" << "/etc/pki/tls/certs/ca-bundle.crt" << "/etc/ssl/ca-bundle.pem"
              << "/etc/ssl/cert.pem";
    const auto found = std::ranges::find_if(files, [](const QString& file) { return QFileInfo::exists(file); });
    return found == files.end() ? "system" : found->toStdString();
}

QStringList listIn(const std::string& value) {
    return value.empty() ? QStringList() : QString::fromStdString(value).split(',');
}

/// The host, hostaddr and port of each host. Lists that have a gap or differ in length go to libpq unsplit: it would
/// fill an empty value from the service file, and it has its own error message for a mismatch.
std::vector<ServerAddress::Options> splitHosts(ServerAddress::Options& all) {
    const qsizetype count = std::max({listIn(all["host"]).size(), listIn(all["hostaddr"]).size(), qsizetype{1}});
    std::vector<ServerAddress::Options> hosts(count);
    for (const std::string keyword : {"host", "hostaddr", "port"}) {
        QStringList values = listIn(all[keyword]);
        if (keyword == "port")
            values = (values.size() == 1 ? QStringList(count, values[0]) : values)
                         .replaceInStrings(QRegularExpression("^$"), "5432");
        if (values.contains("") || (!values.isEmpty() && values.size() != count))
            return {{{"host", all["host"]}, {"hostaddr", all["hostaddr"]}}};
        for (qsizetype index = 0; index < values.size(); ++index)
            hosts[index][keyword] = values[index].toStdString();
    }
    return hosts;
}

} // namespace

bool ServerAddress::isMeant(const QString& text) {
    static const QRegularExpression signs(
        R"(://|^\s*postgres(ql)?:|^[^/\\]{2,}:[^/\\]*@|(^|\s)(host|dbname|service|password)\s*=)",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(signs);
}

ServerAddress::ServerAddress(const QString& text) {
    PQconninfoOption* const list = PQconninfoParse(text.trimmed().toUtf8().constData(), nullptr);
    const bool parsed = list != nullptr;
    given_ = optionsIn(list);

    // A password with a bare @ or / spills into the parts after it.
    const auto spilled = [&](const std::string& keyword) {
        return given_.contains(keyword) && given_[keyword].contains('@');
    };
    const bool oddPort =
        given_.contains("port") && given_["port"].find_first_not_of("0123456789,") != std::string::npos;
    if (!parsed || oddPort || spilled("host") || spilled("dbname"))
        throw StorageError(
            Message::tr("That is not the address of a server. Write it as postgresql://you@host/database, and "
                        "keep your password in the file ~/.pgpass."));
    // The address is remembered, and used later from other folders.
    if (const auto file = given_.find("sslrootcert");
        file != given_.end() && !file->second.empty() && file->second != "system")
        file->second = QFileInfo(QString::fromStdString(file->second)).absoluteFilePath().toStdString();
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

// libpq reads the service file only as it starts to connect. An invalid option makes it stop before it uses the
// network.
ServerAddress::Options ServerAddress::resolved() const {
    Options probe = given_;
    probe["channel_binding"] = "stop";
    const std::unique_ptr<pg_conn, decltype(&PQfinish)> handle(startConnecting(probe), PQfinish);
    Options all = optionsIn(PQconninfo(handle.get()));
    if (all["channel_binding"] != "stop")
        throw StorageError(Message::tr("Could not use the address %1: %2.")
                               .arg(shown(), QString::fromUtf8(PQerrorMessage(handle.get())).trimmed()));
    all.erase("channel_binding");
    return all;
}

std::vector<ServerAddress::Options> ServerAddress::attempts() const {
    Options all = resolved();
    // "prefer" is libpq's default, so it counts as the user's choice only if it is in the address itself.
    const bool chosen = all["sslmode"] != "prefer" || (given_.contains("sslmode") && given_.at("sslmode") == "prefer");
    std::vector<Options> attempts = splitHosts(all);
    for (Options& options : attempts) {
        const QStringList targets = listIn(options["host"]) + listIn(options["hostaddr"]);
        options["sslmode"] = chosen || std::ranges::all_of(targets, isThisComputer) ? all["sslmode"] : "verify-full";
        if (options["sslmode"] == "verify-full" && all["sslrootcert"].empty())
            options["sslrootcert"] = usualAuthorities();
        options["connect_timeout"] = all["connect_timeout"];
        options["client_encoding"] = "UTF8";
        options.insert(given_.begin(), given_.end());
        options.emplace("fallback_application_name", "crivo");
    }
    return attempts;
}

pg_conn* startConnecting(const ServerAddress::Options& options) {
    std::vector<const char*> keywords;
    std::vector<const char*> values;
    for (const auto& [keyword, value] : options) {
        keywords.push_back(keyword.c_str());
        values.push_back(value.c_str());
    }
    keywords.push_back(nullptr);
    values.push_back(nullptr);
    pg_conn* const handle = PQconnectStartParams(keywords.data(), values.data(), 0);
    if (!handle)
        throw std::bad_alloc();
    return handle;
}

} // namespace crivo::db
