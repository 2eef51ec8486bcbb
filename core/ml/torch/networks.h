#pragma once

#include <filesystem>
#include <memory>

#include "core/ml/ensemble/member.h"

/// The way into core/neural. It needs no LibTorch header.
namespace crivo::ml {

enum class Precision {
    Fast, ///< On a CPU, frozen layers run in 8-bit integers, and trained ones in brain floats where that is faster.
    Full, ///< 32-bit floats throughout.
};

/// The CNN, and with the folder of a Hugging Face checkpoint also its encoder and GAN-BERT. They run on a GPU when
/// LibTorch has one. Throws Error for a checkpoint that is damaged, or of a kind that Crivo cannot run.
std::unique_ptr<Networks> loadNetworks(const std::filesystem::path& checkpoint = {},
                                       Precision precision = Precision::Fast);

} // namespace crivo::ml
