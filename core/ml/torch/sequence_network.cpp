#include <algorithm>
#include <limits>

#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/embedding.h>
#include <ATen/ops/lstm.h>
#include <c10/core/GradMode.h>

#include "core/ml/data/folds.h"
#include "core/ml/models/registry.h"
#include "core/ml/torch/tensors.h"

namespace crivo::ml {
namespace {

using Input = ModelType::Input;
enum class Reader { Convolutions, Lstm, BiLstm };

/// Rows of a table of vectors, each with a weight.
using Sequence = std::vector<SparseMatrix::Entry>;

constexpr std::size_t batchSize = 32;
constexpr std::size_t longestSequence = 128;
constexpr std::size_t termVectorWidth = 50;

/// Batches of similar length need little padding. Lengths are rounded, so that the given order still counts.
std::vector<Positions> batchesOf(Positions order, std::span<const Sequence> sequences) {
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return sequences[i].size() / 8; });
    std::vector<Positions> batches((order.size() + batchSize - 1) / batchSize);
    for (std::size_t i = 0; i < order.size(); ++i)
        batches[i / batchSize].push_back(order[i]);
    return batches;
}

/// Kim's CNN, an LSTM or a BiLSTM. It reads a post's vectors in order, takes the maximum of each feature that it finds,
/// and has a dense layer on those. The vectors are trained with the rest, and some of the examples decide when to stop.
///
/// On texts the vectors are word vectors. On bags of words each term has a vector that is learned from scratch and is
/// weighted by its count, and the terms are read in the order of their columns.
class SequenceNetwork final : public Classifier {
public:
    SequenceNetwork(const Setup& setup, Reader reader, Input input)
        : Classifier(setup),
          reader_(reader),
          input_(input),
          options_(reader == Reader::Convolutions && input == Input::Texts
                       ? setup.deep.cnn
                       : CnnOptions{.patience = 2, .validateOneIn = 10}),
          random_(setup.seed),
          randomness_(setup.seed) {}

    void fit(const Dataset& dataset, const Hyperparameters& /*parameters*/) override {
        const std::vector<Example> examples = dataset.all();
        const bool first = !changes_.defined();
        if (first)
            makeTable(dataset.posts);
        const std::vector<Sequence> sequences = sequencesOf(dataset.posts, positionsOf(examples));
        if (first) {
            chooseTunedRows(sequences);
            makeLayers();
        }
        // The same examples validate in every round, or a later round would be judged on what an earlier one learned.
        Split split = splitAt(assignFolds(dataset, options_.validateOneIn, setup_.seed), options_.validateOneIn - 1);
        for (std::size_t added = dataset.size(); added < examples.size(); ++added)
            split.training.push_back(added);
        train(sequences, indicators(examples, setup_.labels), std::move(split));
    }

    Predictions predict(const Posts& posts) const override {
        const c10::NoGradGuard noGradients;
        const Positions all = firstPositions(input_ == Input::Bags ? posts.bags.size() : posts.texts.size());
        const std::vector<Sequence> sequences = sequencesOf(posts, all);
        Predictions predictions = Predictions::blank(all.size(), setup_.labels);
        for (const Positions& batch : batchesOf(all, sequences))
            predictions.set(batch, fromScores(toMatrix(logits(sequences, batch, nullptr)), setup_.kind));
        return predictions;
    }

    void transfer(Archive& archive) override {
        archive(words_, termVectors_, slots_, options_.widths, options_.filters);
        if (archive.reading())
            makeLayers();
        transferTensors(archive, weights());
    }

private:
    const Matrix& table() const { return words_ ? words_->vectors() : termVectors_; }

    void makeTable(const Posts& posts) {
        if (input_ == Input::Texts)
            words_ = setup_.wordVectors(posts);
        else
            termVectors_ = Matrix(posts.bags.width(), termVectorWidth);
        std::ranges::generate(termVectors_.values(),
                              [&] { return std::uniform_real_distribution(-0.1F, 0.1F)(random_); });
    }

    std::vector<Sequence> sequencesOf(const Posts& posts, const Positions& chosen) const {
        std::vector<Sequence> sequences;
        for (const std::size_t post : chosen) {
            Sequence& sequence = sequences.emplace_back();
            if (input_ == Input::Bags)
                sequence.assign(posts.bags[post].begin(), posts.bags[post].end());
            else
                for (const int word : words_->words(posts.texts[post]->raw))
                    sequence.push_back({static_cast<std::uint32_t>(word), 1});
            sequence.resize(std::min(sequence.size(), longestSequence));
        }
        return sequences;
    }

    /// Only the rows that the examples use can be tuned, and they are few beside a large pool's vocabulary.
    void chooseTunedRows(std::span<const Sequence> sequences) {
        slots_.assign(table().rows(), 0);
        int used = 0;
        for (const Sequence& sequence : sequences)
            for (const SparseMatrix::Entry entry : sequence)
                if (slots_[entry.index] == 0)
                    slots_[entry.index] = ++used;
    }

    void makeLayers() {
        const auto width = static_cast<std::int64_t>(table().columns());
        const std::int64_t features = options_.filters;
        changes_ = toTensor(Matrix(std::ranges::max(slots_) + 1, width)).to(device_).requires_grad_();
        inputs_.clear();
        memories_.clear();
        if (reader_ == Reader::Convolutions)
            for (const int words : options_.widths)
                inputs_.push_back(DenseLayer::random(words * width, features, randomness_, device_));
        while (reader_ != Reader::Convolutions && inputs_.size() < (reader_ == Reader::BiLstm ? 2U : 1U)) {
            inputs_.push_back(DenseLayer::random(width, 4 * features, randomness_, device_));
            memories_.push_back(DenseLayer::random(features, 4 * features, randomness_, device_));
        }
        output_ = DenseLayer::random(features * std::ssize(inputs_), setup_.labels, randomness_, device_);
    }

    std::vector<Tensor> weights() const {
        std::vector<Tensor> all{changes_};
        for (const std::vector<DenseLayer>& layers : {inputs_, memories_, {output_}})
            for (const DenseLayer& layer : layers)
                all.insert(all.end(), {layer.weight, layer.bias});
        return all;
    }

    /// Ends with the weights of the epoch that had the lowest loss on the test side of the split.
    void train(std::span<const Sequence> sequences, const Matrix& targets, Split split) {
        const auto loss = [&](const Positions& batch, Randomness* randomness) {
            return crossEntropy(logits(sequences, batch, randomness), toTensor(targets.select(batch)).to(device_),
                                setup_.kind);
        };
        const Archive::Transfer transferWeights = [&](Archive& archive) { transferTensors(archive, weights()); };
        AdamW optimizer(weights());
        double lowest = std::numeric_limits<double>::infinity();
        std::string best;
        for (int epoch = 0, waited = 0; epoch < options_.epochs && waited < options_.patience; ++epoch) {
            std::ranges::shuffle(split.training, random_);
            std::vector<Positions> batches = batchesOf(split.training, sequences);
            std::ranges::shuffle(batches, random_);
            for (const Positions& batch : batches) {
                setup_.progress(double(epoch) / options_.epochs);
                loss(batch, &randomness_).backward();
                optimizer.step(options_.learningRate);
            }
            const c10::NoGradGuard noGradients;
            double total = 0;
            for (const Positions& batch : batchesOf(split.test, sequences))
                total += loss(batch, nullptr).item<double>() * double(batch.size());
            waited = total > lowest ? waited + 1 : 0;
            if (waited == 0) {
                lowest = total;
                best = Archive::write({}, transferWeights);
            }
        }
        Archive::read({}, best, transferWeights);
    }

    /// The padded vectors of a batch, and a mask of the padding.
    std::pair<Tensor, Tensor> lookUp(std::span<const Sequence> sequences, const Positions& batch,
                                     bool backwards) const {
        // oneDNN compiles and keeps a kernel for each size that it meets, so lengths are rounded up.
        std::size_t longest = 1;
        for (const std::size_t i : batch)
            longest = std::max(longest, sequences[i].size());
        longest = (longest + 3) / 4 * 4;

        Matrix vectors(batch.size() * longest, table().columns());
        Matrix scales(vectors.rows(), 1);
        std::vector<std::int64_t> slots(vectors.rows());
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const Sequence& sequence = sequences[batch[i]];
            for (std::size_t place = 0, at = i * longest; place < sequence.size(); ++place, ++at) {
                const auto [row, weight] = sequence[backwards ? sequence.size() - 1 - place : place];
                vectors.set(at, table()[row]);
                slots[at] = slots_[row];
                scales[at][0] = weight;
            }
        }
        const Tensor scale = toTensor(scales).to(device_);
        const Tensor changes = at::embedding(changes_, toTensor(slots).to(device_), /*padding_idx=*/0);
        const std::array<std::int64_t, 3> shape{std::ssize(batch), std::int64_t(longest), -1};
        return {toTensor(vectors).to(device_).add(changes).mul(scale).view(shape), scale.eq(0).view(shape)};
    }

    /// The features at each place, from one width of convolution or one direction.
    Tensor read(std::size_t pass, const Tensor& vectors) const {
        if (reader_ == Reader::Convolutions) {
            const std::int64_t words = options_.widths[pass];
            const Tensor windows = at::constant_pad_nd(vectors, {0, 0, 0, words - 1}).unfold(1, words, 1).flatten(2);
            return inputs_[pass](windows).relu();
        }
        const Tensor blank = vectors.new_zeros({1, vectors.size(0), options_.filters});
        const std::vector all{inputs_[pass].weight, memories_[pass].weight, inputs_[pass].bias, memories_[pass].bias};
        return std::get<0>(at::lstm(vectors, {blank, blank}, all, /*has_biases=*/true, /*num_layers=*/1, /*dropout=*/0,
                                    c10::GradMode::is_enabled(), /*bidirectional=*/false, /*batch_first=*/true));
    }

    /// It applies dropout when given a source of randomness.
    Tensor logits(std::span<const Sequence> sequences, const Positions& batch, Randomness* randomness) const {
        Tensor vectors;
        Tensor padding;
        std::vector<Tensor> maxima;
        for (std::size_t pass = 0; pass < inputs_.size(); ++pass) {
            // The second direction gets each sequence reversed, so that the padding is last for it too.
            if (pass == 0 || reader_ == Reader::BiLstm) {
                std::tie(vectors, padding) = lookUp(sequences, batch, pass == 1);
                vectors = randomness ? randomness->dropout(vectors, 0.25) : vectors;
            }
            maxima.push_back(read(pass, vectors).masked_fill(padding, -1).amax(1));
        }
        const Tensor features = at::cat(maxima, 1);
        return output_(randomness ? randomness->dropout(features, 0.5) : features);
    }

    Reader reader_;
    Input input_;
    CnnOptions options_;
    at::Device device_ = bestDevice();
    Random random_;
    Randomness randomness_;
    std::shared_ptr<const WordVectors> words_; ///< The table, on texts.
    Matrix termVectors_;                       ///< The table, on bags of words.
    std::vector<int> slots_;                   ///< For each row of the table its row in `changes_`, or 0 for no change.
    Tensor changes_;                           ///< What training adds to the table.
    std::vector<DenseLayer> inputs_;           ///< For each width of convolution, or each direction.
    std::vector<DenseLayer> memories_;         ///< For each direction.
    DenseLayer output_;
};

const std::array registered{
    implementModel("cnn", make<SequenceNetwork, Reader::Convolutions, Input::Texts>),
    implementModel("lstm", make<SequenceNetwork, Reader::Lstm, Input::Texts>),
    implementModel("bilstm", make<SequenceNetwork, Reader::BiLstm, Input::Texts>),
    implementModel("cnn-bow", make<SequenceNetwork, Reader::Convolutions, Input::Bags>),
    implementModel("bilstm-bow", make<SequenceNetwork, Reader::BiLstm, Input::Bags>),
};

} // namespace
} // namespace crivo::ml
