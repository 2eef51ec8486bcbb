#pragma once

#include <QHash>
#include <filesystem>
#include <functional>
#include <limits>
#include <string_view>
#include <vector>

#include "core/ml/torch/normalizers.h"
#include "core/ml/torch/subwords.h"
#include "core/ml/torch/tokenizer_files.h"

namespace crivo::ml {

/// Turns text into the ids that `transformers` gives. Threads may share one.
class Tokenizer {
public:
    /// Throws Error if the checkpoint's tokenizer is missing or damaged, or has a step that Crivo lacks.
    explicit Tokenizer(const std::filesystem::path& folder);

    /// With the opening and the closing token, and at most `limit` ids in all, which is at least 2.
    std::vector<int> encode(std::string_view text, std::size_t limit = std::numeric_limits<std::size_t>::max()) const;

private:
    /// By their first character, and the longest first.
    using AddedTokens = QHash<QChar, std::vector<AddedToken>>;

    /// Appends the ids of the added tokens in the text, and passes the stretches between them to `between`.
    static void split(const QString& text, const AddedTokens& tokens, std::vector<int>& ids,
                      const std::function<void(const QString&)>& between);

    Normalizer normalizer_;
    PreTokenizer preTokenizer_;
    Subwords subwords_;
    AddedTokens raw_, normalized_;
    int opening_ = -1;
    int closing_ = -1;
};

} // namespace crivo::ml
