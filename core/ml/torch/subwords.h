#pragma once

#include <QString>
#include <functional>
#include <vector>

#include "core/base/json_node.h"

namespace crivo::ml {

/// Appends the ids of one word's subwords.
using Subwords = std::function<void(const QString& word, std::vector<int>& ids)>;

/// WordPiece, BPE or Unigram, from the "model" of a tokenizer.json. Throws Error for any other.
Subwords makeSubwords(const JsonNode& model);

} // namespace crivo::ml
