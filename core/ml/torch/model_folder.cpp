#include "core/ml/torch/model_folder.h"

#include <QDir>
#include <QRegularExpression>
#include <QtEndian>
#include <algorithm>
#include <map>

#include <ATen/ops/cat.h>
#include <ATen/ops/leaky_relu.h>
#include <c10/core/GradMode.h>
#include <nlohmann/json.hpp>

#include "core/ml/models/model_files.h"
#include "core/ml/torch/fine_tuned.h"

namespace crivo::ml {
namespace {

using Path = std::filesystem::path;

class NewFile {
public:
    explicit NewFile(const Path& path) : file_(path) {
        QDir().mkpath(QFileInfo(file_).path());
        require(file_.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    }

    void write(QByteArrayView bytes) { require(file_.write(bytes.data(), bytes.size()) == bytes.size()); }

private:
    void require(bool done) const {
        if (!done)
            throw Error(Message::tr("Cannot write to %1. Check the folder and the free space.").arg(file_.fileName()));
    }

    QFile file_;
};

void saveJson(const Path& file, const nlohmann::json& value) {
    NewFile(file).write(value.dump(2) + '\n');
}

/// A tensor to save. The largest, the vocabulary's, is read from its checkpoint a block at a time.
struct SavedTensor {
    std::vector<std::int64_t> shape;
    std::function<void(std::size_t first, std::span<float> out)> read;

    std::size_t size() const { return std::ranges::fold_left(shape, std::size_t{1}, std::multiplies()); }
};

SavedTensor saved(const Tensor& tensor) {
    return {tensor.sizes().vec(), [own = tensor.detach().cpu().contiguous()](std::size_t first, std::span<float> out) {
                std::ranges::copy(floats(own).subspan(first, out.size()), out.begin());
            }};
}

void saveSafetensors(const Path& path, const std::map<std::string, SavedTensor>& tensors) {
    nlohmann::json header{{"__metadata__", {{"format", "pt"}}}};
    std::size_t end = 0;
    for (const auto& [name, tensor] : tensors) {
        const std::size_t begin = std::exchange(end, end + tensor.size() * sizeof(float));
        header[name] = {{"dtype", "F32"}, {"shape", tensor.shape}, {"data_offsets", {begin, end}}};
    }
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' ');
    const auto length = qToLittleEndian<quint64>(text.size());

    NewFile file(path);
    file.write({reinterpret_cast<const char*>(&length), sizeof length});
    file.write(text);
    std::vector<float> block;
    for (const auto& [name, tensor] : tensors) {
        for (std::size_t first = 0; first < tensor.size(); first += block.size()) {
            block.resize(std::min<std::size_t>(tensor.size() - first, 1 << 18));
            tensor.read(first, block);
            qToLittleEndian<float>(block.data(), std::ssize(block), block.data());
            file.write(std::as_bytes(std::span(block)));
        }
    }
}

/// The name that a tensor of a checkpoint has in a plain encoder. Empty for one of a head, or one that is no weight.
std::string plainName(QString name) {
    static const QRegularExpression ofEncoder(
        R"(^(?:\w+\.)??((?:embeddings|encoder|transformer|layers|final_norm|pooler)\..*(?<!_ids))$)");
    name.replace("LayerNorm.gamma", "LayerNorm.weight").replace("LayerNorm.beta", "LayerNorm.bias");
    return ofEncoder.match(name).captured(1).toStdString();
}

void saveEncoderWeights(const FineTuned& model, const Path& checkpoint, const Path& folder) {
    const Safetensors original(checkpoint / "model.safetensors");
    std::map<std::string, SavedTensor> tensors;
    for (const std::string& stored : original.names()) {
        if (const std::string name = plainName(QString::fromStdString(stored)); !name.empty()) {
            const std::vector<std::int64_t> shape = original.shape(stored);
            tensors[name] = {shape, std::bind_front(&Safetensors::Entry::read, original.entry(stored, shape))};
        }
    }
    // An adapter may have changed the frozen layers too.
    const int layers = model.encoder.architecture().layers;
    const int frozen = layers - int(model.top.size());
    for (int index = 0; index < layers; ++index)
        for (const auto& [name, tensor] :
             (index < frozen ? model.encoder.readLayer(index) : model.top[index - frozen]).tensors(index))
            tensors.at(name) = saved(tensor);
    saveSafetensors(folder / "model.safetensors", tensors);
}

void saveEncoderSettings(const Architecture& network, std::span<const std::string> labels, const Path& checkpoint,
                         const Path& folder) {
    nlohmann::json config = readObject(checkpoint / "config.json").value();
    for (const char* stale : {"_name_or_path", "architectures", "id2label", "label2id", "num_labels", "problem_type"})
        config.erase(stale);
    config["dtype"] = config["torch_dtype"] = "float32";
    for (std::size_t label = 0; label < labels.size(); ++label) {
        config["id2label"][std::to_string(label)] = labels[label];
        config["label2id"][labels[label]] = label;
    }
    saveJson(folder / "config.json", config);

    for (const char* name : tokenizerFiles)
        if (std::filesystem::exists(checkpoint / name))
            NewFile(folder / name).write(readFile(checkpoint / name));
    const bool lowercase = readObject(checkpoint / "sentence_bert_config.json")["do_lower_case"].toBool();
    saveJson(folder / "sentence_bert_config.json",
             {{"max_seq_length", network.maxTokens}, {"do_lower_case", lowercase}});
    if (const std::string& prompt = network.modules.prompt; !prompt.empty())
        saveJson(folder / "config_sentence_transformers.json", {{"__version__", nlohmann::json::object()},
                                                                {"prompts", {{"post", prompt}}},
                                                                {"default_prompt_name", "post"}});

    const Pooling pooling = network.modules.pooling;
    saveJson(folder / "1_Pooling/config.json", {{"word_embedding_dimension", network.width},
                                                {"pooling_mode_cls_token", pooling == Pooling::First},
                                                {"pooling_mode_mean_tokens", pooling == Pooling::Mean},
                                                {"pooling_mode_max_tokens", pooling == Pooling::Max},
                                                {"include_prompt", network.modules.poolsPrompt}});
}

void saveDense(const Path& folder, const DenseLayer& layer, const std::string& activation) {
    saveJson(folder / "config.json", {{"in_features", layer.weight.size(1)},
                                      {"out_features", layer.weight.size(0)},
                                      {"bias", true},
                                      {"activation_function", "torch.nn.modules.activation." + activation}});
    saveSafetensors(folder / "model.safetensors",
                    {{"linear.weight", saved(layer.weight)}, {"linear.bias", saved(layer.bias)}});
}

} // namespace

void saveModelFolder(const Classifier& model, Kind kind, std::span<const std::string> labels, const Path& checkpoint,
                     const Path& folder) {
    const c10::NoGradGuard noGradients;
    const FineTuned tuned = fineTunedOf(model);
    saveEncoderWeights(tuned, checkpoint, folder);
    saveEncoderSettings(tuned.encoder.architecture(), labels, checkpoint, folder);

    // A module's settings cannot give an activation a slope. But leaky_relu(x) is relu(x) - slope * relu(-x).
    const auto& [weight, bias] = tuned.hidden;
    saveDense(folder / "2_Dense", {at::cat({weight, weight.neg()}), at::cat({bias, bias.neg()})}, "ReLU");
    saveDense(folder / "3_Dense",
              {at::cat({tuned.output.weight, tuned.output.weight.mul(-tuned.slope)}, 1), tuned.output.bias},
              kind == Kind::Multi ? "Sigmoid" : "Softmax");

    nlohmann::json modules;
    for (const std::string type : {"Transformer", "Pooling", "Dense", "Dense"}) {
        const std::string number = std::to_string(modules.size());
        modules.push_back({{"idx", modules.size()},
                           {"name", number},
                           {"path", modules.empty() ? "" : std::string(number).append("_").append(type)},
                           {"type", "sentence_transformers.models." + type}});
    }
    saveJson(folder / "modules.json", modules);
}

Predictions predictAsSaved(const Classifier& model, Kind kind, std::span<const std::string> texts,
                           const Progress& progress) {
    const FineTuned tuned = fineTunedOf(model);
    Matrix scores(texts.size(), tuned.output.bias.size(0));
    const auto finish = [&](std::span<const std::size_t> posts, Packed states) {
        for (const Layer& layer : tuned.top)
            states.tokens = layer(states);
        const Matrix rows =
            toMatrix(tuned.output(at::leaky_relu(tuned.hidden(tuned.encoder.pool(states)), tuned.slope)));
        for (std::size_t i = 0; i < posts.size(); ++i)
            scores.set(posts[i], rows[i]);
    };
    tuned.encoder.run(texts, tuned.encoder.architecture().layers - int(tuned.top.size()), finish, progress);
    return fromScores(std::move(scores), kind);
}

} // namespace crivo::ml
