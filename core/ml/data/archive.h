#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/ml/data/matrix.h"

namespace crivo::ml {

/// The stored form of a model. One function lists a type's fields for both directions, so they cannot drift apart:
///
///     void transfer(Archive& archive) { archive(weights_, bias_); }
///
/// It takes numbers, enumerations, strings, matrices, types with such a function or a free `transfer(Archive&, T&)`,
/// and vectors of any of these. Reading past the end throws Error.
class Archive {
public:
    /// An empty archive, for writing.
    Archive() = default;
    /// An archive for reading.
    explicit Archive(std::string bytes) : bytes_(std::move(bytes)), reading_(true) {}

    /// Throws Error unless the file is exactly as this release's `save` left it.
    static Archive open(const std::filesystem::path& file);
    /// Replaces the file in one step, and makes its folder if need be.
    void save(const std::filesystem::path& file) const;

    bool reading() const { return reading_; }
    const std::string& bytes() const { return bytes_; }

    template <class... Fields>
    void operator()(Fields&... fields) {
        (field(fields), ...);
    }

private:
    void raw(void* data, std::size_t size);
    /// Writes `size`, or reads a count of things that take at least `unit` bytes each.
    std::size_t count(std::size_t size, std::size_t unit);
    void field(std::string& text);
    void field(Matrix& matrix);

    template <class T>
    void field(std::vector<T>& items) {
        items.resize(count(items.size(), 1));
        for (T& item : items)
            field(item);
    }

    template <class T>
    void field(T& value) {
        if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>)
            raw(&value, sizeof value);
        else if constexpr (requires { value.transfer(*this); })
            value.transfer(*this);
        else
            transfer(*this, value);
    }

    std::string bytes_;
    std::size_t position_ = 0;
    bool reading_ = false;
};

} // namespace crivo::ml
