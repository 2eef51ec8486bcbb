#pragma once

#include <QFile>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/base/json_node.h"

namespace crivo::ml {

/// A file of weights, mapped into memory, so that only what is read of it costs any. Every failure throws Error.
class Safetensors {
public:
    /// A tensor of float32, float16 or bfloat16 inside the file. It is valid while the Safetensors lives.
    class Entry {
    public:
        /// Fills `out` with the numbers from position `first` on.
        void read(std::size_t first, std::span<float> out) const;

    private:
        friend class Safetensors;
        enum class Type { Float, Half, Bfloat16 };
        Type type_ = Type::Float;
        const unsigned char* bytes_ = nullptr;
    };

    explicit Safetensors(const std::filesystem::path& file);

    std::vector<std::string> names() const;
    bool contains(const std::string& name) const;
    std::vector<std::int64_t> shape(const std::string& name) const;
    /// Checks that the tensor is there, has this shape, and lies inside the file.
    Entry entry(const std::string& name, std::span<const std::int64_t> expectedShape) const;

private:
    QFile file_;
    JsonNode header_;
    std::span<const unsigned char> data_;
};

} // namespace crivo::ml
