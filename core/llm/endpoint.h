#pragma once

#include <QUrl>
#include <chrono>

namespace crivo::llm {

/// The environment variable that holds the key, for servers that want one.
inline constexpr const char* keyVariable = "CRIVO_LLM_KEY";

inline constexpr std::chrono::seconds usualTimeout{120};
inline constexpr int usualParallel = 4;
inline constexpr int mostParallel = 64;

/// A model on a server of the OpenAI-style chat API. There is no default.
struct Endpoint {
    QUrl address; ///< Without /chat/completions. Its only query can be Azure's api-version.
    QString model;
    std::chrono::milliseconds timeout = usualTimeout;               ///< For one reply.
    std::chrono::milliseconds firstPause = std::chrono::seconds(1); ///< Before trying again. It doubles each time.
    int parallel = usualParallel;                                   ///< How many requests may be open at once.

    QUrl chatUrl() const;

    /// The name and the value of the header that carries a key.
    std::pair<QByteArray, QByteArray> keyHeader(const QByteArray& key) const;

    /// Whether posts would cross a network unencrypted.
    bool exposed() const;

    /// The host and port of the proxy that posts would go through. Empty if there is none.
    QString proxy() const;
};

/// Tidies an address as people type it, or copy it from Azure's portal. Throws Error unless it is HTTP or HTTPS and
/// free of passwords and keys.
QUrl checkedAddress(const QString& typed);

} // namespace crivo::llm
