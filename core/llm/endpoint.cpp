#include "core/llm/endpoint.h"

#include <QRegularExpression>

#include "core/base/error.h"
#include "core/net/proxy.h"

namespace crivo::llm {
namespace {

constexpr QLatin1StringView chatPath("/chat/completions");

bool namesDeployment(const QUrl& address) {
    return address.path().contains("/openai/deployments/");
}

bool isAzure(const QUrl& address) {
    static const QRegularExpression host(R"(\.(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)$)");
    return address.hasQuery() || namesDeployment(address) || address.host().contains(host);
}

} // namespace

QUrl Endpoint::chatUrl() const {
    QUrl url = address;
    url.setPath(address.path() + chatPath);
    return url;
}

std::pair<QByteArray, QByteArray> Endpoint::keyHeader(const QByteArray& key) const {
    // Azure takes a bearer token only from Entra ID, whose tokens are JWTs.
    if (isAzure(address) && !key.startsWith("eyJ"))
        return {"api-key", key};
    return {"Authorization", "Bearer " + key};
}

bool Endpoint::exposed() const {
    return address.scheme() == "http" && !net::isThisComputer(address);
}

QString Endpoint::proxy() const {
    return net::proxyNameFor(address);
}

QUrl checkedAddress(const QString& typed) {
    static const QRegularExpression version(R"(\Aapi-version=[\w.-]+\z)");
    static const QRegularExpression wholeResource(R"(\A(/openai(/v1)?(/responses)?)?/?\z)");
    QUrl address(typed.trimmed(), QUrl::StrictMode);
    if ((address.scheme() != "http" && address.scheme() != "https") || address.host().isEmpty())
        throw Error(Message::tr("The language model's address must start with http:// or https:// and name a server."));
    if (!address.userInfo().isEmpty() || (address.hasQuery() && !address.query().contains(version)) ||
        address.hasFragment())
        throw Error(Message::tr("The address must hold no password or key, and no query but api-version. Put a key in "
                                "the environment variable %1.")
                        .arg(keyVariable));
    QString path = address.adjusted(QUrl::StripTrailingSlash).path();
    if (path.endsWith(chatPath))
        path.chop(chatPath.size());
    if (isAzure(address) && path.contains(wholeResource)) {
        path = "/openai/v1";
        if (address.query().contains("=20")) // The v1 API has no dated versions.
            address.setQuery(QString());
    }
    address.setPath(path.size() > 1 ? path : "/v1");
    if (namesDeployment(address) && !address.hasQuery())
        address.setQuery("api-version=2024-10-21");
    return address;
}

} // namespace crivo::llm
