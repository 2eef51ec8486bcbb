#include "core/ml/torch/tokenizer.h"

#include <QJsonArray>
#include <algorithm>
#include <memory>

#include <sentencepiece_processor.h>

#include "core/ml/torch/checkpoint.h"

namespace crivo::ml {
namespace {

namespace fs = std::filesystem;

QStringList linesOf(const fs::path& file) {
    return QString::fromUtf8(readFile(file)).remove('\r').split('\n');
}

/// Completes a tokenizer.json around a model. The first two special tokens open and close a post.
QJsonObject describe(QJsonObject config, const QJsonObject& model, const QStringList& special) {
    const QJsonValue ids = model["vocab"];
    QJsonArray added;
    for (const QString& token : special)
        if (ids[token].isDouble())
            added << QJsonObject{{"content", token}, {"id", ids[token]}, {"lstrip", token == "<mask>"}};
    config["model"] = model;
    config["added_tokens"] = added;
    config["post_processor"] =
        QJsonObject{{"cls", QJsonArray{special[0], ids[special[0]]}}, {"sep", QJsonArray{special[1], ids[special[1]]}}};
    return config;
}

QJsonObject describeWordPiece(const fs::path& folder) {
    const QJsonObject settings = readObject(folder / "tokenizer_config.json");
    // A JSON object is sorted, so filling one in any other order takes quadratic time.
    QVariantMap ids;
    int id = 0;
    for (const QString& token : linesOf(folder / "vocab.txt"))
        ids[token] = id++;
    const QJsonObject normalizer{{"type", "BertNormalizer"},
                                 {"lowercase", settings["do_lower_case"].toBool(true)},
                                 {"strip_accents", settings["strip_accents"]},
                                 {"handle_chinese_chars", settings["tokenize_chinese_chars"].toBool(true)}};
    return describe({{"normalizer", normalizer}, {"pre_tokenizer", QJsonObject{{"type", "BertPreTokenizer"}}}},
                    {{"vocab", QJsonObject::fromVariantMap(ids)}}, {"[CLS]", "[SEP]", "[PAD]", "[UNK]", "[MASK]"});
}

QJsonObject describeBytePairs(const fs::path& folder) {
    const bool prefix = readObject(folder / "tokenizer_config.json")["add_prefix_space"].toBool();
    return describe({{"pre_tokenizer", QJsonObject{{"type", "ByteLevel"}, {"add_prefix_space", prefix}}}},
                    {{"vocab", readObject(folder / "vocab.json")},
                     {"merges", QJsonArray::fromStringList(linesOf(folder / "merges.txt"))}},
                    {"<s>", "</s>", "<pad>", "<unk>", "<mask>"});
}

/// The ids that a post-processor puts before and after a post, or −1.
std::pair<int, int> framing(const QJsonValue& processor) {
    for (const auto& step : processor["processors"].toArray())
        if (const auto ids = framing(step); ids.first >= 0)
            return ids;
    if (processor["type"] != "TemplateProcessing")
        return {processor["cls"][1].toInt(-1), processor["sep"][1].toInt(-1)};
    const auto idAt = [&](int place) {
        return processor["special_tokens"][processor["single"][place]["SpecialToken"]["id"].toString()]["ids"][0].toInt(
            -1);
    };
    return {idAt(0), idAt(2)};
}

} // namespace

Tokenizer::Tokenizer(const fs::path& folder)
    : lowercase_(readObject(folder / "sentence_bert_config.json")["do_lower_case"].toBool()) {
    if (const fs::path file = folder / "tokenizer.json"; fs::exists(file))
        configure(readObject(file), file);
    else if (fs::exists(folder / "sentencepiece.bpe.model"))
        readSentencePiece(folder / "sentencepiece.bpe.model");
    else if (fs::exists(folder / "vocab.json"))
        configure(describeBytePairs(folder), folder / "vocab.json");
    else if (fs::exists(folder / "vocab.txt") && !fs::exists(folder / "bpe.codes"))
        configure(describeWordPiece(folder), folder / "vocab.txt");
    else
        throw damagedCheckpoint(file, Message::tr("it is missing"));
}

void Tokenizer::configure(const QJsonObject& config, const fs::path& file) {
    std::tie(opening_, closing_) = framing(config["post_processor"]);
    if (opening_ < 0 || closing_ < 0 || config["model"]["vocab"].isUndefined())
        throw damagedCheckpoint(file, Message::tr("it lacks the vocabulary, or the tokens that open and close a text"));
    normalizer_ = makeNormalizer(config["normalizer"].toObject());
    preTokenizer_ = makePreTokenizer(config["pre_tokenizer"].toObject());
    subwords_ = makeSubwords(config["model"].toObject());

    std::vector<std::pair<qsizetype, QString>> patterns;
    for (const auto& entry : config["added_tokens"].toArray()) {
        const QJsonObject token = entry.toObject();
        const QString content = token["content"].toString();
        if (content.isEmpty())
            continue;
        added_.insert(content, token["id"].toInt());
        QString pattern = '(' + QRegularExpression::escape(content) + ')';
        if (token["single_word"].toBool())
            pattern = R"((?<!\w))" + pattern + R"((?!\w))";
        patterns.emplace_back(-content.size(), (token["lstrip"].toBool() ? R"(\s*)" : "") + pattern +
                                                   (token["rstrip"].toBool() ? R"(\s*)" : ""));
    }
    // Longest first, and "(?|" makes the token group 1 in every branch.
    std::ranges::sort(patterns);
    QString any = "(?|";
    for (const auto& [order, pattern] : patterns)
        any += pattern + '|';
    addedPattern_ = QRegularExpression(any + "(*FAIL))", QRegularExpression::UseUnicodePropertiesOption);
}

void Tokenizer::readSentencePiece(const fs::path& file) {
    const auto model = std::make_shared<sentencepiece::SentencePieceProcessor>();
    if (!model->LoadFromSerializedProto(readFile(file).toStdString()).ok())
        throw damagedCheckpoint(file, Message::tr("it is not a SentencePiece model"));
    normalizer_ = makeNormalizer({});
    preTokenizer_ = makePreTokenizer({});
    // XLM-R put <s>, <pad>, </s> and <unk> first, where SentencePiece has three tokens.
    opening_ = 0;
    closing_ = 2;
    subwords_ = [model](const QString& text, std::vector<int>& ids) {
        for (const int id : model->EncodeAsIds(text.toStdString()))
            ids.push_back(id == model->unk_id() ? 3 : id + 1);
    };
}

void Tokenizer::encodePlain(const QString& text, std::size_t limit, std::vector<int>& ids) const {
    const QString normal = normalizer_(text);
    if (normal.isEmpty())
        return;
    for (const QString& word : preTokenizer_(normal))
        if (ids.size() < limit)
            subwords_(word, ids);
}

std::vector<int> Tokenizer::encode(std::string_view text, std::size_t limit) const {
    // Qt would drop a byte-order mark at the very start, which to a tokenizer is a character like any other.
    QString whole = QString::fromUtf8(QByteArray(" ").append(text)).sliced(1);
    if (lowercase_)
        whole = whole.toLower();
    std::vector<int> ids = {opening_};
    qsizetype done = 0;
    if (!added_.isEmpty()) {
        for (const auto& match : addedPattern_.globalMatch(whole)) {
            encodePlain(whole.sliced(done, match.capturedStart() - done), limit, ids);
            ids.push_back(added_.value(match.captured(1)));
            done = match.capturedEnd();
        }
    }
    encodePlain(whole.sliced(done), limit, ids);
    ids.resize(std::min(ids.size(), limit - 1));
    ids.push_back(closing_);
    return ids;
}

} // namespace crivo::ml
