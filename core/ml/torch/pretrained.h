#pragma once

#include <filesystem>
#include <memory>

#include "core/ml/features/encoder.h"

// The way into this folder for code that includes no LibTorch header. Its models are reached through the registry.

namespace crivo::ml {

enum class Precision {
    Fast, ///< On a CPU, frozen layers run in 8-bit integers, and trained ones in bfloat16 where that is faster.
    Full, ///< 32-bit floats throughout.
};

/// Loads the Hugging Face checkpoint in a folder, onto a GPU if LibTorch has one. Throws Error for a checkpoint that is
/// damaged, or of a kind that Crivo cannot run.
std::unique_ptr<Encoder> loadEncoder(const std::filesystem::path& checkpoint, Precision precision = Precision::Fast);

} // namespace crivo::ml
