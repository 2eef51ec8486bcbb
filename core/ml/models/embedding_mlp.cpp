#include "core/ml/models/mlp.h"
#include "core/ml/models/registry.h"

namespace crivo::ml {
namespace {

/// A perceptron on a post's embedding and, if `withParent`, on that of the post that it answers.
class EmbeddingMlp final : public Classifier {
public:
    EmbeddingMlp(const Setup& setup, bool withParent) : Classifier(setup), withParent_(withParent) {}

    void fit(const Dataset& dataset, const Hyperparameters& /*parameters*/) override {
        const std::vector<Example> examples = dataset.all();
        const Texts texts = select(dataset.posts.texts, positionsOf(examples));
        if (withParent_) {
            const Matrix parents = setup_.embed(texts, &Text::parent);
            meanParent_.assign(parents.columns(), 0);
            for (std::size_t i = 0; i < parents.values().size(); ++i)
                if (!texts[i / parents.columns()]->parent.empty())
                    meanParent_[i % parents.columns()] += parents.values()[i] / float(parents.rows());
        }
        mlp_.fit(inputsOf(texts), indicators(examples, setup_.labels), {}, setup_);
    }

    Predictions predict(const Posts& posts) const override { return mlp_.predict(mlp_.hidden(inputsOf(posts.texts))); }
    void transfer(Archive& archive) override { archive(mlp_, meanParent_); }

private:
    Matrix inputsOf(const Texts& texts) const {
        Matrix own = setup_.embed(texts);
        if (!withParent_)
            return own;
        const Matrix parents = setup_.embed(texts, &Text::parent);
        Matrix both(texts.size(), 2 * own.columns());
        for (std::size_t i = 0; i < texts.size(); ++i)
            std::ranges::copy(texts[i]->parent.empty() ? meanParent_ : parents[i],
                              std::ranges::copy(own[i], both[i].begin()).out);
        return both;
    }

    bool withParent_;
    Mlp mlp_;
    std::vector<float> meanParent_; ///< Stands in for a missing parent.
};

template <bool WithParent>
ModelType describe() {
    return {.name = WithParent ? "context" : "embedding",
            .summary = WithParent ? Message::tr("Perceptron on the embeddings of a post and its parent")
                                  : Message::tr("Perceptron on embeddings"),
            .make = make<EmbeddingMlp, WithParent>,
            .cost = 16,
            .input = ModelType::Input::Texts,
            .multiLabel = true,
            .inTrainer = true,
            .encoder = WithParent ? ModelType::EncoderUse::WithParents : ModelType::EncoderUse::Required,
            .refit = true};
}

const bool registered = registerModel(describe<false>) && registerModel(describe<true>);

} // namespace
} // namespace crivo::ml
