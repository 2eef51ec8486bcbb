#include "core/ml/torch/checkpoint.h"

#include <QFile>
#include <QFileInfo>
#include <algorithm>
#include <map>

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
    if (type == "mpnet")
        return Family::MpNet;
    if (type == "modernbert")
        return Family::ModernBert;
    throw unsupportedCheckpoint(Message::tr("a network of the type \"%1\"").arg(type));
}

Pooling poolingOf(const JsonNode& config) {
    // Newer releases of sentence-transformers name the mode, and older ones have a flag for each.
    QStringList modes = config["pooling_mode"].toStrings();
    for (const auto& [key, flag] : config.members())
        if (key.startsWith("pooling_mode_") && flag.toBool())
            modes << key.section('_', 2).remove("_tokens").remove("_token");
    const QString mode = modes.join('+');
    if (mode == "mean" || mode.isEmpty())
        return Pooling::Mean;
    if (mode == "cls")
        return Pooling::First;
    if (mode == "max")
        return Pooling::Max;
    throw unsupportedCheckpoint(Message::tr("the pooling \"%1\"").arg(mode));
}

JsonNode readModuleConfig(const fs::path& folder) {
    JsonNode config = readObject(folder / "config.json");
    if (!config.isObject())
        throw damagedCheckpoint(folder / "config.json", Message::tr("it is missing"));
    return config;
}

Activation denseActivationOf(const JsonNode& config) {
    if (config["use_residual"].toBool())
        throw unsupportedSetting("use_residual");
    if (config["module_input_name"].toString("sentence_embedding") != "sentence_embedding")
        throw unsupportedSetting("module_input_name");
    return activationNamed(config["activation_function"].toString("Tanh").section('.', -1).toLower());
}

/// The settings that apply to all of a sentence-transformers model.
void readModelSettings(const fs::path& folder, SentenceModules& modules) {
    const JsonNode model = readObject(folder / "config_sentence_transformers.json");
    if (const QString type = model["model_type"].toString("SentenceTransformer"); type != "SentenceTransformer")
        throw unsupportedCheckpoint(Message::tr("a module of the type \"%1\"").arg(type));
    modules.prompt = model["prompts"][model["default_prompt_name"].toString().toStdString()].toString().toStdString();
    modules.truncatedWidth = std::max(0, model["truncate_dim"].toInt());

    const JsonNode network = readObject(folder / "sentence_bert_config.json");
    if (network["transformer_task"].toString("feature-extraction") != "feature-extraction")
        throw unsupportedSetting("transformer_task");
    for (const char* name : {"processing_kwargs", "processor_kwargs", "tokenizer_args", "config_kwargs", "config_args"})
        if (!network[name].members().empty())
            throw unsupportedSetting(name);
}

SentenceModules readModules(const fs::path& folder) {
    SentenceModules modules;
    if (!fs::exists(folder / "modules.json"))
        return modules;
    readModelSettings(folder, modules);
    QStringList types;
    for (const JsonNode& module : readJson(folder / "modules.json").elements()) {
        // A class from elsewhere is code that comes with the model, whatever its name.
        const QString name = module["type"].toString();
        const QString type = name.startsWith("sentence_transformers.") ? name.section('.', -1) : name;
        const fs::path path = module["path"].toString().toStdU16String();
        types << (type == "Transformer" && !path.empty() ? module["path"].toString() : type);
        if (type == "Pooling") {
            const JsonNode config = readModuleConfig(folder / path);
            modules.pooling = poolingOf(config);
            modules.poolsPrompt = config["include_prompt"].toBool(true);
        } else if (type == "Dense") {
            modules.dense = path;
            modules.denseActivation = denseActivationOf(readModuleConfig(folder / path));
        }
    }
    modules.normalized = types.contains("Normalize");
    QStringList computed = {"Transformer", "Pooling"};
    if (!modules.dense.empty())
        computed << "Dense";
    if (modules.normalized)
        computed << "Normalize";
    if (types != computed)
        throw unsupportedCheckpoint(Message::tr("the modules \"%1\"").arg(types.join(", ")));
    return modules;
}

/// Files from before transformers 5 have a setting for each kind of layer, and say how the kinds alternate.
RotaryAttention rotaryAttentionOf(const JsonNode& config, int layer) {
    const bool usuallyLocal = layer % std::max(1, config["global_attn_every_n_layers"].toInt(3)) != 0;
    const QString type = config["layer_types"][layer].toString(usuallyLocal ? "sliding_attention" : "full_attention");
    const JsonNode rope = config["rope_parameters"][type.toStdString()];
    if (rope["rope_type"].toString("default") != "default" || !config["rope_scaling"].isNull())
        throw unsupportedSetting("rope_type");
    if (type == "full_attention")
        return {rope["rope_theta"].toDouble(config["global_rope_theta"].toDouble(160'000))};
    return {rope["rope_theta"].toDouble(config["local_rope_theta"].toDouble(10'000)),
            std::max(0, config["local_attention"].toInt(128) / 2)};
}

void readFamilySettings(const JsonNode& config, Architecture& network) {
    if (network.family == Family::ModernBert) {
        network.epsilon = config["norm_eps"].toDouble(1e-5);
        network.activation = activationNamed(config["hidden_activation"].toString("gelu"));
        network.biases = {config["attention_bias"].toBool(), config["mlp_bias"].toBool(), config["norm_bias"].toBool()};
        for (int layer = 0; layer < network.layers; ++layer)
            network.rotary.push_back(rotaryAttentionOf(config, layer));
        return;
    }
    const bool distilled = network.family == Family::DistilBert;
    network.epsilon = distilled ? 1e-12 : config["layer_norm_eps"].toDouble(1e-12);
    network.activation = activationNamed(config[distilled ? "activation" : "hidden_act"].toString("gelu"));
    if (network.family == Family::Roberta)
        network.firstPosition = std::max(0, config["pad_token_id"].toInt(1)) + 1;
    if (network.family == Family::MpNet)
        network.firstPosition = 2;
    if (config["position_embedding_type"].toString("absolute") != "absolute")
        throw unsupportedCheckpoint(Message::tr("relative positions"));
}

} // namespace

Activation activationNamed(const QString& name) {
    using enum Activation;
    static const std::map<QString, Activation> activations = {
        {"gelu", Gelu},        {"gelu_new", TanhGelu}, {"gelu_fast", TanhGelu}, {"gelu_pytorch_tanh", TanhGelu},
        {"relu", Relu},        {"silu", Silu},         {"swish", Silu},         {"tanh", Tanh},
        {"identity", Identity}};
    if (!activations.contains(name))
        throw unsupportedCheckpoint(Message::tr("the activation \"%1\"").arg(name));
    return activations.at(name);
}

Error damagedCheckpoint(const fs::path& file, const QString& reason) {
    return Error(Message::tr("The encoder's file %1 cannot be used: %2. Download the encoder again, or choose another.")
                     .arg(QFileInfo(file).filePath(), reason));
}

Error unsupportedCheckpoint(const QString& what) {
    return Error(
        Message::tr("This encoder uses %1, which Crivo cannot run. Choose one of the BERT, DistilBERT, RoBERTa, "
                    "XLM-R, CamemBERT, MPNet or ModernBERT families.")
            .arg(what));
}

Error unsupportedSetting(const QString& name) {
    return unsupportedCheckpoint(Message::tr("the setting \"%1\"").arg(name));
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
    if (config["auto_map"].contains("AutoModel"))
        throw unsupportedCheckpoint(Message::tr("Python code of its own"));
    for (const char* name : {"is_decoder", "quantization_config"})
        if (config[name].toBool(config[name].isObject()))
            throw unsupportedSetting(name);
    network.layers = size("num_hidden_layers", "n_layers");
    network.width = size("hidden_size", "dim");
    network.heads = size("num_attention_heads", "n_heads");
    network.innerWidth = size("intermediate_size", "hidden_dim");
    network.vocabulary = size("vocab_size", "");
    network.positions = size("max_position_embeddings", "");
    constexpr int mostLayers = 1000;
    if (network.width % network.heads != 0 || network.layers > mostLayers)
        throw damagedCheckpoint(file, Message::tr("its sizes do not fit together"));
    readFamilySettings(config, network);

    const int ofTokenizer = readObject(folder / "tokenizer_config.json")["model_max_length"].toInt(network.positions);
    const int longest = readObject(folder / "sentence_bert_config.json")["max_seq_length"].toInt(ofTokenizer);
    network.maxTokens = std::min(longest, network.positions - network.firstPosition);
    if (network.maxTokens < 3)
        throw damagedCheckpoint(file, Message::tr("its sizes do not fit together"));
    network.modules = readModules(folder);
    return network;
}

std::string fingerprint(const fs::path& folder) {
    constexpr qint64 samples = 256;
    constexpr qint64 sampleSize = 4096;
    std::vector<const char*> names = {"config.json",           "modules.json",   "sentence_bert_config.json",
                                      "1_Pooling/config.json", "tokenizer.json", "tokenizer_config.json",
                                      "model.safetensors"};
    if (!fs::exists(folder / "tokenizer.json"))
        names.insert(names.end(), {"sentencepiece.bpe.model", "added_tokens.json"});
    // Most models have this file for settings that leave the embeddings alone.
    if (const SentenceModules modules = readModules(folder); !modules.prompt.empty() || modules.truncatedWidth > 0)
        names.push_back("config_sentence_transformers.json");
    std::uint64_t hash = 0;
    for (const char* name : names) {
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
