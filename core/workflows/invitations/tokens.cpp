#include "core/workflows/invitations/tokens.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QUrl>

#include "core/base/error.h"

namespace crivo {
namespace {

constexpr std::size_t tokenLength = 32;

std::string inBase64(const QByteArray& bytes) {
    return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals).toStdString();
}

QByteArray sha256(std::string_view purpose, std::string_view text) {
    return QCryptographicHash::hash(fmt::format("{} {}", purpose, text), QCryptographicHash::Sha256);
}

} // namespace

std::string newToken() {
    std::array<quint32, 6> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), bits.size());
    return inBase64(QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits));
}

bool isToken(std::string_view text) {
    return text.size() == tokenLength && std::ranges::all_of(text, [](unsigned char letter) {
               return letter < 0x80 && (std::isalnum(letter) || letter == '-' || letter == '_');
           });
}

std::string cookieOf(std::string_view token) {
    return inBase64(sha256("cookie", token));
}

std::string digestOf(std::string_view cookie) {
    return sha256("stored", cookie).toHex().toStdString();
}

bool isLoopback(const QString& host) {
    static const QRegularExpression loopback(R"(^(localhost|127(\.\d+){3}|::1)\z)");
    return host.contains(loopback);
}

QString checkedPageUrl(const QString& url) {
    const QUrl parsed(url.trimmed(), QUrl::StrictMode);
    const bool isWeb = parsed.scheme() == "https" || parsed.scheme() == "http";
    if (!parsed.isValid() || !isWeb || parsed.host().isEmpty() || parsed.hasQuery() || parsed.hasFragment())
        throw Error(
            Message::tr("“%1” is not the address of a page. Give one such as https://label.example.org.").arg(url));
    if (parsed.scheme() == "http" && !isLoopback(parsed.host()))
        throw Error(
            Message::tr("Posts would travel to %1 unencrypted. Give an address that starts with https.").arg(url));
    const QString text = parsed.toString(QUrl::FullyEncoded);
    return text.endsWith('/') ? text : text + '/';
}

} // namespace crivo
