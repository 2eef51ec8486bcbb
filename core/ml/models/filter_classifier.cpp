#include "core/ml/filter/filter_trainer.h"
#include "core/ml/models/registry.h"

namespace crivo::ml {
namespace {

/// The filter of the fast loop, with its own calibration and decision rule. It learns from people's labels alone, so
/// that the fast loop's newer filter can take its place in an ensemble.
class FilterClassifier final : public Classifier {
public:
    using Classifier::Classifier;

    void fit(const Dataset& dataset, const Hyperparameters& /*parameters*/) override {
        Dataset own{dataset.kind, dataset.labels, dataset.examples, dataset.target};
        Corpus corpus;
        for (Example& example : own.examples) {
            corpus.add(dataset.posts.texts[example.post]->raw);
            example.group = example.groupId();
            example.post = corpus.size() - 1;
        }
        for (const std::size_t post : dataset.unlabelled)
            corpus.add(dataset.posts.texts[post]->raw);
        setup_.poll();
        filter_ = FilterTrainer().fit(corpus, own);
        firstAnswer_ = own.examples.front().choice;
    }

    Predictions predict(const Posts& posts) const override {
        if (!filter_)
            return {Matrix(posts.texts.size(), setup_.labels), std::vector(posts.texts.size(), firstAnswer_)};
        Corpus corpus;
        for (const Text* text : posts.texts)
            corpus.add(text->raw);
        return filter_->predict(corpus);
    }

    void transfer(Archive& archive) override {
        std::string bytes = filter_ ? filter_->serialize() : "";
        archive(bytes, firstAnswer_);
        if (archive.reading())
            filter_ = bytes.empty() ? std::nullopt : std::optional(Filter::deserialize(bytes));
    }

private:
    std::optional<Filter> filter_; ///< Empty if all examples have the same answer.
    Choice firstAnswer_;
};

const bool registered = registerModel([] {
    return ModelType{.name = "filter",
                     .summary = Message::tr("Crivo's filter"),
                     .make = make<FilterClassifier>,
                     .cost = 2,
                     .input = ModelType::Input::Texts,
                     .multiLabel = true,
                     .refit = true};
});

} // namespace
} // namespace crivo::ml
