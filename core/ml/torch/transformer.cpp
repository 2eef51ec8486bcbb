#include "core/ml/torch/transformer.h"

#include <algorithm>
#include <array>

#include <ATen/Parallel.h>
#include <ATen/ops/empty.h>
#include <c10/core/GradMode.h>

namespace crivo::ml {
namespace {

Tensor readTensor(const Safetensors& file, const std::string& name, const std::vector<std::int64_t>& shape) {
    const Safetensors::Entry entry = file.entry(name, shape);
    Tensor tensor = at::empty(shape);
    entry.read(0, floats(tensor));
    return tensor;
}

/// Sorts posts by length, and cuts them into batches of at most `limit` tokens, or of one post.
std::vector<Positions> batchesOf(std::span<const std::vector<int>> ids, std::size_t limit) {
    Positions order = firstPositions(ids.size());
    std::ranges::stable_sort(order, {}, [&](std::size_t post) { return ids[post].size(); });
    std::vector<Positions> batches;
    std::size_t tokens = limit;
    for (const std::size_t post : order) {
        tokens += ids[post].size();
        if (tokens > limit) {
            batches.emplace_back();
            tokens = ids[post].size();
        }
        batches.back().push_back(post);
    }
    return batches;
}

} // namespace

Transformer::Transformer(const std::filesystem::path& folder, Precision precision, LayerPatch patch)
    : folder_(folder),
      architecture_(readArchitecture(folder)),
      file_(folder / "model.safetensors"),
      tokenizer_(folder),
      fingerprint_(ml::fingerprint(folder)),
      precision_(precision),
      device_(bestDevice()),
      patch_(std::move(patch)) {
    readEmbeddings();
    for (int index = 0; index < architecture_.layers; ++index) {
        layers_.push_back(readLayer(index));
        if (isFast())
            layers_.back().quantize();
    }
    const SentenceModules& modules = architecture_.modules;
    if (!modules.dense.empty()) {
        const Safetensors file(folder / modules.dense / "model.safetensors");
        const std::int64_t outputs = readObject(folder / modules.dense / "config.json")["out_features"].toInt(1);
        const auto read = [&](const auto& name, const auto& shape) {
            return readTensor(file, name, shape).to(device_);
        };
        dense_ = readDense(read, "linear", {outputs, architecture_.width}, file.contains("linear.bias"));
    }
    if (!modules.poolsPrompt && !modules.prompt.empty())
        unpooled_ = std::ssize(tokenizer_.encode(modules.prompt, architecture_.maxTokens)) - 1;

    // An encoder that was made from a classifier may keep the classifier's config.json, and not its head.
    const JsonNode config = readObject(folder / "config.json");
    if (config["architectures"][0].toString().endsWith("ForSequenceClassification") &&
        (file_.contains("classifier.weight") || file_.contains("classifier.out_proj.weight")))
        head_.emplace(architecture_, config, prefix_, reader(""));
}

void Transformer::readEmbeddings() {
    const bool modern = architecture_.family == Family::ModernBert;
    const std::string words = modern ? "embeddings.tok_embeddings.weight" : "embeddings.word_embeddings.weight";
    // A checkpoint with a head, such as that of a masked language model, keeps the encoder under a name.
    for (const char* prefix : {"bert.", "distilbert.", "roberta.", "mpnet.", "model."})
        if (file_.contains(prefix + words))
            prefix_ = prefix;

    const std::int64_t width = architecture_.width;
    const TensorReader read = reader(prefix_);
    words_ = file_.entry(prefix_ + words, std::array<std::int64_t, 2>{architecture_.vocabulary, width});
    inputNorm_ =
        readDense(read, modern ? "embeddings.norm" : "embeddings.LayerNorm", {width}, architecture_.biases.norm);
    if (!modern)
        positions_ = read("embeddings.position_embeddings.weight", {architecture_.positions, width});
    if (architecture_.family == Family::Bert || architecture_.family == Family::Roberta) {
        // Every token belongs to the first segment.
        const std::string segments = "embeddings.token_type_embeddings.weight";
        const auto shape = file_.shape(prefix_ + segments);
        positions_ += read(segments, {shape.empty() ? 1 : std::max<std::int64_t>(shape[0], 1), width})[0];
    }
}

TensorReader Transformer::reader(const std::string& prefix) const {
    return [this, prefix](const std::string& name, const std::vector<std::int64_t>& shape) {
        std::string stored = prefix + name;
        // The first BERT checkpoints kept TensorFlow's names.
        if (const std::size_t norm = stored.rfind("LayerNorm."); norm != std::string::npos && !file_.contains(stored))
            stored = stored.substr(0, norm) + (name.ends_with("weight") ? "LayerNorm.gamma" : "LayerNorm.beta");
        const Tensor tensor = readTensor(file_, stored, shape);
        if (!std::isfinite(tensor.sum().item<float>()))
            throw damagedCheckpoint(folder_ / "model.safetensors",
                                    Message::tr("the tensor %1 is not all numbers").arg(name.c_str()));
        return tensor.to(device_);
    };
}

Layer Transformer::readLayer(int index) const {
    Layer layer(architecture_, index, reader(prefix_));
    if (patch_)
        patch_(index, layer);
    return layer;
}

std::size_t Transformer::width() const {
    const std::int64_t whole = dense_ ? dense_->weight.size(0) : architecture_.width;
    const std::int64_t truncated = architecture_.modules.truncatedWidth;
    return truncated > 0 ? std::min(truncated, whole) : whole;
}

Packed Transformer::lookUp(std::span<const std::vector<int>> ids, std::span<const std::size_t> posts) const {
    Packed packed;
    std::vector<std::int64_t> places;
    for (const std::size_t post : posts) {
        packed.lengths.push_back(std::ssize(ids[post]));
        const int padding = architecture_.firstPosition - 1;
        for (int next = architecture_.firstPosition; const int id : ids[post])
            places.push_back(id == padding ? padding : next++);
    }
    const std::size_t width = architecture_.width;
    const Tensor vectors = at::empty({std::ssize(places), architecture_.width});
    std::span<float> rest = floats(vectors);
    for (const std::size_t post : posts) {
        for (const int id : ids[post]) {
            if (id < 0 || id >= architecture_.vocabulary)
                throw damagedCheckpoint(folder_ / "model.safetensors",
                                        Message::tr("it does not fit the tokenizer beside it"));
            words_.read(id * width, rest.first(width));
            rest = rest.subspan(width);
        }
    }
    const Tensor placed = vectors.to(device_);
    if (positions_.defined())
        placed.add_(positions_.index_select(0, toTensor(places).to(device_)));
    packed.tokens = normalize(placed, inputNorm_, architecture_.epsilon);
    return packed;
}

void Transformer::run(std::span<const std::string> texts, int depth, const Sink& sink, const Progress& progress) const {
    std::vector<std::vector<int>> ids;
    ids.reserve(texts.size());
    for (const std::string& text : texts)
        ids.push_back(tokenizer_.encode(architecture_.modules.prompt + text, architecture_.maxTokens));

    // On a CPU a small batch stays in cache, and a batch for each thread scales better than threads that share one.
    const auto batches = batchesOf(ids, device_.is_cpu() ? 256 : 16384);
    const std::int64_t stride = device_.is_cpu() ? 4 * at::get_num_threads() : 1;
    for (std::int64_t first = 0; first < std::ssize(batches); first += stride) {
        progress(double(first) / double(batches.size()));
        at::parallel_for(first, std::min(first + stride, std::ssize(batches)), 1,
                         [&](std::int64_t begin, std::int64_t end) {
                             const c10::NoGradGuard noGradients;
                             for (const Positions& posts : std::span(batches).subspan(begin, end - begin)) {
                                 Packed states = lookUp(ids, posts);
                                 for (const Layer& layer : std::span(layers_).first(depth))
                                     states.tokens = layer(states);
                                 sink(posts, states);
                             }
                         });
    }
}

Tensor Transformer::pool(const Packed& states) const {
    return ml::pool(states, architecture_.modules.pooling, unpooled_);
}

Tensor Transformer::embedding(const Packed& states) const {
    return dense_ ? activate((*dense_)(pool(states)), architecture_.modules.denseActivation) : pool(states);
}

Matrix Transformer::embed(std::span<const std::string> texts, const Progress& progress) const {
    Matrix embeddings(texts.size(), width());
    const auto keep = [&](std::span<const std::size_t> posts, const Packed& states) {
        Matrix rows = toMatrix(embedding(states));
        if (architecture_.modules.normalized)
            normalizeRows(rows);
        for (std::size_t i = 0; i < posts.size(); ++i)
            embeddings.set(posts[i], rows[i].first(embeddings.columns()));
    };
    run(texts, architecture_.layers, keep, progress);
    return embeddings;
}

} // namespace crivo::ml
