#include "core/lab/model.h"
#include "core/learn/trainer.h"

namespace crivo::lab {
namespace {

class Majority final : public VectorModel {
public:
    explicit Majority(const Setup& setup) : labels_(setup.labels) {}

    void fit(const Examples& examples, const Settings& /*settings*/) override {
        shares_.clear();
        for (const int count : tally(examples.labels, labels_))
            shares_.push_back(float(count) / float(examples.labels.size()));
    }

    Verdicts predict(const Rows& rows) const override {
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

    void fit(const Lesson& lesson, const Settings& /*settings*/) override {
        learn::Corpus corpus;
        for (const Text* text : lesson.texts)
            corpus.add(text->raw);
        setup_.poll();
        filter_ = learn::Trainer().fit(corpus, taskOf(lesson, setup_));
        only_ = lesson.labels.front();
    }

    Verdicts predict(const Texts& texts) const override {
        Verdicts verdicts{Matrix(texts.size(), setup_.labels), std::vector(texts.size(), only_)};
        for (std::size_t post = 0; post < texts.size(); ++post) {
            if (filter_) {
                const learn::Prediction prediction = filter_->predict(texts[post]->raw);
                verdicts.probabilities.set(post, prediction.probabilities);
                verdicts.choices[post] = prediction.choice.front();
            } else {
                verdicts.probabilities[post][only_] = 1;
            }
        }
        return verdicts;
    }

    void transfer(Archive& archive) override {
        std::string bytes = filter_ ? filter_->serialize() : "";
        archive(bytes, only_);
        if (archive.reading() && !bytes.empty())
            filter_ = learn::Filter::deserialize(bytes);
    }

private:
    const Setup& setup_;
    std::optional<learn::Filter> filter_;
    int only_ = 0; ///< The answer while the lesson has no other.
};

} // namespace

std::unique_ptr<VectorModel> makeMajority(const Setup& setup) {
    return std::make_unique<Majority>(setup);
}

std::unique_ptr<TextModel> makeFilter(const Setup& setup) {
    return std::make_unique<OwnFilter>(setup);
}

} // namespace crivo::lab
