#include <algorithm>
#include <cmath>

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/ml/data/folds.h"
#include "core/ml/features/bag_of_words.h"
#include "core/ml/models/registry.h"
#include "core/text/tokens.h"

// The system of Dang, Lac and Nguyen (2019).

namespace crivo::ml {
namespace {

constexpr int foldCount = 3;
constexpr std::size_t longestText = 2000; ///< In characters.

template <std::size_t Longest>
Terms wordRuns(const Text& text) {
    return ngrams(text.words, 1, Longest);
}

Terms characterRuns(const Text& text) {
    const QList<uint> characters = QString::fromStdString(text.raw).left(longestText).toLower().simplified().toUcs4();
    return ngrams(Terms(characters.begin(), characters.end()), 2, 5);
}

Terms tagRuns(const Text& text) {
    Terms tags;
    for (const auto tag : std::views::split(text.tags, ' '))
        if (!tag.empty())
            tags.push_back(stableHash({tag.begin(), tag.end()}, 1));
    return ngrams(tags, 1, 3);
}

Terms wordsAndTags(const Text& text) {
    Terms terms = wordRuns<3>(text);
    std::ranges::copy(tagRuns(text), std::back_inserter(terms));
    return terms;
}

/// The numbers of hashtags, words, distinct words, links and emoji, as logarithms on the scale of the other columns.
SparseMatrix surfaceCounts(const Texts& texts) {
    Matrix counts(texts.size(), 5);
    for (std::size_t post = 0; post < texts.size(); ++post) {
        const std::vector<text::Token> tokens = text::tokenize(texts[post]->raw, longestText);
        const auto ofKind = [&](text::TokenKind kind) { return std::ranges::count(tokens, kind, &text::Token::kind); };
        const Terms& words = texts[post]->words;
        const std::array numbers{std::ranges::count(tokens, "#", &text::Token::form), std::ssize(words),
                                 std::ssize(std::set(words.begin(), words.end())), ofKind(text::TokenKind::Link),
                                 ofKind(text::TokenKind::Emoji)};
        std::ranges::transform(numbers, counts[post].begin(),
                               [](auto number) { return std::log1p(float(number)) / 4; });
    }
    return SparseMatrix(counts);
}

/// A kind of features, which has five classifiers of its own.
struct Family {
    Terms (*termsOf)(const Text&);
    std::size_t important = 0; ///< If not zero, its columns are flags for so many terms of each label.
    bool withCounts = false;
};

constexpr std::array families{Family{wordRuns<4>},        Family{characterRuns},         Family{wordRuns<1>, 100},
                              Family{characterRuns, 300}, Family{wordsAndTags, 0, true}, Family{tagRuns}};

/// The dataset's examples, with a row of `bags` for each in place of their texts.
Dataset withBags(const Dataset& dataset, SparseMatrix bags) {
    Dataset bagged{dataset.kind, dataset.labels, dataset.examples, dataset.target, {.bags = std::move(bags)}};
    for (std::size_t row = 0; row < bagged.size(); ++row)
        bagged.examples[row].post = row;
    return bagged;
}

/// A family's features and classifiers, trained on one fold.
class BaseModels {
public:
    BaseModels(const Family& family, const Setup& setup) : family_(family), setup_(setup) {
        for (const char* name : {"lr", "extra-trees", "rf", "extra-trees", "rf"})
            models_.push_back(modelType(name).make(setup));
    }

    void fit(const Dataset& dataset, double trees) {
        const Texts texts = dataset.texts();
        SparseMatrix rows = vectorizer_.fit(termsOf(texts), true, 2);
        if (family_.important > 0)
            chooseImportant(rows, dataset.classes());
        const Dataset examples = withBags(dataset, finish(std::move(rows), texts));
        for (std::size_t i = 0; i < models_.size(); ++i) {
            const bool extra = i % 2 == 1;
            models_[i]->fit(examples, {{"balanced", 1},
                                       {"C", 1},
                                       {"leaf", 1},
                                       {"entropy", i > 2 ? 1 : 0},
                                       {"trees", std::round(extra ? 1.5 * trees : trees)}});
        }
    }

    /// The probabilities that its classifiers give, side by side.
    Matrix outputs(const Texts& texts) const {
        const Posts posts{.bags = finish(vectorizer_.transform(termsOf(texts)), texts)};
        Matrix all(texts.size(), width(setup_));
        for (std::size_t i = 0; i < models_.size(); ++i) {
            const Matrix said = models_[i]->predict(posts).probabilities;
            for (std::size_t post = 0; post < texts.size(); ++post)
                std::ranges::copy(said[post], all[post].subspan(i * setup_.labels).begin());
        }
        return all;
    }

    static std::size_t width(const Setup& setup) { return 5 * static_cast<std::size_t>(setup.labels); }

    void transfer(Archive& archive) {
        archive(vectorizer_, important_);
        for (const auto& model : models_)
            model->transfer(archive);
    }

private:
    std::vector<Terms> termsOf(const Texts& texts) const {
        std::vector<Terms> terms(texts.size());
        std::ranges::transform(texts, terms.begin(), [&](const Text* text) { return family_.termsOf(*text); });
        return terms;
    }

    /// Those with the highest sum of TF-IDF in each label.
    void chooseImportant(const SparseMatrix& rows, std::span<const int> labels) {
        Matrix sums(setup_.labels, rows.width());
        for (std::size_t post = 0; post < labels.size(); ++post)
            addTo(sums[labels[post]], rows[post], 1);
        for (int label = 0; label < setup_.labels; ++label) {
            Positions order = firstPositions(sums.columns());
            const auto end = order.begin() + std::ptrdiff_t(std::min(family_.important, order.size()));
            std::ranges::partial_sort(order, end, std::greater(),
                                      [&](std::size_t column) { return sums[label][column]; });
            std::for_each(order.begin(), end, [&](std::size_t column) { important_.add(column); });
        }
    }

    SparseMatrix finish(SparseMatrix rows, const Texts& texts) const {
        if (family_.important == 0)
            return family_.withCounts ? rows.beside(surfaceCounts(texts)) : std::move(rows);
        Matrix flags(rows.size(), important_.terms().size());
        for (std::size_t post = 0; post < rows.size(); ++post)
            for (const SparseMatrix::Entry entry : rows[post])
                if (const std::uint32_t flag = important_.find(entry.index); flag != TermIndex::absent)
                    flags[post][flag] = 1;
        return SparseMatrix(flags);
    }

    const Family& family_;
    const Setup& setup_;
    Vectorizer vectorizer_;
    TermIndex important_; ///< Columns of the vectorizer.
    std::vector<std::unique_ptr<Classifier>> models_;
};

/// The second layer learns from what each set of base models says of the fold that it did not see. A new post gets the
/// mean of what the base models of all folds say.
class Stack final : public Classifier {
public:
    using Classifier::Classifier;

    void fit(const Dataset& dataset, const Hyperparameters& parameters) override {
        const Texts texts = dataset.texts();
        const bool tagged = std::ranges::any_of(texts, [](const Text* text) { return !text->tags.empty(); });
        makeLayers(families.size() - (tagged ? 0 : 1));
        const std::vector<int> folds = assignFolds(dataset, foldCount, setup_.seed);
        Matrix outputs(dataset.size(), families_ * BaseModels::width(setup_));
        inParallel(firstLayer_.size(), [&](std::size_t set) {
            const auto [training, test] = splitAt(folds, static_cast<int>(set % foldCount));
            firstLayer_[set].fit(dataset.select(training), parameters.at("trees"));
            gather(set, select(texts, test), test, 1, outputs);
        });
        secondLayer_->fit(withBags(dataset, SparseMatrix(outputs)), {{"balanced", 1}, {"C", 0.1}});
    }

    Predictions predict(const Posts& posts) const override {
        const Texts& texts = posts.texts;
        Matrix outputs(texts.size(), families_ * BaseModels::width(setup_));
        for (std::size_t set = 0; set < firstLayer_.size(); ++set)
            gather(set, texts, firstPositions(texts.size()), 1.0F / foldCount, outputs);
        return secondLayer_->predict({.bags = SparseMatrix(outputs)});
    }

    void transfer(Archive& archive) override {
        archive(families_);
        if (archive.reading())
            makeLayers(std::min(families_, families.size()));
        for (BaseModels& set : firstLayer_)
            set.transfer(archive);
        secondLayer_->transfer(archive);
    }

private:
    void makeLayers(std::size_t count) {
        families_ = count;
        secondLayer_ = modelType("lr").make(setup_);
        firstLayer_.clear();
        for (std::size_t set = 0; set < count * foldCount; ++set)
            firstLayer_.emplace_back(families[set / foldCount], setup_);
    }

    void gather(std::size_t set, const Texts& texts, const Positions& rows, float share, Matrix& into) const {
        const Matrix said = firstLayer_[set].outputs(texts);
        for (std::size_t post = 0; post < rows.size(); ++post)
            for (std::size_t column = 0; column < said.columns(); ++column)
                into[rows[post]][set / foldCount * said.columns() + column] += share * said[post][column];
    }

    std::size_t families_ = 0;
    std::vector<BaseModels> firstLayer_; ///< By family, and then by fold.
    std::unique_ptr<Classifier> secondLayer_;
};

const bool registered = registerModel([] {
    return ModelType{.name = "stack",
                     .summary = Message::tr("Dang's two-layer stack"),
                     .make = make<Stack>,
                     .cost = 150,
                     .parameters = {{"trees", {100}}},
                     .input = ModelType::Input::Texts};
});

} // namespace
} // namespace crivo::ml
