#include "core/ml/torch/tokenizer_files.h"

#include <QRegularExpression>
#include <QSet>
#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "core/ml/torch/checkpoint.h"
#include "core/ml/torch/sentencepiece_model.h"
#include "core/ml/torch/subwords.h"

namespace crivo::ml {
namespace {

namespace fs = std::filesystem;

using Json = nlohmann::json;

enum class TokenizerClass { Generic, Bert, MpNet, Roberta, XlmRoberta, Camembert };

QString modelTypeOf(TokenizerClass kind) {
    if (kind == TokenizerClass::Bert || kind == TokenizerClass::MpNet)
        return "WordPiece";
    return kind == TokenizerClass::Roberta ? "BPE" : "Unigram";
}

const char* vocabularyFileOf(TokenizerClass kind) {
    if (modelTypeOf(kind) == "WordPiece")
        return "vocab.txt";
    return kind == TokenizerClass::Roberta ? "vocab.json" : "sentencepiece.bpe.model";
}

std::vector<std::string> linesOf(const fs::path& file) {
    std::vector<std::string> lines;
    for (const QByteArray& line : readFile(file).replace('\r', "").split('\n'))
        lines.push_back(line.toStdString());
    return lines;
}

/// The ids that a post-processor puts before and after a post, or −1.
std::pair<int, int> framing(const JsonNode& processor) {
    for (const auto& step : processor["processors"].elements())
        if (const auto ids = framing(step); ids.first >= 0)
            return ids;
    if (processor["type"].toString() != "TemplateProcessing")
        return {processor["cls"][1].toInt(-1), processor["sep"][1].toInt(-1)};
    const auto idAt = [&](std::size_t place) {
        const QString token = processor["single"][place]["SpecialToken"]["id"].toString();
        const JsonNode ids = processor["special_tokens"][token.toStdString()]["ids"];
        return ids[1].isNull() && processor["single"][3].isNull() ? ids[0].toInt(-1) : -1;
    };
    return {idAt(0), idAt(2)};
}

JsonNode precompiledIn(const JsonNode& normalizer) {
    for (const JsonNode& step : normalizer["normalizers"].elements())
        if (step["type"].toString() == "Precompiled")
            return step;
    return normalizer["type"].toString() == "Precompiled" ? normalizer : JsonNode();
}

/// A token is given as its text, or as an object with its text and how it is matched.
AddedToken tokenOf(const JsonNode& token, int id) {
    return {token["content"].toString(token.toString()),
            id,
            token["single_word"].toBool(),
            token["lstrip"].toBool(),
            token["rstrip"].toBool(),
            token["normalized"].toBool()};
}

class TokenizerFiles {
public:
    explicit TokenizerFiles(const fs::path& folder)
        : folder_(folder),
          settings_(readObject(folder / "tokenizer_config.json")),
          whole_(readObject(folder / "tokenizer.json")),
          class_(chooseClass()) {
        if (!settings_.contains("added_tokens_decoder"))
            specialTokens_ = readObject(folder / "special_tokens_map.json");
    }

    TokenizerParts read() && {
        if (settings_["truncation_side"].toString(whole_["truncation"]["direction"].toString()).toLower() == "left")
            throw unsupportedSetting("truncation_side");
        if (settings_["split_special_tokens"].toBool())
            throw unsupportedSetting("split_special_tokens");

        parts_ = {whole_["normalizer"], whole_["pre_tokenizer"], whole_["model"]};
        parts_.rebuilt = class_ != TokenizerClass::Generic;
        if (parts_.rebuilt)
            rebuild();
        readAddedTokens();
        if (parts_.rebuilt) {
            const bool unigram = modelTypeOf(class_) == "Unigram";
            parts_.opening = idOf(special(unigram ? "bos_token" : "cls_token").content);
            parts_.closing = idOf(special(unigram ? "eos_token" : "sep_token").content);
        } else {
            std::tie(parts_.opening, parts_.closing) = framing(whole_["post_processor"]);
        }
        if (parts_.opening < 0 || parts_.closing < 0 || parts_.model["vocab"].isNull())
            throw damagedCheckpoint(folder_ / (whole_.isNull() ? vocabularyFileOf(class_) : "tokenizer.json"),
                                    Message::tr("it lacks the vocabulary, or the tokens that open and close a text"));
        return std::move(parts_);
    }

private:
    TokenizerClass namedClass() const {
        using enum TokenizerClass;
        static const std::map<QString, TokenizerClass> classes = {
            {"PreTrained", Generic}, {"TokenizersBackend", Generic},
            {"Bert", Bert},          {"DistilBert", Bert},
            {"Electra", Bert},       {"MPNet", MpNet},
            {"Roberta", Roberta},    {"XLMRoberta", XlmRoberta},
            {"Camembert", Camembert}};
        static const std::map<QString, TokenizerClass> ofNetworks = {
            {"bert", Bert},       {"distilbert", Bert},        {"mpnet", MpNet},
            {"roberta", Roberta}, {"xlm-roberta", XlmRoberta}, {"camembert", Camembert}};
        const JsonNode config = readObject(folder_ / "config.json");
        const auto usual = ofNetworks.find(config["model_type"].toString());
        if (usual == ofNetworks.end())
            return Generic;
        const QString name = settings_["tokenizer_class"].toString(config["tokenizer_class"].toString());
        if (name.isEmpty())
            return usual->second;
        const auto found = classes.find(QString(name).remove(QRegularExpression("Tokenizer(Fast)?$")));
        if (found == classes.end())
            throw unsupportedCheckpoint(Message::tr("the tokenizer \"%1\"").arg(name));
        return found->second;
    }

    /// A class that does not fit the files gives way to them: a BERT network may have XLM-R's vocabulary.
    TokenizerClass chooseClass() const {
        using enum TokenizerClass;
        const TokenizerClass named = namedClass();
        if (!whole_.isNull())
            return modelTypeOf(named) == subwordModelOf(whole_["model"]) ? named : Generic;
        if (fs::exists(folder_ / "bpe.codes"))
            throw unsupportedCheckpoint(Message::tr("BPE that is not byte-level"));
        for (const TokenizerClass kind : {named, XlmRoberta, Roberta, Bert})
            if (kind != Generic && fs::exists(folder_ / vocabularyFileOf(kind)))
                return kind;
        throw damagedCheckpoint(folder_ / "tokenizer.json", Message::tr("it is missing"));
    }

    void rebuild() {
        if (modelTypeOf(class_) == "WordPiece")
            rebuildWordPiece();
        else if (class_ == TokenizerClass::Roberta)
            rebuildBytePairs();
        else
            rebuildUnigram();
    }

    void rebuildWordPiece() {
        Json model{{"type", "WordPiece"}, {"unk_token", special("unk_token").content.toStdString()}};
        if (whole_.isNull())
            for (int id = 0; const std::string& token : linesOf(folder_ / "vocab.txt"))
                model["vocab"][token] = id++;
        else
            model["vocab"] = whole_["model"]["vocab"].value();
        parts_.model = std::move(model);
        parts_.normalizer = Json{{"type", "BertNormalizer"},
                                 {"lowercase", settings_["do_lower_case"].toBool(true)},
                                 {"strip_accents", settings_["strip_accents"].value()},
                                 {"handle_chinese_chars", settings_["tokenize_chinese_chars"].toBool(true)}};
        parts_.preTokenizer = Json{{"type", "BertPreTokenizer"}};
    }

    void rebuildBytePairs() {
        const JsonNode vocabulary = whole_.isNull() ? readObject(folder_ / "vocab.json") : whole_["model"]["vocab"];
        Json merges = whole_.isNull() ? Json(linesOf(folder_ / "merges.txt")) : whole_["model"]["merges"].value();
        parts_.model = Json{{"type", "BPE"}, {"vocab", vocabulary.value()}, {"merges", std::move(merges)}};
        parts_.normalizer = {};
        parts_.preTokenizer = Json{{"type", "ByteLevel"}, {"add_prefix_space", settings_["add_prefix_space"].toBool()}};
    }

    void rebuildUnigram() {
        const Json spaces{{"type", "WhitespaceSplit"}};
        const Json marks{{"type", "Metaspace"}, {"add_prefix_space", settings_["add_prefix_space"].toBool(true)}};
        parts_.preTokenizer = Json{{"type", "Sequence"}, {"pretokenizers", Json::array({spaces, marks})}};
        parts_.normalizer = precompiledIn(whole_["normalizer"]);
        if (whole_.isNull())
            readSentencePiece();
    }

    /// Both families put tokens of their own in place of SentencePiece's first ones, which shifts every id.
    void readSentencePiece() {
        const SentencePieceModel model = readSentencePieceModel(folder_ / vocabularyFileOf(class_));
        const bool camembert = class_ == TokenizerClass::Camembert;
        Json pieces = Json::parse(
            camembert ? R"([["<s>NOTUSED", 0], ["<pad>", 0], ["</s>NOTUSED", 0], ["<unk>", 0], ["<unk>NOTUSED", -100]])"
                      : R"([["<s>", 0], ["<pad>", 0], ["</s>", 0], ["<unk>", 0]])");
        for (std::size_t i = camembert ? 1 : 3; i < model.pieces.size(); ++i)
            pieces.push_back(Json::array({model.pieces[i].first, model.pieces[i].second}));
        pieces.push_back(Json::array({"<mask>", 0}));
        parts_.model = Json{{"type", "Unigram"}, {"unk_id", 3}, {"vocab", std::move(pieces)}};
        if (!model.characterMap.isEmpty())
            parts_.normalizer =
                Json{{"type", "Precompiled"}, {"precompiled_charsmap", model.characterMap.toBase64().toStdString()}};
    }

    /// By its role, such as "cls_token". Its content is empty if the tokenizer has none.
    AddedToken special(const std::string& role) const {
        using Defaults = std::map<std::string, QString>;
        static const Defaults ofBert = {{"cls_token", "[CLS]"},
                                        {"sep_token", "[SEP]"},
                                        {"pad_token", "[PAD]"},
                                        {"unk_token", "[UNK]"},
                                        {"mask_token", "[MASK]"}};
        static const Defaults ofOthers = {{"cls_token", "<s>"},    {"bos_token", "<s>"},   {"sep_token", "</s>"},
                                          {"eos_token", "</s>"},   {"pad_token", "<pad>"}, {"unk_token", "<unk>"},
                                          {"mask_token", "<mask>"}};
        using enum TokenizerClass;
        const JsonNode given = specialTokens_.contains(role) ? specialTokens_[role] : settings_[role];
        AddedToken token = tokenOf(given, -1);
        const Defaults& defaults = class_ == Bert || (class_ == MpNet && role == "unk_token") ? ofBert : ofOthers;
        if (given.isNull() && class_ != Generic && defaults.contains(role))
            token.content = defaults.at(role);
        if (!given.isObject() && role == "mask_token")
            token.stripsLeft = class_ == MpNet || class_ == Camembert;
        return token;
    }

    int idOf(const QString& token) const {
        if (const auto added = std::ranges::find(parts_.added, token, &AddedToken::content);
            added != parts_.added.end())
            return added->id;
        const std::string text = token.toStdString();
        const JsonNode vocabulary = parts_.model["vocab"];
        if (!vocabulary.isArray())
            return vocabulary[text].toInt(-1);
        for (int id = 0; const Json& piece : vocabulary.value()) {
            if (piece.is_array() && !piece.empty() && piece[0] == text)
                return id;
            ++id;
        }
        return -1;
    }

    /// Up to four files name them, and the first to name a token says how it is matched.
    void readAddedTokens() {
        QSet<QString> known;
        const auto add = [&](AddedToken token) {
            if (token.content.isEmpty() || known.contains(token.content))
                return;
            known.insert(token.content);
            if (token.id < 0)
                token.id = idOf(token.content);
            if (token.id >= 0)
                parts_.added.push_back(std::move(token));
        };
        for (const auto& [id, token] : settings_["added_tokens_decoder"].members())
            add(tokenOf(token, id.toInt()));
        for (const JsonNode& token : whole_["added_tokens"].elements())
            add(tokenOf(token, token["id"].toInt(-1)));

        const JsonNode later = readObject(folder_ / "added_tokens.json");
        const auto addSpecial = [&](AddedToken token) {
            token.id = later[token.content.toStdString()].toInt(-1);
            add(std::move(token));
        };
        for (const char* role : {"bos", "eos", "unk", "sep", "pad", "cls", "mask"})
            addSpecial(special(role + std::string("_token")));
        for (const JsonNode& file : {specialTokens_, settings_})
            for (const char* list : {"additional_special_tokens", "extra_special_tokens"})
                for (const JsonNode& token : file[list].elements())
                    addSpecial(tokenOf(token, -1));
        for (const auto& [content, id] : later.members())
            add({.content = content, .id = id.toInt(-1), .normalized = true});
    }

    fs::path folder_;
    JsonNode settings_, whole_, specialTokens_;
    TokenizerClass class_;
    TokenizerParts parts_;
};

} // namespace

TokenizerParts readTokenizerParts(const fs::path& folder) {
    return TokenizerFiles(folder).read();
}

} // namespace crivo::ml
