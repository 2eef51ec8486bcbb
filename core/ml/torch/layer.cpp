#include "core/ml/torch/layer.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/pow.h>
#include <ATen/ops/scaled_dot_product_attention.h>
#include <ATen/ops/silu.h>
#include <ATen/ops/stack.h>

namespace crivo::ml {
namespace {

struct LayerNames {
    const char *stack, *query, *key, *value, *attended, *attentionNorm, *expand, *contract, *outputNorm;
};

LayerNames layerNames(Family family) {
    if (family == Family::DistilBert)
        return {"transformer",   "attention.q_lin", "attention.k_lin", "attention.v_lin",  "attention.out_lin",
                "sa_layer_norm", "ffn.lin1",        "ffn.lin2",        "output_layer_norm"};
    if (family == Family::MpNet)
        return {"encoder",          "attention.attn.q",    "attention.attn.k",   "attention.attn.v",
                "attention.attn.o", "attention.LayerNorm", "intermediate.dense", "output.dense",
                "output.LayerNorm"};
    return {"encoder",
            "attention.self.query",
            "attention.self.key",
            "attention.self.value",
            "attention.output.dense",
            "attention.output.LayerNorm",
            "intermediate.dense",
            "output.dense",
            "output.LayerNorm"};
}

/// T5's 16 buckets for each direction: one for each distance below 8, and then two for each doubling.
std::int64_t bucketOf(std::int64_t offset) {
    const auto distance = std::uint64_t(std::abs(offset));
    const int bucket = distance < 8 ? int(distance) : std::min(15, 7 + std::bit_width(distance * distance / 64));
    return bucket + (offset > 0 ? 16 : 0);
}

/// What MPNet adds to the attention scores of a post of this length.
Tensor relativeScores(const Tensor& bias, std::int64_t length) {
    std::vector<std::int64_t> buckets(2 * length - 1);
    for (std::int64_t offset = 1 - length; offset < length; ++offset)
        buckets[offset + length - 1] = bucketOf(offset);
    const Tensor byOffset = bias.index_select(0, toTensor(buckets).to(bias.device())).t();
    return byOffset.unfold(1, length, 1).flip(1).contiguous().unsqueeze(0);
}

/// Whether each token is near enough to see each other one.
Tensor windowMask(std::int64_t reach, std::int64_t length, const Tensor& like) {
    return like.new_ones({length, length}, at::kBool).tril_(reach).triu_(-reach);
}

/// Rotary position embeddings: each pair of numbers turns by an angle that grows with the token's position.
Tensor rotated(const Tensor& vectors, double base) {
    const std::int64_t size = vectors.size(-1);
    const Tensor speeds = at::pow(base, at::arange(0, size, 2, vectors.options()).div(size)).reciprocal();
    const Tensor angles = at::arange(vectors.size(-2), vectors.options()).outer(speeds);
    const Tensor cosines = angles.cos();
    const Tensor sines = angles.sin();
    const std::vector<Tensor> halves = vectors.chunk(2, -1);
    return at::cat({halves[0].mul(cosines).sub(halves[1].mul(sines)), halves[1].mul(cosines).add(halves[0].mul(sines))},
                   -1);
}

} // namespace

DenseLayer readDense(const TensorReader& read, const std::string& name, const std::vector<std::int64_t>& shape,
                     bool biased) {
    const Tensor weight = read(name + ".weight", shape);
    return {weight, biased ? read(name + ".bias", {shape[0]}) : weight.new_zeros({shape[0]})};
}

std::span<float> floats(const Tensor& tensor) {
    return {tensor.mutable_data_ptr<float>(), std::size_t(tensor.numel())};
}

Tensor normalize(const Tensor& in, const DenseLayer& norm, double epsilon) {
    return norm.weight.defined() ? at::layer_norm(in, {in.size(1)}, norm.weight, norm.bias, epsilon) : in;
}

Tensor activate(const Tensor& in, Activation activation) {
    switch (activation) {
    case Activation::Gelu:
        return at::gelu(in);
    case Activation::TanhGelu:
        return at::gelu(in, "tanh");
    case Activation::Relu:
        return in.relu();
    case Activation::Silu:
        return at::silu(in);
    case Activation::Tanh:
        return in.tanh();
    case Activation::Identity:
        break;
    }
    return in;
}

Tensor pool(const Packed& states, Pooling pooling, std::int64_t skipped) {
    std::vector<Tensor> posts = states.tokens.split_with_sizes(states.lengths);
    for (Tensor& post : posts) {
        if (skipped > 0 && skipped < post.size(0))
            post = post.slice(0, skipped);
        if (pooling == Pooling::First)
            post = post[0];
        else
            post = pooling == Pooling::Mean ? post.mean(0) : post.amax(0);
    }
    return at::stack(posts);
}

Layer::Layer(const Architecture& architecture, int index, const TensorReader& read) : architecture_(architecture) {
    if (architecture.family == Family::ModernBert)
        readModernBert(index, read);
    else
        readBert(index, read);
}

void Layer::readBert(int index, const TensorReader& read) {
    const LayerNames names = layerNames(architecture_.family);
    const std::int64_t width = architecture_.width;
    const auto part = [&](const char* name, const std::vector<std::int64_t>& shape) {
        return readDense(read, names.stack + (".layer." + std::to_string(index)) + '.' + name, shape);
    };
    const DenseLayer query = part(names.query, {width, width});
    const DenseLayer key = part(names.key, {width, width});
    const DenseLayer value = part(names.value, {width, width});
    queryKeyValue_.dense = {at::cat({query.weight, key.weight, value.weight}),
                            at::cat({query.bias, key.bias, value.bias})};
    attended_.dense = part(names.attended, {width, width});
    expand_.dense = part(names.expand, {architecture_.innerWidth, width});
    contract_.dense = part(names.contract, {width, architecture_.innerWidth});
    attentionNorm_ = part(names.attentionNorm, {width});
    outputNorm_ = part(names.outputNorm, {width});
    if (architecture_.family == Family::MpNet)
        relativeBias_ = read("encoder.relative_attention_bias.weight", {32, architecture_.heads});
}

void Layer::readModernBert(int index, const TensorReader& read) {
    const std::string layer = "layers." + std::to_string(index) + '.';
    const std::int64_t width = architecture_.width;
    const std::int64_t inner = architecture_.innerWidth;
    const Biases& biases = architecture_.biases;
    queryKeyValue_.dense = readDense(read, layer + "attn.Wqkv", {3 * width, width}, biases.attention);
    attended_.dense = readDense(read, layer + "attn.Wo", {width, width}, biases.attention);
    expand_.dense = readDense(read, layer + "mlp.Wi", {2 * inner, width}, biases.feedForward);
    contract_.dense = readDense(read, layer + "mlp.Wo", {width, inner}, biases.feedForward);
    if (index > 0) // The embeddings come normalized.
        attentionNorm_ = readDense(read, layer + "attn_norm", {width}, biases.norm);
    outputNorm_ = readDense(read, layer + "mlp_norm", {width}, biases.norm);
    if (index == architecture_.layers - 1)
        finalNorm_ = readDense(read, "final_norm", {width}, biases.norm);
    rotary_ = architecture_.rotary.at(index);
}

std::map<std::string, Tensor> Layer::tensors(int index) const {
    std::map<std::string, Tensor> named;
    const auto add = [&](const std::string& name, const DenseLayer& part, bool biased = true) {
        if (part.weight.defined())
            named[name + ".weight"] = part.weight;
        if (part.weight.defined() && biased)
            named[name + ".bias"] = part.bias;
    };
    if (architecture_.family == Family::ModernBert) {
        const std::string layer = "layers." + std::to_string(index) + '.';
        const Biases& biases = architecture_.biases;
        add(layer + "attn.Wqkv", queryKeyValue_.dense, biases.attention);
        add(layer + "attn.Wo", attended_.dense, biases.attention);
        add(layer + "mlp.Wi", expand_.dense, biases.feedForward);
        add(layer + "mlp.Wo", contract_.dense, biases.feedForward);
        add(layer + "attn_norm", attentionNorm_, biases.norm);
        add(layer + "mlp_norm", outputNorm_, biases.norm);
        add("final_norm", finalNorm_, biases.norm);
        return named;
    }
    const LayerNames names = layerNames(architecture_.family);
    const std::string layer = names.stack + (".layer." + std::to_string(index)) + '.';
    const std::vector<Tensor> weights = queryKeyValue_.dense.weight.chunk(3);
    const std::vector<Tensor> biases = queryKeyValue_.dense.bias.chunk(3);
    add(layer + names.query, {weights[0], biases[0]});
    add(layer + names.key, {weights[1], biases[1]});
    add(layer + names.value, {weights[2], biases[2]});
    add(layer + names.attended, attended_.dense);
    add(layer + names.expand, expand_.dense);
    add(layer + names.contract, contract_.dense);
    add(layer + names.attentionNorm, attentionNorm_);
    add(layer + names.outputNorm, outputNorm_);
    return named;
}

void Layer::quantize() {
    for (Projection* projection : projections()) {
        if (!hasByteProduct(projection->dense.weight.size(1), projection->dense.weight.size(0)))
            continue;
        projection->int8.emplace(floats(projection->dense.weight), floats(projection->dense.bias));
        projection->dense.weight = Tensor();
    }
}

std::vector<Tensor> Layer::train(bool mixed) {
    mixed_ = mixed;
    std::vector<Tensor> parameters;
    const auto add = [&](const DenseLayer& part, bool biased) {
        if (part.weight.defined())
            parameters.push_back(part.weight.requires_grad_());
        if (part.weight.defined() && biased)
            parameters.push_back(part.bias.requires_grad_());
    };
    for (const DenseLayer& part : {queryKeyValue_.dense, attended_.dense})
        add(part, architecture_.biases.attention);
    for (const DenseLayer& part : {expand_.dense, contract_.dense})
        add(part, architecture_.biases.feedForward);
    for (const DenseLayer& part : {attentionNorm_, outputNorm_, finalNorm_})
        add(part, architecture_.biases.norm);
    return parameters;
}

Tensor Layer::project(const Projection& projection, const Tensor& in) const {
    if (projection.custom)
        return projection.custom(in);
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

Tensor Layer::attend(const Tensor& in, std::span<const std::int64_t> lengths) const {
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
    std::vector<Tensor> runs = project(queryKeyValue_, in).to(at::kFloat).split_with_sizes(runTokens);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const std::int64_t length = runLengths[i];
        std::vector<Tensor> parts = runs[i].view({-1, length, 3, heads, width / heads}).transpose(1, 3).unbind(2);
        if (rotary_.base > 0)
            parts = {rotated(parts[0], rotary_.base), rotated(parts[1], rotary_.base), parts[2]};
        std::optional<Tensor> mask;
        if (relativeBias_.defined())
            mask = relativeScores(relativeBias_, length);
        else if (rotary_.reach && *rotary_.reach < length - 1)
            mask = windowMask(*rotary_.reach, length, in);
        runs[i] =
            at::scaled_dot_product_attention(parts[0], parts[1], parts[2], mask).transpose(1, 2).reshape({-1, width});
    }
    return project(attended_, runs.size() == 1 ? runs.front() : at::cat(runs));
}

Tensor Layer::feedForward(const Tensor& in) const {
    const Tensor expanded = project(expand_, in);
    if (architecture_.family != Family::ModernBert)
        return project(contract_, activate(expanded, architecture_.activation));
    const std::vector<Tensor> halves = expanded.chunk(2, 1);
    return project(contract_, activate(halves[0], architecture_.activation).mul(halves[1]));
}

Tensor Layer::operator()(const Packed& in) const {
    const double epsilon = architecture_.epsilon;
    if (architecture_.family == Family::ModernBert) {
        const Tensor middle = in.tokens.add(attend(normalize(in.tokens, attentionNorm_, epsilon), in.lengths));
        return normalize(middle.add(feedForward(normalize(middle, outputNorm_, epsilon))), finalNorm_, epsilon);
    }
    const Tensor middle = normalize(in.tokens.add(attend(in.tokens, in.lengths)), attentionNorm_, epsilon);
    return normalize(middle.add(feedForward(middle)), outputNorm_, epsilon);
}

} // namespace crivo::ml
