#pragma once

#include <QJsonObject>
#include <QString>
#include <QStringList>
#include <functional>

/// The two steps of the `tokenizers` package that come before its models, each built from its part of tokenizer.json.
/// Both throw Error for a kind of step that Crivo lacks.
namespace crivo::ml {

using Normalizer = std::function<QString(const QString&)>;
Normalizer makeNormalizer(const QJsonObject& config);

/// Cuts text into the words that are then cut into subwords.
using PreTokenizer = std::function<QStringList(const QString&)>;
PreTokenizer makePreTokenizer(const QJsonObject& config);

} // namespace crivo::ml
