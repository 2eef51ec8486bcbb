#include "core/ml/torch/checkpoint.h"

#include <QFile>
#include <QFileInfo>
#include <algorithm>

#include "core/base/hash.h"

namespace crivo::ml {
namespace {

namespace fs = std::filesystem;

JsonNode readJson(const fs::path& file) {
    if (!fs::exists(file))
        return {};
    JsonNode document = JsonNode::parse(readFile(file).toStdString());
    if (document.isNull())
        throw damagedCheckpoint(file, Message::tr("it is not valid JSON"));
    return document;
}

Family familyOf(const QString& type) {
    if (type == "bert")
        return Family::Bert;
    if (type == "distilbert")
        return Family::DistilBert;
    if (type == "roberta" || type == "xlm-roberta" || type == "camembert")
        return Family::Roberta;
    throw unsupportedCheckpoint(Message::tr("a network of the type \"%1\"").arg(type));
}

Pooling poolingOf(const JsonNode& config) {
    // Newer releases of sentence-transformers name the mode, and older ones have a flag for each.
    QStringList modes = config["pooling_mode"].toStrings();
    for (const auto& [key, flag] : config.members())
        if (key.startsWith("pooling_mode_") && flag.toBool())
            modes << key.section('_', 2).remove("_tokens").remove("_token");
    const QString mode = modes.join('+');
    if (mode == "mean")
        return Pooling::Mean;
    if (mode == "cls")
        return Pooling::First;
    if (mode == "max")
        return Pooling::Max;
    throw unsupportedCheckpoint(Message::tr("the pooling \"%1\"").arg(mode));
}

void readModules(const fs::path& folder, Architecture& network) {
    for (const JsonNode& module : readJson(folder / "modules.json").elements()) {
        const QString type = module["type"].toString().section('.', -1);
        const fs::path path = module["path"].toString().toStdU16String();
        if (type == "Pooling") {
            network.pooling = poolingOf(JsonNode::parse(readFile(folder / path / "config.json").toStdString()));
        } else if (type == "Normalize") {
            network.normalized = true;
        } else if (type == "Dense" && network.dense.empty()) {
            const QString activation = readObject(folder / path / "config.json")["activation_function"].toString();
            network.dense = path;
            network.denseTanh = activation.endsWith("Tanh");
            if (!network.denseTanh && !activation.endsWith("Identity"))
                throw unsupportedCheckpoint(activation);
        } else if (type != "Transformer") {
            throw unsupportedCheckpoint(Message::tr("a module of the type \"%1\"").arg(type));
        }
    }
}

} // namespace

Error damagedCheckpoint(const fs::path& file, const QString& reason) {
    return Error(Message::tr("The encoder's file %1 cannot be used: %2. Download the encoder again, or choose another.")
                     .arg(QFileInfo(file).filePath(), reason));
}

Error unsupportedCheckpoint(const QString& what) {
    return Error(
        Message::tr("This encoder uses %1, which Crivo cannot run. Choose one of the BERT, DistilBERT, RoBERTa "
                    "or XLM-R families.")
            .arg(what));
}

QByteArray readFile(const fs::path& file) {
    QFile in(file);
    if (!in.open(QIODevice::ReadOnly))
        throw damagedCheckpoint(file, in.errorString());
    return in.readAll();
}

JsonNode readObject(const fs::path& file) {
    JsonNode document = readJson(file);
    if (document.isArray())
        throw damagedCheckpoint(file, Message::tr("it holds a list in place of settings"));
    return document;
}

Architecture readArchitecture(const fs::path& folder) {
    const fs::path file = folder / "config.json";
    if (!fs::exists(file))
        throw Error(Message::tr("%1 has no config.json. Choose the folder of a Hugging Face checkpoint.")
                        .arg(QFileInfo(folder).filePath()));
    const JsonNode config = readObject(file);
    const auto size = [&](const char* name, const char* distilled) {
        const int value = config[config.contains(name) ? name : distilled].toInt();
        if (value <= 0)
            throw damagedCheckpoint(file, Message::tr("it gives no %1").arg(name));
        return value;
    };

    Architecture network;
    network.family = familyOf(config["model_type"].toString());
    network.layers = size("num_hidden_layers", "n_layers");
    network.width = size("hidden_size", "dim");
    network.heads = size("num_attention_heads", "n_heads");
    network.innerWidth = size("intermediate_size", "hidden_dim");
    network.vocabulary = size("vocab_size", "");
    network.positions = size("max_position_embeddings", "");
    network.epsilon = config["layer_norm_eps"].toDouble(1e-12);
    network.activation = config["hidden_act"].toString(config["activation"].toString("gelu")).toStdString();
    if (network.family == Family::Roberta)
        network.firstPosition = std::max(0, config["pad_token_id"].toInt(1)) + 1;
    const int longest = readObject(folder / "sentence_bert_config.json")["max_seq_length"].toInt(network.positions);
    network.maxTokens = std::min(longest, network.positions - network.firstPosition);

    if (network.width % network.heads != 0 || network.maxTokens < 3)
        throw damagedCheckpoint(file, Message::tr("its sizes do not fit together"));
    if (network.activation != "gelu" && network.activation != "gelu_new" && network.activation != "relu")
        throw unsupportedCheckpoint(Message::tr("the activation \"%1\"").arg(network.activation.c_str()));
    if (config["position_embedding_type"].toString("absolute") != "absolute")
        throw unsupportedCheckpoint(Message::tr("relative positions"));
    readModules(folder, network);
    return network;
}

std::string fingerprint(const fs::path& folder) {
    constexpr qint64 samples = 256;
    constexpr qint64 sampleSize = 4096;
    std::uint64_t hash = 0;
    for (const char* name : {"config.json", "modules.json", "sentence_bert_config.json", "1_Pooling/config.json",
                             "tokenizer.json", "tokenizer_config.json", "model.safetensors"}) {
        QFile in(folder / name);
        if (!in.open(QIODevice::ReadOnly))
            continue;
        const qint64 stride = std::max(sampleSize, in.size() / samples);
        for (qint64 at = 0; at < in.size() && in.seek(at); at += stride)
            hash = stableHash(in.read(sampleSize).toStdString(), hash);
    }
    return QString::number(hash, 16).rightJustified(16, '0').toStdString();
}

} // namespace crivo::ml
