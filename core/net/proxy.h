#pragma once

#include <QNetworkProxy>
#include <QUrl>

namespace crivo::net {

/// The proxy for a request to `url`, or one of the type NoProxy. Every HTTP client asks here before each request.
///
/// It follows http_proxy, https_proxy, all_proxy and no_proxy, in lower or upper case. With none of them set, it
/// follows the system's settings. Requests to this computer never go through a proxy.
///
/// Throws an Error if the variable that applies cannot be used, so that nothing goes around a proxy by mistake.
QNetworkProxy proxyFor(const QUrl& url);

/// The host and port of proxyFor(), without its password. Empty if the request goes direct.
QString proxyNameFor(const QUrl& url);

bool isThisComputer(const QUrl& url);

} // namespace crivo::net
