#pragma once

#include <QByteArray>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace crivo::ml {

/// What `transformers` takes from a SentencePiece model. It cuts text with `tokenizers`, and never with SentencePiece
/// itself, whose cuts differ.
struct SentencePieceModel {
    std::vector<std::pair<std::string, float>> pieces; ///< With their scores, by id.
    QByteArray characterMap;                           ///< The normalizer's table. It may be empty.
};

/// Throws Error if the file is no such model.
SentencePieceModel readSentencePieceModel(const std::filesystem::path& file);

} // namespace crivo::ml
