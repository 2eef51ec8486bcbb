#pragma once

#include <filesystem>

#include "core/ml/models/classifier.h"

// These take a trained "bert", "roberta" or "gan-bert" whose encoder has Precision::Full.

namespace crivo::ml {

/// Writes the model into an existing folder, as modules that sentence-transformers has: the encoder, its pooling and
/// two dense layers, so that `encode` gives the probability of each label. `checkpoint` is the encoder's folder. Throws
/// Error.
void saveModelFolder(const Classifier& model, Kind kind, std::span<const std::string> labels,
                     const std::filesystem::path& checkpoint, const std::filesystem::path& folder);

/// What that folder's model says. Unlike predict(), this keeps the texts' mentions and links, and rounds nothing.
Predictions predictAsSaved(const Classifier& model, Kind kind, std::span<const std::string> texts,
                           const Progress& progress = unwatched);

} // namespace crivo::ml
