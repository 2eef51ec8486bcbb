#include <algorithm>
#include <array>
#include <optional>

#include "core/ml/ensemble/member.h"
#include "core/ml/filter/filter_trainer.h"
#include "core/ml/graph/label_propagation.h"
#include "core/ml/models/mlp.h"

namespace crivo::ml {
namespace {

/// The filter of the fast loop. It learns from people's labels alone, so that a newer filter can take its place.
class FilterMember final : public Member {
public:
    explicit FilterMember(const MemberSetup& setup) : kind_(setup.kind), labels_(setup.labels) {}

    void fit(const Pool& pool, const MemberLesson& dataset, const Progress&) override {
        Corpus corpus;
        Dataset dataset{kind_, labels_, dataset.examples};
        for (Example& example : dataset.examples) {
            corpus.add(pool.texts[example.post]);
            example.post = corpus.size() - 1;
        }
        for (const std::size_t post : dataset.unlabelled)
            corpus.add(pool.texts[post]);
        filter_ = FilterTrainer().fit(corpus, dataset);
    }

    Matrix predict(const Pool& pool, std::span<const std::size_t> posts) const override {
        Matrix votes(posts.size(), labels_);
        for (std::size_t i = 0; filter_ && i < posts.size(); ++i)
            votes.set(i, filter_->predict(pool.texts[posts[i]]).probabilities);
        return votes;
    }

    void transfer(Archive& archive) override {
        std::string bytes = filter_ ? filter_->serialize() : "";
        archive(bytes);
        if (archive.reading())
            filter_ = bytes.empty() ? std::nullopt : std::optional(Filter::deserialize(bytes));
    }

private:
    Kind kind_;
    int labels_;
    std::optional<Filter> filter_;
};

/// A perceptron on a post's embedding, and with `WithParent` also on that of the post that it answers.
template <bool WithParent>
class EmbeddingMember final : public Member {
public:
    explicit EmbeddingMember(const MemberSetup& setup)
        : kind_(setup.kind), labels_(setup.labels), seed_(setup.options.seed) {}

    void fit(const Pool& pool, const MemberLesson& dataset, const Progress& progress) override {
        const std::vector<Example> examples = dataset.all();
        if constexpr (WithParent) {
            const Matrix parents = pool.parents.select(positionsOf(examples));
            meanParent_.assign(parents.columns(), 0);
            for (std::size_t i = 0; i < parents.values().size(); ++i)
                meanParent_[i % parents.columns()] += parents.values()[i] / float(parents.rows());
        }
        perceptron_.fit(inputs(pool, positionsOf(examples)), indicators(examples, labels_), kind_, seed_, progress);
    }

    Matrix predict(const Pool& pool, std::span<const std::size_t> posts) const override {
        return perceptron_.predict(inputs(pool, posts));
    }
    void transfer(Archive& archive) override { archive(perceptron_, meanParent_); }

private:
    Matrix inputs(const Pool& pool, std::span<const std::size_t> posts) const {
        const std::size_t width = pool.embeddings.columns();
        Matrix inputs(posts.size(), WithParent ? 2 * width : width);
        for (std::size_t i = 0; i < posts.size(); ++i) {
            inputs.set(i, pool.embeddings[posts[i]]);
            if constexpr (WithParent) {
                const std::span parent = pool.parents[posts[i]];
                std::ranges::copy(isZero(parent) ? meanParent_ : parent, inputs[i].subspan(width).begin());
            }
        }
        return inputs;
    }

    Kind kind_;
    int labels_;
    std::uint64_t seed_;
    Mlp perceptron_;
    std::vector<float> meanParent_; ///< Stands in for a missing one.
};

template <class Type>
std::unique_ptr<Member> make(const MemberSetup& setup) {
    return std::make_unique<Type>(setup);
}

} // namespace

std::span<const MemberType> memberTypes() {
    static const auto types = std::to_array<MemberType>({
        {.name = "filter", .refit = true, .make = make<FilterMember>},
        {.name = "embedding", .need = Need::Encoder, .refit = true, .make = make<EmbeddingMember<false>>},
        {.name = "context", .need = Need::Parents, .refit = true, .make = make<EmbeddingMember<true>>},
        {.name = "propagation", .make = makeLabelPropagation},
        {.name = "cnn",
         .need = Need::Networks,
         .cost = 4,
         .make = [](const MemberSetup& setup) { return setup.networks->cnn(setup); }},
        {.name = "gan-bert",
         .need = Need::Encoder,
         .cost = 30,
         .make = [](const MemberSetup& setup) { return setup.networks->ganBert(setup); }},
    });
    return types;
}

const MemberType& memberType(std::string_view name) {
    QStringList names;
    for (const MemberType& type : memberTypes()) {
        if (type.name == name)
            return type;
        names << QString::fromUtf8(type.name);
    }
    throw Error(Message::tr("The ensemble has no member \"%1\". Choose among %2.")
                    .arg(QString::fromUtf8(name), names.join(", ")));
}

} // namespace crivo::ml
