#include "core/neural/lab_methods.h"

#include <algorithm>

#include "core/ensemble/embedding_cache.h"
#include "core/ensemble/word_vectors.h"
#include "core/neural/sequence_network.h"

namespace crivo::neural {
namespace {

using ensemble::Matrix;
using Reader = SequenceNetwork::Reader;
using Sequence = SequenceNetwork::Sequence;

struct Means {
    ensemble::Engine engine;
    ensemble::Options options;
    std::vector<std::string> unlabelled;

    ensemble::Options optionsFor(const lab::Setup& setup) const {
        ensemble::Options seeded = options;
        seeded.seed = setup.seed;
        return seeded;
    }
};

std::vector<std::string> rawOf(const lab::Texts& texts, std::span<const std::string> more = {}) {
    std::vector<std::string> raw(texts.size());
    std::ranges::transform(texts, raw.begin(), &lab::Text::raw);
    raw.insert(raw.end(), more.begin(), more.end());
    return raw;
}

Progress polling(const lab::Setup& setup) {
    return [&setup](double) { setup.poll(); };
}

/// A bag of words has no order, so the network reads its terms in the order of their columns. Each has a vector that
/// is learned from scratch, and weighs as much as its count.
class OnBags final : public lab::VectorModel {
public:
    OnBags(Reader reader, const lab::Setup& setup) : setup_(setup), network_(reader, setup) {}

    void fit(const lab::Examples& examples, const lab::Settings& /*settings*/) override {
        Matrix table(examples.rows.width(), 50);
        lab::Random random = setup_.random();
        std::ranges::generate(table.values(), [&] { return std::uniform_real_distribution(-0.1F, 0.1F)(random); });
        network_.fit(std::move(table), sequencesOf(examples.rows), examples.labels);
    }

    lab::Verdicts predict(const lab::Rows& rows) const override {
        return lab::likeliest(network_.predict(sequencesOf(rows)));
    }
    void transfer(ensemble::Archive& archive) override { archive(network_); }

private:
    static std::vector<Sequence> sequencesOf(const lab::Rows& rows) {
        std::vector<Sequence> sequences(rows.size());
        for (std::size_t row = 0; row < rows.size(); ++row)
            sequences[row].assign(rows[row].begin(), rows[row].end());
        return sequences;
    }

    const lab::Setup& setup_;
    SequenceNetwork network_;
};

class OnWordVectors final : public lab::TextModel {
public:
    OnWordVectors(Reader reader, const lab::Setup& setup, const Means& means)
        : setup_(setup), means_(means), network_(reader, setup) {}

    void fit(const lab::Lesson& lesson, const lab::Settings& /*settings*/) override {
        vectors_ = ensemble::WordVectors(rawOf(lesson.texts, means_.unlabelled), means_.options.wordVectors,
                                         setup_.seed, polling(setup_));
        network_.fit(*vectors_.vectors(), sequencesOf(lesson.texts), lesson.labels);
    }

    lab::Verdicts predict(const lab::Texts& texts) const override {
        return lab::likeliest(network_.predict(sequencesOf(texts)));
    }
    void transfer(ensemble::Archive& archive) override { archive(vectors_, network_); }

private:
    std::vector<Sequence> sequencesOf(const lab::Texts& texts) const {
        std::vector<Sequence> sequences(texts.size());
        for (std::size_t post = 0; post < texts.size(); ++post)
            for (const int word : vectors_.words(texts[post]->raw))
                sequences[post].push_back({static_cast<std::uint32_t>(word), 1});
        return sequences;
    }

    const lab::Setup& setup_;
    const Means& means_;
    ensemble::WordVectors vectors_;
    SequenceNetwork network_;
};

/// GAN-BERT without its generator.
class FineTuned final : public lab::TextModel {
public:
    FineTuned(const lab::Setup& setup, const Means& means) : setup_(setup) {
        ensemble::Setup own{Kind::Single, setup.labels, means.optionsFor(setup)};
        own.options.ganBert.generator = false;
        member_ = means.engine.networks->ganBert(own);
    }

    void fit(const lab::Lesson& lesson, const lab::Settings& /*settings*/) override {
        member_->fit(poolOf(lesson.texts), {lab::taskOf(lesson, setup_).examples}, polling(setup_));
    }

    lab::Verdicts predict(const lab::Texts& texts) const override {
        return lab::likeliest(member_->predict(poolOf(texts), ensemble::firstPositions(texts.size())));
    }

    void transfer(ensemble::Archive& archive) override { member_->transfer(archive); }

private:
    static ensemble::Pool poolOf(const lab::Texts& texts) {
        ensemble::Pool pool;
        for (const lab::Text* text : texts)
            pool.cleaned.push_back(ensemble::cleanForEncoder(text->raw));
        return pool;
    }

    const lab::Setup& setup_;
    std::unique_ptr<ensemble::Member> member_;
};

class WholeEnsemble final : public lab::TextModel {
public:
    WholeEnsemble(const lab::Setup& setup, const Means& means) : setup_(setup), means_(means) {}

    void fit(const lab::Lesson& lesson, const lab::Settings& /*settings*/) override {
        const std::vector<std::string> texts = rawOf(lesson.texts, means_.unlabelled);
        ensemble_ = ensemble::Ensemble::train({texts}, std::array{lab::taskOf(lesson, setup_)},
                                              means_.optionsFor(setup_), means_.engine, polling(setup_));
    }

    lab::Verdicts predict(const lab::Texts& texts) const override {
        const std::vector<std::string> raw = rawOf(texts);
        const std::vector<learn::Prediction> predictions =
            ensemble_->predict({raw}, polling(setup_)).front().predictions;
        if (predictions.empty())
            throw Error(Message::tr("The ensemble has too few labels to learn from. Label more posts."));
        lab::Verdicts verdicts{Matrix(texts.size(), setup_.labels)};
        for (const learn::Prediction& prediction : predictions) {
            verdicts.probabilities.set(verdicts.choices.size(), prediction.probabilities);
            verdicts.choices.push_back(prediction.choice.front());
        }
        return verdicts;
    }

    void transfer(ensemble::Archive& /*archive*/) override {
        throw Error(Message::tr("The ensemble cannot be a member of itself. Choose another method."));
    }

private:
    const lab::Setup& setup_;
    const Means& means_;
    std::optional<ensemble::Ensemble> ensemble_;
};

Reader readerOf(std::string_view method) {
    if (method.starts_with("cnn"))
        return Reader::Convolutions;
    return method.starts_with("bilstm") ? Reader::BiLstm : Reader::Lstm;
}

class LabNetworks final : public lab::Networks {
public:
    explicit LabNetworks(Means means) : means_(std::move(means)) {}

    std::unique_ptr<lab::VectorModel> onVectors(std::string_view method, const lab::Setup& setup) const override {
        return std::make_unique<OnBags>(readerOf(method), setup);
    }

    std::unique_ptr<lab::TextModel> onTexts(std::string_view method, const lab::Setup& setup) const override {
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

std::unique_ptr<lab::Networks> makeLabNetworks(const ensemble::Engine& engine, const ensemble::Options& options,
                                               std::vector<std::string> unlabelled) {
    return std::make_unique<LabNetworks>(Means{engine, options, std::move(unlabelled)});
}

} // namespace crivo::neural
