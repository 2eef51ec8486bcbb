#include "core/ml/filter/filter_trainer.h"
#include "core/ml/models/classifier.h"

namespace crivo::ml {
namespace {

class Majority final : public VectorModel {
public:
    explicit Majority(const Setup& setup) : labels_(setup.labels) {}

    void fit(const Examples& examples, const Hyperparameters& /*parameters*/) override {
        shares_.clear();
        for (const int count : countLabels(examples.labels, labels_))
            shares_.push_back(float(count) / float(examples.labels.size()));
    }

    Predictions predict(const SparseMatrix& rows) const override {
        Matrix probabilities(rows.size(), labels_);
        for (std::size_t row = 0; row < rows.size(); ++row)
            probabilities.set(row, shares_);
        return likeliest(std::move(probabilities));
    }

    void transfer(Archive& archive) override { archive(shares_); }

private:
    int labels_;
    std::vector<float> shares_;
};

/// The filter of the fast loop, with its own calibration and its own way of choosing.
class OwnFilter final : public TextModel {
public:
    explicit OwnFilter(const Setup& setup) : setup_(setup) {}

    void fit(const Lesson& dataset, const Hyperparameters& /*parameters*/) override {
        Corpus corpus;
        for (const Text* text : dataset.texts)
            corpus.add(text->raw);
        setup_.poll();
        filter_ = FilterTrainer().fit(corpus, taskOf(dataset, setup_));
        only_ = dataset.labels.front();
    }

    Predictions predict(const Texts& texts) const override {
        Predictions predictions{Matrix(texts.size(), setup_.labels), std::vector(texts.size(), only_)};
        for (std::size_t post = 0; post < texts.size(); ++post) {
            if (filter_) {
                const Prediction prediction = filter_->predict(texts[post]->raw);
                predictions.probabilities.set(post, prediction.probabilities);
                predictions.choices[post] = prediction.choice.front();
            } else {
                predictions.probabilities[post][only_] = 1;
            }
        }
        return predictions;
    }

    void transfer(Archive& archive) override {
        std::string bytes = filter_ ? filter_->serialize() : "";
        archive(bytes, only_);
        if (archive.reading() && !bytes.empty())
            filter_ = Filter::deserialize(bytes);
    }

private:
    const Setup& setup_;
    std::optional<Filter> filter_;
    int only_ = 0; ///< The answer while the dataset has no other.
};

} // namespace

std::unique_ptr<VectorModel> makeMajority(const Setup& setup) {
    return std::make_unique<Majority>(setup);
}

std::unique_ptr<TextModel> makeFilter(const Setup& setup) {
    return std::make_unique<OwnFilter>(setup);
}

} // namespace crivo::ml
