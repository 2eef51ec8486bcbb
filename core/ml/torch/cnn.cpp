#include <algorithm>
#include <limits>
#include <random>

#include <ATen/ops/cat.h>
#include <ATen/ops/embedding.h>
#include <c10/core/GradMode.h>

#include "core/ml/torch/members.h"
#include "core/ml/torch/tensors.h"

namespace crivo::ml {
namespace {

constexpr std::size_t batchSize = 32;
constexpr std::size_t maxWords = 128;

/// Cuts posts into batches of like length, which need little padding.
std::vector<Positions> batchesOf(Positions order, const Pool& pool, std::span<const std::size_t> posts) {
    // Coarse lengths leave room for the order that the caller shuffled them into.
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return pool.words[posts[i]].size() / 16; });
    std::vector<Positions> batches;
    for (std::size_t first = 0; first < order.size(); first += batchSize)
        batches.emplace_back(order.begin() + first, order.begin() + std::min(first + batchSize, order.size()));
    return batches;
}

class Cnn final : public Member {
public:
    explicit Cnn(const MemberSetup& setup)
        : kind_(setup.kind),
          labels_(setup.labels),
          options_(setup.options.cnn),
          wordVectors_(setup.wordVectors),
          device_(bestDevice()),
          seed_(setup.options.seed),
          random_(seed_),
          randomness_(seed_) {
        for (const int width : options_.widths)
            convolutions_.push_back(DenseLayer::random(width * std::int64_t(wordVectors_->columns()), options_.filters,
                                                       randomness_, device_));
        output_ = DenseLayer::random(options_.filters * std::ssize(options_.widths), labels_, randomness_, device_);
    }

    void fit(const Pool& pool, const MemberLesson& dataset, const Progress& progress) override {
        const std::vector<Example> examples = dataset.all();
        const Positions posts = positionsOf(examples);
        const Matrix targets = indicators(examples, labels_);
        if (!changes_.defined())
            chooseTunedWords(pool, posts);

        // The same posts validate in every round, or a later round would be judged on what an earlier one learned.
        Positions training = firstPositions(examples.size());
        std::shuffle(training.begin(), training.begin() + std::ssize(dataset.examples), std::mt19937_64(seed_));
        const auto split = training.begin() + std::ssize(dataset.examples) / 5;
        const Positions validation(training.begin(), split);
        training.erase(training.begin(), split);

        const auto loss = [&](const Positions& batch, Randomness* randomness) {
            return crossEntropy(logits(pool, posts, batch, randomness), toTensor(targets.select(batch)).to(device_),
                                kind_);
        };
        AdamW optimizer(weights());
        double lowest = std::numeric_limits<double>::infinity();
        Archive best;
        for (int epoch = 0, waited = 0; epoch < std::max(options_.epochs, 1) && waited < options_.patience; ++epoch) {
            std::ranges::shuffle(training, random_);
            std::vector<Positions> batches = batchesOf(training, pool, posts);
            std::ranges::shuffle(batches, random_);
            for (const Positions& batch : batches) {
                progress(double(epoch) / std::max(options_.epochs, 1));
                loss(batch, &randomness_).backward();
                optimizer.step(options_.learningRate);
            }
            const c10::NoGradGuard noGradients;
            double total = 0;
            for (const Positions& batch : batchesOf(validation, pool, posts))
                total += loss(batch, nullptr).item<double>() * double(batch.size());
            ++waited;
            if (total <= lowest) {
                lowest = total;
                waited = 0;
                transferTensors(best = {}, weights());
            }
        }
        Archive restored(best.bytes());
        transferTensors(restored, weights());
    }

    Matrix predict(const Pool& pool, std::span<const std::size_t> posts) const override {
        const c10::NoGradGuard noGradients;
        Matrix votes(posts.size(), labels_);
        for (const Positions& batch : batchesOf(firstPositions(posts.size()), pool, posts)) {
            const Matrix rows = toMatrix(probabilities(logits(pool, posts, batch, nullptr), kind_));
            for (std::size_t i = 0; i < batch.size(); ++i)
                votes.set(batch[i], rows[i]);
        }
        return votes;
    }

    void transfer(Archive& archive) override {
        archive(slots_);
        if (archive.reading())
            clearChanges();
        transferTensors(archive, weights());
    }

private:
    /// Only the words of labelled posts can be tuned, and they are few beside a large pool's vocabulary.
    void chooseTunedWords(const Pool& pool, const Positions& posts) {
        slots_.assign(wordVectors_->rows(), 0);
        int used = 0;
        for (const std::size_t post : posts)
            for (const int word : pool.words[post])
                if (slots_[word] == 0)
                    slots_[word] = ++used;
        clearChanges();
    }

    void clearChanges() {
        const int used = slots_.empty() ? 0 : std::ranges::max(slots_);
        changes_ = toTensor(Matrix(used + 1, wordVectors_->columns())).to(device_).requires_grad_();
    }

    std::vector<Tensor> weights() const {
        std::vector<Tensor> all = {changes_, output_.weight, output_.bias};
        for (const DenseLayer& convolution : convolutions_)
            all.insert(all.end(), {convolution.weight, convolution.bias});
        return all;
    }

    /// It has dropout when given a source of randomness.
    Tensor logits(const Pool& pool, std::span<const std::size_t> posts, const Positions& batch,
                  Randomness* randomness) const {
        std::size_t longest = 1;
        for (const std::size_t i : batch)
            longest = std::max(longest, std::min(pool.words[posts[i]].size(), maxWords));
        const std::size_t padded = longest + std::ranges::max(options_.widths) - 1;

        Matrix vectors(batch.size() * padded, wordVectors_->columns());
        Matrix present(batch.size(), longest);
        std::vector<std::int64_t> slots(vectors.rows());
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const std::vector<int>& words = pool.words[posts[batch[i]]];
            for (std::size_t place = 0; place < std::min(words.size(), maxWords); ++place) {
                vectors.set(i * padded + place, (*wordVectors_)[words[place]]);
                slots[i * padded + place] = slots_[words[place]];
                present[i][place] = 1;
            }
        }
        Tensor text =
            toTensor(vectors).to(device_).add(at::embedding(changes_, toTensor(slots).to(device_), /*padding_idx=*/0));
        text =
            (randomness ? randomness->dropout(text, 0.25) : text).view({std::ssize(batch), std::int64_t(padded), -1});

        // Windows that start in the padding are masked, so that a post's vote does not depend on its batch.
        const Tensor mask = toTensor(present).to(device_).unsqueeze(2);
        std::vector<Tensor> maxima;
        for (std::size_t i = 0; i < convolutions_.size(); ++i) {
            std::vector<Tensor> shifted(options_.widths[i]);
            for (int shift = 0; shift < options_.widths[i]; ++shift)
                shifted[shift] = text.narrow(1, shift, std::int64_t(longest));
            maxima.push_back(std::get<0>(convolutions_[i](at::cat(shifted, 2)).mul(mask).max(1)).relu());
        }
        const Tensor features = at::cat(maxima, 1);
        return output_(randomness ? randomness->dropout(features, 0.5) : features);
    }

    Kind kind_;
    int labels_;
    CnnOptions options_;
    std::shared_ptr<const Matrix> wordVectors_;
    at::Device device_;
    std::uint64_t seed_;
    std::mt19937_64 random_;
    Randomness randomness_;
    std::vector<int> slots_; ///< For each word its row in `changes_`, whose row 0 stays zero.
    Tensor changes_;         ///< What training adds to the word vectors.
    std::vector<DenseLayer> convolutions_;
    DenseLayer output_;
};

} // namespace

std::unique_ptr<Member> makeCnn(const MemberSetup& setup) {
    return std::make_unique<Cnn>(setup);
}

} // namespace crivo::ml
