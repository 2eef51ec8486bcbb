#include "core/ml/torch/lab_methods.h"

#include <algorithm>

#include "core/ml/features/embedding_cache.h"
#include "core/ml/features/word_vectors.h"
#include "core/ml/torch/sequence_network.h"

namespace crivo::ml {
namespace {

using Reader = SequenceNetwork::Reader;
using Sequence = SequenceNetwork::Sequence;

struct Means {
    Engine engine;
    DeepSettings options;
    std::vector<std::string> unlabelled;

    DeepSettings optionsFor(const Setup& setup) const {
        DeepSettings seeded = options;
        seeded.seed = setup.seed;
        return seeded;
    }
};

std::vector<std::string> rawOf(const Texts& texts, std::span<const std::string> more = {}) {
    std::vector<std::string> raw(texts.size());
    std::ranges::transform(texts, raw.begin(), &Text::raw);
    raw.insert(raw.end(), more.begin(), more.end());
    return raw;
}

Progress polling(const Setup& setup) {
    return [&setup](double) { setup.poll(); };
}

/// A bag of words has no order, so the network reads its terms in the order of their columns. Each has a vector that
/// is learned from scratch, and weighs as much as its count.
class OnBags final : public VectorModel {
public:
    OnBags(Reader reader, const Setup& setup) : setup_(setup), network_(reader, setup) {}

    void fit(const Examples& examples, const Hyperparameters& /*settings*/) override {
        Matrix table(examples.rows.width(), 50);
        Random random = setup_.random();
        std::ranges::generate(table.values(), [&] { return std::uniform_real_distribution(-0.1F, 0.1F)(random); });
        network_.fit(std::move(table), sequencesOf(examples.rows), examples.labels);
    }

    Predictions predict(const SparseMatrix& rows) const override {
        return likeliest(network_.predict(sequencesOf(rows)));
    }
    void transfer(Archive& archive) override { archive(network_); }

private:
    static std::vector<Sequence> sequencesOf(const SparseMatrix& rows) {
        std::vector<Sequence> sequences(rows.size());
        for (std::size_t row = 0; row < rows.size(); ++row)
            sequences[row].assign(rows[row].begin(), rows[row].end());
        return sequences;
    }

    const Setup& setup_;
    SequenceNetwork network_;
};

class OnWordVectors final : public TextModel {
public:
    OnWordVectors(Reader reader, const Setup& setup, const Means& means)
        : setup_(setup), means_(means), network_(reader, setup) {}

    void fit(const Lesson& dataset, const Hyperparameters& /*settings*/) override {
        vectors_ = WordVectors(rawOf(dataset.texts, means_.unlabelled), means_.options.wordVectors, setup_.seed,
                               polling(setup_));
        network_.fit(*vectors_.vectors(), sequencesOf(dataset.texts), dataset.labels);
    }

    Predictions predict(const Texts& texts) const override { return likeliest(network_.predict(sequencesOf(texts))); }
    void transfer(Archive& archive) override { archive(vectors_, network_); }

private:
    std::vector<Sequence> sequencesOf(const Texts& texts) const {
        std::vector<Sequence> sequences(texts.size());
        for (std::size_t post = 0; post < texts.size(); ++post)
            for (const int word : vectors_.words(texts[post]->raw))
                sequences[post].push_back({static_cast<std::uint32_t>(word), 1});
        return sequences;
    }

    const Setup& setup_;
    const Means& means_;
    WordVectors vectors_;
    SequenceNetwork network_;
};

/// GAN-BERT without its generator.
class FineTuned final : public TextModel {
public:
    FineTuned(const Setup& setup, const Means& means) : setup_(setup) {
        MemberSetup own{Kind::Single, setup.labels, means.optionsFor(setup)};
        own.options.ganBert.generator = false;
        member_ = means.engine.networks->ganBert(own);
    }

    void fit(const Lesson& dataset, const Hyperparameters& /*settings*/) override {
        member_->fit(poolOf(dataset.texts), {taskOf(dataset, setup_).examples}, polling(setup_));
    }

    Predictions predict(const Texts& texts) const override {
        return likeliest(member_->predict(poolOf(texts), firstPositions(texts.size())));
    }

    void transfer(Archive& archive) override { member_->transfer(archive); }

private:
    static Pool poolOf(const Texts& texts) {
        Pool pool;
        for (const Text* text : texts)
            pool.cleaned.push_back(cleanForEncoder(text->raw));
        return pool;
    }

    const Setup& setup_;
    std::unique_ptr<Member> member_;
};

class WholeEnsemble final : public TextModel {
public:
    WholeEnsemble(const Setup& setup, const Means& means) : setup_(setup), means_(means) {}

    void fit(const Lesson& dataset, const Hyperparameters& /*settings*/) override {
        const std::vector<std::string> texts = rawOf(dataset.texts, means_.unlabelled);
        ensemble_ = Ensemble::train({texts}, std::array{taskOf(dataset, setup_)}, means_.optionsFor(setup_),
                                    means_.engine, polling(setup_));
    }

    Predictions predict(const Texts& texts) const override {
        const std::vector<std::string> raw = rawOf(texts);
        const std::vector<Prediction> byPost = ensemble_->predict({raw}, polling(setup_)).front().predictions;
        if (byPost.empty())
            throw Error(Message::tr("The ensemble has too few labels to learn from. Label more posts."));
        Predictions predictions{Matrix(texts.size(), setup_.labels)};
        for (const Prediction& prediction : byPost) {
            predictions.probabilities.set(predictions.choices.size(), prediction.probabilities);
            predictions.choices.push_back(prediction.choice.front());
        }
        return predictions;
    }

    void transfer(Archive& /*archive*/) override {
        throw Error(Message::tr("The ensemble cannot be a member of itself. Choose another method."));
    }

private:
    const Setup& setup_;
    const Means& means_;
    std::optional<Ensemble> ensemble_;
};

Reader readerOf(std::string_view method) {
    if (method.starts_with("cnn"))
        return Reader::Convolutions;
    return method.starts_with("bilstm") ? Reader::BiLstm : Reader::Lstm;
}

class TorchLabNetworks final : public LabNetworks {
public:
    explicit TorchLabNetworks(Means means) : means_(std::move(means)) {}

    std::unique_ptr<VectorModel> onVectors(std::string_view method, const Setup& setup) const override {
        return std::make_unique<OnBags>(readerOf(method), setup);
    }

    std::unique_ptr<TextModel> onTexts(std::string_view method, const Setup& setup) const override {
        if (method == "ensemble")
            return std::make_unique<WholeEnsemble>(setup, means_);
        if (method == "bert" || method == "roberta")
            return std::make_unique<FineTuned>(setup, means_);
        return std::make_unique<OnWordVectors>(readerOf(method), setup, means_);
    }

private:
    Means means_;
};

} // namespace

std::unique_ptr<LabNetworks> makeLabNetworks(const Engine& engine, const DeepSettings& options,
                                             std::vector<std::string> unlabelled) {
    return std::make_unique<TorchLabNetworks>(Means{engine, options, std::move(unlabelled)});
}

} // namespace crivo::ml
