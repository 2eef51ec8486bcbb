#include "core/ml/torch/tagger.h"

#include <QRegularExpression>
#include <algorithm>

#include "core/ml/torch/transformer.h"

namespace crivo::ml {
namespace {

QStringList wordsAndMarks(const std::string& text) {
    static const QRegularExpression piece(R"([\p{L}\p{M}\p{N}]+|\S)", QRegularExpression::UseUnicodePropertiesOption);
    QStringList pieces;
    for (const QRegularExpressionMatch& match : piece.globalMatch(QString::fromStdString(text).left(5000)))
        pieces << match.captured();
    return pieces;
}

Tensor readHead(const Safetensors& file, const std::string& name, const std::vector<std::int64_t>& shape) {
    Matrix values(shape.front(), shape.size() > 1 ? shape.back() : 1);
    file.entry(name, shape).read(0, values.values());
    return toTensor(values).view(shape);
}

} // namespace

std::vector<std::string> tagWords(const std::filesystem::path& checkpoint, std::span<const std::string> texts,
                                  const Progress& progress) {
    const JsonNode config = readObject(checkpoint / "config.json");
    const JsonNode names = config["id2label"];
    const auto tagCount = std::ssize(names.members());
    if (!config["architectures"][0].toString().endsWith("ForTokenClassification") || tagCount == 0)
        throw Error(Message::tr("The tagger is not a token-classification checkpoint. Name one that tags words."));
    const Transformer transformer(checkpoint, Precision::Fast);
    if (transformer.architecture().family == Family::ModernBert)
        throw Error(Message::tr("Crivo cannot run a ModernBERT tagger. Name one of another family."));
    const Tokenizer tokenizer(checkpoint);
    const Safetensors file(checkpoint / "model.safetensors");
    const DenseLayer head{readHead(file, "classifier.weight", {tagCount, transformer.architecture().width}),
                          readHead(file, "classifier.bias", {tagCount})};

    // A word has the tag of its first token. With spaces between the words, each can be tokenised alone to find that.
    std::vector<std::string> spaced;
    std::vector<std::vector<std::int64_t>> starts;
    for (const std::string& text : texts) {
        std::string& line = spaced.emplace_back();
        starts.emplace_back();
        std::int64_t start = 1;
        for (const QString& word : wordsAndMarks(text)) {
            const std::string piece = (line.empty() ? "" : " ") + word.toStdString();
            line += piece;
            if (const auto length = std::ssize(tokenizer.encode(piece)) - 2; length > 0)
                starts.back().push_back(std::exchange(start, start + length));
        }
    }

    std::vector<std::string> tags(texts.size());
    const auto keep = [&](std::span<const std::size_t> posts, const Packed& states) {
        const Matrix scores = toMatrix(head(states.tokens.cpu()));
        std::int64_t first = 0;
        for (std::size_t i = 0; i < posts.size(); first += states.lengths[i++]) {
            QStringList found;
            for (const std::int64_t start : starts[posts[i]]) {
                if (start + 1 >= states.lengths[i])
                    break;
                const std::span row = scores[first + start];
                found << names[std::to_string(argmax(row))].toString();
            }
            tags[posts[i]] = found.join(' ').toStdString();
        }
    };
    transformer.run(spaced, transformer.architecture().layers, keep, progress);
    return tags;
}

} // namespace crivo::ml
