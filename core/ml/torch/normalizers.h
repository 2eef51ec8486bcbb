#pragma once

#include <QString>
#include <QStringList>
#include <functional>

#include "core/base/json_node.h"

/// The two steps of the `tokenizers` package that come before its models, each built from its part of tokenizer.json.
/// Both throw Error for a kind of step that Crivo lacks.
namespace crivo::ml {

using Normalizer = std::function<QString(const QString&)>;
Normalizer makeNormalizer(const JsonNode& config);

/// Cuts text into the words that are then cut into subwords.
using PreTokenizer = std::function<QStringList(const QString&)>;
PreTokenizer makePreTokenizer(const JsonNode& config);

} // namespace crivo::ml
