#pragma once

#include <QJsonObject>
#include <QString>
#include <functional>
#include <vector>

namespace crivo::ml {

/// Appends the ids of one word's subwords.
using Subwords = std::function<void(const QString& word, std::vector<int>& ids)>;

/// WordPiece, BPE or Unigram, from the "model" of a tokenizer.json. Throws Error for any other.
Subwords makeSubwords(const QJsonObject& model);

} // namespace crivo::ml
