#pragma once

#include <QString>
#include <string>
#include <string_view>

// A link holds a token. A browser exchanges it for a cookie, and only a digest of the cookie is stored. So the cookie
// does not give the link away, and the stored digest gives neither.

namespace crivo {

/// 192 random bits, as text that is safe in an address.
std::string newToken();

/// Whether a text has the form of a token.
bool isToken(std::string_view text);

std::string cookieOf(std::string_view token);
std::string digestOf(std::string_view cookie);

/// Whether a host name or address leads to this computer alone.
bool isLoopback(const QString& host);

/// The address of the page, ending in a slash. Throws unless it is HTTPS, or HTTP on this computer.
QString checkedPageUrl(const QString& url);

} // namespace crivo
