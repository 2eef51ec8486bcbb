#pragma once

#include <span>
#include <string>

#include "core/base/progress.h"
#include "core/ml/data/matrix.h"

namespace crivo::ml {

/// A pretrained sentence encoder, as code without LibTorch sees it.
class Encoder {
public:
    virtual ~Encoder() = default;

    /// Names its weights, its tokenizer and its pooling, wherever they are stored. It is fit for a file's name.
    virtual std::string fingerprint() const = 0;
    virtual std::size_t width() const = 0;
    /// A row for each text.
    virtual Matrix embed(std::span<const std::string> texts, const Progress& progress) const = 0;
};

} // namespace crivo::ml
