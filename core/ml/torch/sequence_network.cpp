#include "core/ml/torch/sequence_network.h"

#include <algorithm>
#include <limits>
#include <map>

#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/embedding.h>
#include <ATen/ops/lstm.h>
#include <c10/core/GradMode.h>

namespace crivo::ml {
namespace {

using Sequence = SequenceNetwork::Sequence;

constexpr std::int64_t features = 64; ///< For each width or direction.
constexpr std::size_t batchSize = 32;
constexpr std::size_t longestSequence = 128;
constexpr int mostEpochs = 25;
constexpr int patience = 2;
constexpr double learningRate = 3e-3;

/// Batches of like length need little padding. Coarse lengths leave room for the order that they came in.
std::vector<Positions> batchesOf(Positions order, std::span<const Sequence> sequences) {
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return sequences[i].size() / 8; });
    std::vector<Positions> batches((order.size() + batchSize - 1) / batchSize);
    for (std::size_t i = 0; i < order.size(); ++i)
        batches[i / batchSize].push_back(order[i]);
    return batches;
}

/// Copies of a sequence, as over-sampling makes, stay on one side.
Split holdOut(std::span<const Sequence> sequences, std::span<const int> labels, const Setup& setup) {
    Lesson dataset;
    for (const Sequence& sequence : sequences) {
        Term group = 0;
        for (const SparseMatrix::Entry& entry : sequence)
            group = joinTerms(group, entry.index + 1);
        dataset.add(nullptr, labels[dataset.size()], group);
    }
    return splitAt(dealFolds(dataset, setup.labels, 10, setup.seed), 9);
}

} // namespace

SequenceNetwork::SequenceNetwork(Reader reader, const Setup& setup)
    : reader_(reader), setup_(setup), device_(bestDevice()), randomness_(setup.seed) {}

void SequenceNetwork::makeLayers() {
    const auto width = static_cast<std::int64_t>(table_.columns());
    inputs_.clear();
    memories_.clear();
    for (int words = 1; reader_ == Reader::Convolutions && words <= 3; ++words)
        inputs_.push_back(DenseLayer::random(words * width, features, randomness_, device_));
    while (reader_ != Reader::Convolutions && inputs_.size() < (reader_ == Reader::BiLstm ? 2U : 1U)) {
        inputs_.push_back(DenseLayer::random(width, 4 * features, randomness_, device_));
        memories_.push_back(DenseLayer::random(features, 4 * features, randomness_, device_));
    }
    output_ = DenseLayer::random(features * std::ssize(inputs_), setup_.labels, randomness_, device_);
}

std::vector<Tensor> SequenceNetwork::layers() const {
    std::vector<Tensor> all;
    for (const std::vector<DenseLayer>& kind : {inputs_, memories_, {output_}})
        for (const DenseLayer& layer : kind)
            all.insert(all.end(), {layer.weight, layer.bias});
    return all;
}

Tensor SequenceNetwork::read(std::size_t pass, const Tensor& vectors) const {
    if (reader_ == Reader::Convolutions) {
        const auto words = static_cast<std::int64_t>(pass) + 1;
        return inputs_[pass](at::constant_pad_nd(vectors, {0, 0, 0, words - 1}).unfold(1, words, 1).flatten(2)).relu();
    }
    const Tensor blank = vectors.new_zeros({1, vectors.size(0), features});
    const std::vector weights{inputs_[pass].weight, memories_[pass].weight, inputs_[pass].bias, memories_[pass].bias};
    return std::get<0>(at::lstm(vectors, {blank, blank}, weights, /*has_biases=*/true, /*num_layers=*/1, /*dropout=*/0,
                                c10::GradMode::is_enabled(), /*bidirectional=*/false, /*batch_first=*/true));
}

Tensor SequenceNetwork::logits(const Tensor& table, std::span<const Sequence> sequences, const Positions& batch,
                               Randomness* randomness) const {
    // oneDNN compiles and keeps a kernel for each size that it meets, so lengths are rounded up.
    std::size_t longest = 1;
    for (const std::size_t i : batch)
        longest = std::max(longest, std::min(sequences[i].size(), longestSequence));
    longest = (longest + 3) / 4 * 4;

    std::vector<Tensor> maxima;
    for (std::size_t pass = 0; pass < inputs_.size(); ++pass) {
        // The second direction gets each sequence turned round, so that the padding is last for it too.
        const bool backwards = reader_ == Reader::BiLstm && pass == 1;
        std::vector<std::int64_t> rows(batch.size() * longest);
        Matrix weights(batch.size(), longest);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const std::size_t length = std::min(sequences[batch[i]].size(), longestSequence);
            for (std::size_t place = 0; place < length; ++place) {
                const auto [row, weight] = sequences[batch[i]][backwards ? length - 1 - place : place];
                rows[i * longest + place] = row;
                weights[i][place] = weight;
            }
        }
        const Tensor scales = toTensor(weights).to(device_).unsqueeze(2);
        Tensor vectors = at::embedding(table, toTensor(rows).to(device_).view({std::ssize(batch), -1})).mul(scales);
        vectors = randomness ? randomness->dropout(vectors, 0.25) : vectors;
        maxima.push_back(read(pass, vectors).masked_fill(scales.eq(0), -1).amax(1));
    }
    const Tensor found = at::cat(maxima, 1);
    return output_(randomness ? randomness->dropout(found, 0.5) : found);
}

void SequenceNetwork::train(const Tensor& table, std::span<const Sequence> sequences, std::span<const int> labels) {
    auto [training, validation] = holdOut(sequences, labels, setup_);
    const auto loss = [&](const Positions& batch, Randomness* randomness) {
        Matrix targets(batch.size(), setup_.labels);
        for (std::size_t i = 0; i < batch.size(); ++i)
            targets[i][labels[batch[i]]] = 1;
        return crossEntropy(logits(table, sequences, batch, randomness), toTensor(targets).to(device_), Kind::Single);
    };
    std::vector<Tensor> weights = layers();
    weights.push_back(table);
    AdamW optimizer(weights);
    Random random = setup_.random();
    double lowest = std::numeric_limits<double>::infinity();
    Archive best;
    for (int epoch = 0, waited = 0; epoch < mostEpochs && waited < patience; ++epoch) {
        std::ranges::shuffle(training, random);
        std::vector<Positions> batches = batchesOf(training, sequences);
        std::ranges::shuffle(batches, random);
        for (const Positions& batch : batches) {
            setup_.poll();
            loss(batch, &randomness_).backward();
            optimizer.step(learningRate);
        }
        const c10::NoGradGuard noGradients;
        double total = 0;
        for (const Positions& batch : batchesOf(validation, sequences))
            total += loss(batch, nullptr).item<double>() * double(batch.size());
        waited = total > lowest ? waited + 1 : 0;
        if (waited == 0) {
            lowest = total;
            transferTensors(best = {}, weights);
        }
    }
    Archive restored(best.bytes());
    transferTensors(restored, weights);
}

void SequenceNetwork::fit(Matrix table, std::vector<Sequence> sequences, std::span<const int> labels) {
    table_ = std::move(table);
    makeLayers();

    // Only the rows that the examples have can change, and they may be few beside a file of word vectors.
    Positions used{0};
    std::map<std::uint32_t, std::uint32_t> places{{0, 0}};
    for (Sequence& sequence : sequences) {
        for (SparseMatrix::Entry& entry : sequence) {
            const auto [place, added] = places.try_emplace(entry.index, used.size());
            if (added)
                used.push_back(entry.index);
            entry.index = place->second;
        }
    }
    const Tensor tuned = toTensor(table_.select(used)).to(device_).requires_grad_();
    train(tuned, sequences, labels);
    const Matrix learned = toMatrix(tuned.detach());
    for (std::size_t i = 0; i < used.size(); ++i)
        table_.set(used[i], learned[i]);
}

Matrix SequenceNetwork::predict(std::span<const Sequence> sequences) const {
    const c10::NoGradGuard noGradients;
    const Tensor table = toTensor(table_).to(device_);
    Matrix all(sequences.size(), setup_.labels);
    for (const Positions& batch : batchesOf(firstPositions(sequences.size()), sequences)) {
        const Matrix said = toMatrix(probabilities(logits(table, sequences, batch, nullptr), Kind::Single));
        for (std::size_t i = 0; i < batch.size(); ++i)
            all.set(batch[i], said[i]);
    }
    return all;
}

void SequenceNetwork::transfer(Archive& archive) {
    archive(table_);
    if (archive.reading())
        makeLayers();
    transferTensors(archive, layers());
}

} // namespace crivo::ml
