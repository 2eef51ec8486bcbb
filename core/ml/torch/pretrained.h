#pragma once

#include <filesystem>
#include <memory>

#include "core/ml/features/adapter.h"
#include "core/ml/features/encoder.h"

// The way into this folder for code that includes no LibTorch header. Its models are reached through the registry.

namespace crivo::ml {

enum class Precision {
    Fast, ///< On a CPU, frozen layers run in 8-bit integers, and trained ones in bfloat16 where that is faster.
    Full, ///< 32-bit floats throughout.
};

/// What an encoder has besides its checkpoint's plain embeddings.
struct EncoderAdditions {
    std::vector<Adapter> adapters; ///< They are merged into the weights, so embedding is no slower.
    bool classes = false;          ///< Whether a text classifier's scores end the embedding. See classifierHeads().
};

/// Loads the Hugging Face checkpoint in a folder, onto a GPU if LibTorch has one. Throws Error for a checkpoint that is
/// damaged, or of a kind that Crivo cannot run, and for an adapter that was trained on another.
std::unique_ptr<Encoder> loadEncoder(const std::filesystem::path& checkpoint, Precision precision = Precision::Fast,
                                     const EncoderAdditions& additions = {});

// These take an encoder from loadEncoder().

/// Whether the adapter was trained on this encoder's checkpoint.
bool fits(const Adapter& adapter, const Encoder& encoder);

/// The names of the classes, if the checkpoint is a text classifier.
std::vector<std::string> classesOf(const Encoder& encoder);

/// Trains one more adapter for the encoder's top eight layers, with a head for each output. The same set and seed give
/// the same adapter on the same machine.
Adapter trainAdapter(const Encoder& encoder, const TuningSet& set, std::uint64_t seed, const Progress& progress);

} // namespace crivo::ml
