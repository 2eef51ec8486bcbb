#pragma once

#include <QHash>
#include <QRegularExpression>
#include <filesystem>
#include <limits>
#include <string_view>
#include <vector>

#include "core/ml/torch/normalizers.h"
#include "core/ml/torch/subwords.h"

namespace crivo::ml {

/// Turns text into the ids that the `tokenizers` package gives. Threads may share one.
///
/// It is read from the checkpoint's own files, and never inferred from the type of the network: tokenizer.json, or else
/// vocab.txt, or vocab.json with merges.txt, or sentencepiece.bpe.model.
class Tokenizer {
public:
    /// Throws Error if the folder has none of these, or a damaged one.
    explicit Tokenizer(const std::filesystem::path& folder);

    /// With the opening and the closing token, and at most `limit` ids in all, which is at least 2.
    std::vector<int> encode(std::string_view text, std::size_t limit = std::numeric_limits<std::size_t>::max()) const;

private:
    void configure(const JsonNode& config, const std::filesystem::path& file);
    void readSentencePiece(const std::filesystem::path& file);
    void encodePlain(const QString& text, std::size_t limit, std::vector<int>& ids) const;

    Normalizer normalizer_;
    PreTokenizer preTokenizer_;
    Subwords subwords_;
    QHash<QString, int> added_; ///< Tokens such as <mask>, which are found before anything else is done.
    QRegularExpression addedPattern_;
    int opening_ = -1;
    int closing_ = -1;
    bool lowercase_ = false;
};

} // namespace crivo::ml
