#pragma once

#include <QFile>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace crivo::llm {

/// Caches texts on disk by key, such as the replies of a language model. The file only grows. A writer may be killed at
/// any moment, and the file may be damaged or deleted: what is lost is merely missing. So is
/// all that a file in a later format has, and the first put() replaces that file.
class TextCache {
public:
    /// Reads what the file has so far. It is made by the first put().
    explicit TextCache(const QString& path);

    std::optional<std::string> find(std::string_view key) const;

    /// Replaces what the key had. Throws Error if the file cannot be written.
    void put(std::string_view key, std::string_view text);

private:
    QFile file_;
    bool foreign_ = false;
    std::unordered_map<std::uint64_t, std::string> texts_; // By the hash of the key.
};

} // namespace crivo::llm
