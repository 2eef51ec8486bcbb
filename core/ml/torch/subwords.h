#pragma once

#include <QString>
#include <functional>
#include <vector>

#include "core/base/json_node.h"

namespace crivo::ml {

/// Appends the ids of one word's subwords.
using Subwords = std::function<void(const QString& word, std::vector<int>& ids)>;

/// The type of the "model" of a tokenizer.json, such as "BPE".
QString subwordModelOf(const JsonNode& model);

/// Who reads a Unigram model's scores from JSON. The error in their last bit decides between cuts that tie, such as
/// "n nn" and "nn n".
enum class ScoreParser { Python, Tokenizers };

/// WordPiece, BPE or Unigram, from the "model" of a tokenizer.json. Throws Error for any other.
Subwords makeSubwords(const JsonNode& model, ScoreParser parser);

} // namespace crivo::ml
