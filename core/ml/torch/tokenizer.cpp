#include "core/ml/torch/tokenizer.h"

#include <algorithm>
#include <memory>

#include <nlohmann/json.hpp>
#include <sentencepiece_processor.h>

#include "core/ml/torch/checkpoint.h"

namespace crivo::ml {
namespace {

namespace fs = std::filesystem;

using Json = nlohmann::json;

std::vector<std::string> linesOf(const fs::path& file) {
    std::vector<std::string> lines;
    for (const QByteArray& line : readFile(file).replace('\r', "").split('\n'))
        lines.push_back(line.toStdString());
    return lines;
}

/// Completes a tokenizer.json around its model. The first two special tokens open and close a post.
Json describe(Json config, const std::vector<std::string>& special) {
    const Json& ids = config["model"]["vocab"];
    const auto idOf = [&](const std::string& token) { return ids.contains(token) ? ids[token] : Json(); };
    for (const std::string& token : special)
        if (idOf(token).is_number())
            config["added_tokens"].push_back({{"content", token}, {"id", idOf(token)}, {"lstrip", token == "<mask>"}});
    config["post_processor"] = {{"cls", {special[0], idOf(special[0])}}, {"sep", {special[1], idOf(special[1])}}};
    return config;
}

Json describeWordPiece(const fs::path& folder) {
    const JsonNode settings = readObject(folder / "tokenizer_config.json");
    Json config;
    for (int id = 0; const std::string& token : linesOf(folder / "vocab.txt"))
        config["model"]["vocab"][token] = id++;
    config["normalizer"] = {{"type", "BertNormalizer"},
                            {"lowercase", settings["do_lower_case"].toBool(true)},
                            {"strip_accents", settings["strip_accents"].value()},
                            {"handle_chinese_chars", settings["tokenize_chinese_chars"].toBool(true)}};
    config["pre_tokenizer"]["type"] = "BertPreTokenizer";
    return describe(std::move(config), {"[CLS]", "[SEP]", "[PAD]", "[UNK]", "[MASK]"});
}

Json describeBytePairs(const fs::path& folder) {
    const bool prefix = readObject(folder / "tokenizer_config.json")["add_prefix_space"].toBool();
    Json config;
    config["pre_tokenizer"] = {{"type", "ByteLevel"}, {"add_prefix_space", prefix}};
    config["model"]["vocab"] = readObject(folder / "vocab.json").value();
    config["model"]["merges"] = linesOf(folder / "merges.txt");
    return describe(std::move(config), {"<s>", "</s>", "<pad>", "<unk>", "<mask>"});
}

/// The ids that a post-processor puts before and after a post, or −1.
std::pair<int, int> framing(const JsonNode& processor) {
    for (const auto& step : processor["processors"].elements())
        if (const auto ids = framing(step); ids.first >= 0)
            return ids;
    if (processor["type"].toString() != "TemplateProcessing")
        return {processor["cls"][1].toInt(-1), processor["sep"][1].toInt(-1)};
    const auto idAt = [&](std::size_t place) {
        return processor["special_tokens"][processor["single"][place]["SpecialToken"]["id"].toString().toStdString()]
                        ["ids"][0]
                            .toInt(-1);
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

void Tokenizer::configure(const JsonNode& config, const fs::path& file) {
    std::tie(opening_, closing_) = framing(config["post_processor"]);
    if (opening_ < 0 || closing_ < 0 || config["model"]["vocab"].isNull())
        throw damagedCheckpoint(file, Message::tr("it lacks the vocabulary, or the tokens that open and close a text"));
    normalizer_ = makeNormalizer(config["normalizer"]);
    preTokenizer_ = makePreTokenizer(config["pre_tokenizer"]);
    subwords_ = makeSubwords(config["model"]);

    std::vector<std::pair<qsizetype, QString>> patterns;
    for (const JsonNode& token : config["added_tokens"].elements()) {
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
