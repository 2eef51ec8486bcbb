#include "core/net/proxy.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <algorithm>

#include "core/base/error.h"

namespace crivo::net {
namespace {

struct Variable {
    QString name;
    QString value;
};

/// The lower-case spelling wins, as it does in curl.
Variable variable(const QString& lowerCase) {
    for (const QString& name : {lowerCase, lowerCase.toUpper()})
        if (const QString value = qEnvironmentVariable(qPrintable(name)).trimmed(); !value.isEmpty())
            return {name, value};
    return {};
}

/// An entry of no_proxy is "*", a subnet, an address or a domain. The last two may have a port.
bool covers(QString entry, const QUrl& url) {
    if (entry == "*")
        return true;
    const QHostAddress address(url.host());
    if (entry.contains('/'))
        return address.isInSubnet(QHostAddress::parseSubnet(entry));
    if (const QHostAddress listed(entry); !listed.isNull())
        return listed == address;

    static const QRegularExpression wildcard(R"(^\*?\.)");
    const QUrl listed("http://" + entry.remove(wildcard));
    if (listed.host().isEmpty() || (listed.port() >= 0 && listed.port() != url.port(url.scheme() == "http" ? 80 : 443)))
        return false;
    return url.host() == listed.host() || (address.isNull() && url.host().endsWith('.' + listed.host()));
}

bool isExempt(const QUrl& url) {
    static const QRegularExpression separator(R"([,\s]+)");
    return std::ranges::any_of(variable("no_proxy").value.split(separator, Qt::SkipEmptyParts),
                               [&](const QString& entry) { return covers(entry, url); });
}

// The message leaves the value out, since it may hold a password.
QNetworkProxy proxyIn(const Variable& setting) {
    const QUrl url(setting.value.contains("://") ? setting.value : "http://" + setting.value);
    const bool socks = url.scheme() == "socks5" || url.scheme() == "socks5h" || url.scheme() == "socks";
    if (!url.isValid() || url.host().isEmpty() || (!socks && url.scheme() != "http"))
        throw Error(Message::tr("Crivo cannot use the proxy in the environment variable %1. Write it as "
                                "http://host:port or socks5://host:port.")
                        .arg(setting.name));
    return {socks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
            static_cast<quint16>(url.port(socks ? 1080 : 80)), url.userName(), url.password()};
}

} // namespace

QNetworkProxy proxyFor(const QUrl& url) {
    if (isThisComputer(url) || isExempt(url))
        return QNetworkProxy::NoProxy;
    for (const QString& name : {url.scheme() + "_proxy", QString("all_proxy")})
        if (const Variable setting = variable(name); !setting.value.isEmpty())
            return proxyIn(setting);
    if (!variable("http_proxy").value.isEmpty() || !variable("https_proxy").value.isEmpty())
        return QNetworkProxy::NoProxy;
    return QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url)).value(0, QNetworkProxy::NoProxy);
}

QString proxyNameFor(const QUrl& url) {
    const QNetworkProxy proxy = proxyFor(url);
    if (proxy.type() == QNetworkProxy::NoProxy)
        return {};
    QUrl name;
    name.setHost(proxy.hostName());
    name.setPort(proxy.port());
    return name.authority();
}

bool isThisComputer(const QUrl& url) {
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

} // namespace crivo::net
