#pragma once

#include <QString>
#include <string>

namespace crivo::web {

/// A TLS certificate with its private key, both as PEM.
struct Certificate {
    std::string chain;
    std::string key;
    QString fingerprint; ///< SHA-256, as browsers show it.
};

/// Throws if a file cannot be read, or if the two do not belong together.
Certificate readCertificate(const QString& chainPath, const QString& keyPath);

/// A certificate for this host name or address that is signed with its own key. It is kept, so its fingerprint stays
/// the same until it is about to expire.
Certificate selfSignedCertificate(const QString& host);

} // namespace crivo::web
