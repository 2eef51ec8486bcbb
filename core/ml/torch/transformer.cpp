#include "core/ml/torch/transformer.h"

#include <algorithm>
#include <array>

#include <ATen/Parallel.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/scaled_dot_product_attention.h>
#include <ATen/ops/stack.h>
#include <c10/core/GradMode.h>

namespace crivo::ml {
namespace {

struct LayerNames {
    const char *query, *key, *value, *attended, *attentionNorm, *expand, *contract, *outputNorm;
};

constexpr LayerNames bertNames = {
    "attention.self.query",       "attention.self.key", "attention.self.value", "attention.output.dense",
    "attention.output.LayerNorm", "intermediate.dense", "output.dense",         "output.LayerNorm"};
constexpr LayerNames distilledNames = {"attention.q_lin", "attention.k_lin", "attention.v_lin", "attention.out_lin",
                                       "sa_layer_norm",   "ffn.lin1",        "ffn.lin2",        "output_layer_norm"};

std::span<float> floats(const Tensor& tensor) {
    return {tensor.mutable_data_ptr<float>(), std::size_t(tensor.numel())};
}

Tensor readTensor(const Safetensors& file, const std::string& name, const std::vector<std::int64_t>& shape) {
    const Safetensors::Entry entry = file.entry(name, shape);
    Tensor tensor = at::empty(shape);
    entry.read(0, floats(tensor));
    return tensor;
}

Tensor normalize(const Tensor& in, const DenseLayer& norm, double epsilon) {
    return at::layer_norm(in, {in.size(1)}, norm.weight, norm.bias, epsilon);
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

Layer::Layer(const Architecture& architecture, const Reader& read) : architecture_(architecture) {
    const LayerNames& names = architecture.family == Family::DistilBert ? distilledNames : bertNames;
    const std::int64_t width = architecture.width;
    const auto pair = [&](const std::string& name, const std::vector<std::int64_t>& shape) {
        return DenseLayer{read(name + ".weight", shape), read(name + ".bias", {shape[0]})};
    };
    const DenseLayer query = pair(names.query, {width, width});
    const DenseLayer key = pair(names.key, {width, width});
    const DenseLayer value = pair(names.value, {width, width});
    queryKeyValue_.dense = {at::cat({query.weight, key.weight, value.weight}),
                            at::cat({query.bias, key.bias, value.bias})};
    attended_.dense = pair(names.attended, {width, width});
    expand_.dense = pair(names.expand, {architecture.innerWidth, width});
    contract_.dense = pair(names.contract, {width, architecture.innerWidth});
    attentionNorm_ = pair(names.attentionNorm, {width});
    outputNorm_ = pair(names.outputNorm, {width});
}

void Layer::quantize() {
    for (Projection* projection : {&queryKeyValue_, &attended_, &expand_, &contract_}) {
        if (!hasByteProduct(projection->dense.weight.size(1), projection->dense.weight.size(0)))
            continue;
        projection->int8.emplace(floats(projection->dense.weight), floats(projection->dense.bias));
        projection->dense.weight = Tensor();
    }
}

std::vector<Tensor> Layer::train(bool mixed) {
    mixed_ = mixed;
    std::vector<Tensor> parameters;
    for (const DenseLayer& part :
         {queryKeyValue_.dense, attended_.dense, expand_.dense, contract_.dense, attentionNorm_, outputNorm_})
        parameters.insert(parameters.end(), {part.weight.requires_grad_(), part.bias.requires_grad_()});
    return parameters;
}

Tensor Layer::project(const Projection& projection, const Tensor& in) const {
    const auto& [weight, bias] = projection.dense;
    if (projection.int8) {
        Tensor out = at::empty({in.size(0), bias.size(0)});
        projection.int8->apply(floats(in.contiguous()), floats(out));
        return out;
    }
    if (mixed_)
        return at::linear(in.to(at::kBFloat16), weight.to(at::kBFloat16), bias.to(at::kBFloat16));
    return projection.dense(in);
}

Tensor Layer::attend(const Tensor& projected, std::span<const std::int64_t> lengths) const {
    std::vector<std::int64_t> runLengths;
    std::vector<std::int64_t> runTokens;
    for (const std::int64_t length : lengths) {
        if (runLengths.empty() || runLengths.back() != length) {
            runLengths.push_back(length);
            runTokens.push_back(0);
        }
        runTokens.back() += length;
    }
    const std::int64_t width = architecture_.width;
    const std::int64_t heads = architecture_.heads;
    std::vector<Tensor> runs = projected.split_with_sizes(runTokens);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const auto parts = runs[i].view({-1, runLengths[i], 3, heads, width / heads}).transpose(1, 3).unbind(2);
        runs[i] = at::scaled_dot_product_attention(parts[0], parts[1], parts[2]).transpose(1, 2).reshape({-1, width});
    }
    return runs.size() == 1 ? runs.front() : at::cat(runs);
}

Tensor Layer::activate(const Tensor& in) const {
    if (architecture_.activation == "relu")
        return in.relu();
    return at::gelu(in, architecture_.activation == "gelu" ? "none" : "tanh");
}

Tensor Layer::operator()(const Packed& in) const {
    const Tensor context = attend(project(queryKeyValue_, in.tokens).to(at::kFloat), in.lengths);
    const Tensor middle = normalize(in.tokens.add(project(attended_, context)), attentionNorm_, architecture_.epsilon);
    const Tensor change = project(contract_, activate(project(expand_, middle)));
    return normalize(middle.add(change), outputNorm_, architecture_.epsilon);
}

Transformer::Transformer(const std::filesystem::path& folder, Precision precision)
    : folder_(folder),
      architecture_(readArchitecture(folder)),
      file_(folder / "model.safetensors"),
      tokenizer_(folder),
      fingerprint_(ml::fingerprint(folder)),
      precision_(precision),
      device_(bestDevice()) {
    const std::string words = "embeddings.word_embeddings.weight";
    // A checkpoint with a head, such as that of a masked language model, keeps the encoder under a name.
    for (const char* prefix : {"bert.", "distilbert.", "roberta."})
        if (file_.contains(prefix + words))
            prefix_ = prefix;

    const std::int64_t width = architecture_.width;
    words_ = file_.entry(prefix_ + words, std::array<std::int64_t, 2>{architecture_.vocabulary, width});
    positions_ = read("embeddings.position_embeddings.weight", {architecture_.positions, width});
    if (architecture_.family != Family::DistilBert) {
        // Every token belongs to the first segment.
        const std::string segments = "embeddings.token_type_embeddings.weight";
        const auto shape = file_.shape(prefix_ + segments);
        positions_ += read(segments, {shape.empty() ? 1 : std::max<std::int64_t>(shape[0], 1), width})[0];
    }
    inputNorm_ = {read("embeddings.LayerNorm.weight", {width}), read("embeddings.LayerNorm.bias", {width})};
    for (int index = 0; index < architecture_.layers; ++index) {
        layers_.push_back(readLayer(index));
        if (precision == Precision::Fast && device_.is_cpu())
            layers_.back().quantize();
    }
    if (!architecture_.dense.empty()) {
        const Safetensors file(folder / architecture_.dense / "model.safetensors");
        const std::int64_t outputs = readObject(folder / architecture_.dense / "config.json")["out_features"].toInt(1);
        dense_ = {readTensor(file, "linear.weight", {outputs, width}).to(device_),
                  file.contains("linear.bias") ? readTensor(file, "linear.bias", {outputs}).to(device_) : Tensor()};
    }
}

Tensor Transformer::read(const std::string& name, const std::vector<std::int64_t>& shape) const {
    std::string stored = prefix_ + name;
    // The first BERT checkpoints kept TensorFlow's names.
    if (const std::size_t norm = stored.rfind("LayerNorm."); norm != std::string::npos && !file_.contains(stored))
        stored = stored.substr(0, norm) + (name.ends_with("weight") ? "LayerNorm.gamma" : "LayerNorm.beta");
    const Tensor tensor = readTensor(file_, stored, shape);
    if (!std::isfinite(tensor.sum().item<float>()))
        throw damagedCheckpoint(folder_ / "model.safetensors",
                                Message::tr("the tensor %1 is not all numbers").arg(name.c_str()));
    return tensor.to(device_);
}

Layer Transformer::readLayer(int index) const {
    const std::string stack = architecture_.family == Family::DistilBert ? "transformer" : "encoder";
    const std::string layer = stack + ".layer." + std::to_string(index) + ".";
    return {architecture_, [&](const std::string& name, const auto& shape) { return read(layer + name, shape); }};
}

std::size_t Transformer::width() const {
    return dense_ ? dense_->weight.size(0) : architecture_.width;
}

Packed Transformer::lookUp(std::span<const std::vector<int>> ids, std::span<const std::size_t> posts) const {
    Packed packed;
    std::vector<std::int64_t> places;
    for (const std::size_t post : posts) {
        packed.lengths.push_back(std::ssize(ids[post]));
        for (std::int64_t place = 0; place < packed.lengths.back(); ++place)
            places.push_back(architecture_.firstPosition + place);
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
    const Tensor placed = vectors.to(device_).add_(positions_.index_select(0, toTensor(places).to(device_)));
    packed.tokens = normalize(placed, inputNorm_, architecture_.epsilon);
    return packed;
}

void Transformer::run(std::span<const std::string> texts, int depth, const Sink& sink, const Progress& progress) const {
    std::vector<std::vector<int>> ids;
    ids.reserve(texts.size());
    for (const std::string& text : texts)
        ids.push_back(tokenizer_.encode(text, architecture_.maxTokens));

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
    std::vector<Tensor> posts = states.tokens.split_with_sizes(states.lengths);
    for (Tensor& post : posts) {
        if (architecture_.pooling == Pooling::First)
            post = post[0];
        else
            post = architecture_.pooling == Pooling::Mean ? post.mean(0) : post.amax(0);
    }
    return at::stack(posts);
}

Matrix Transformer::embed(std::span<const std::string> texts, const Progress& progress) const {
    Matrix embeddings(texts.size(), width());
    const auto keep = [&](std::span<const std::size_t> posts, const Packed& states) {
        Tensor pooled = pool(states);
        if (dense_)
            pooled = architecture_.denseTanh ? (*dense_)(pooled).tanh() : (*dense_)(pooled);
        const Matrix rows = toMatrix(pooled);
        for (std::size_t i = 0; i < posts.size(); ++i)
            embeddings.set(posts[i], rows[i]);
    };
    run(texts, architecture_.layers, keep, progress);
    if (architecture_.normalized)
        normalizeRows(embeddings);
    return embeddings;
}

} // namespace crivo::ml
