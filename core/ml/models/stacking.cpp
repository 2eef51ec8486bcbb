#include <algorithm>
#include <cmath>

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/ml/features/bag_of_words.h"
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

/// A family's features and classifiers, as one fold of the dataset teaches them.
class Panel {
public:
    Panel(const Family& family, const Setup& setup) : family_(family), setup_(setup) {
        for (const auto make :
             {makeLogisticRegression, makeExtraTrees, makeRandomForest, makeExtraTrees, makeRandomForest})
            models_.push_back(make(setup));
    }

    void fit(const Lesson& dataset, double trees) {
        Examples examples{vectorizer_.fit(termsOf(dataset.texts), true, 2), dataset.labels};
        if (family_.important > 0)
            chooseImportant(examples);
        examples.rows = finish(std::move(examples.rows), dataset.texts);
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
    Matrix opinions(const Texts& texts) const {
        const SparseMatrix rows = finish(vectorizer_.transform(termsOf(texts)), texts);
        Matrix all(texts.size(), width(setup_));
        for (std::size_t i = 0; i < models_.size(); ++i) {
            const Matrix said = models_[i]->predict(rows).probabilities;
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
    void chooseImportant(const Examples& examples) {
        Matrix sums(setup_.labels, examples.rows.width());
        for (std::size_t post = 0; post < examples.labels.size(); ++post)
            addTo(sums[examples.labels[post]], examples.rows[post], 1);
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
    std::vector<std::unique_ptr<VectorModel>> models_;
};

/// The second layer learns from what each panel says of the fold that it did not see. A new post gets the mean of what
/// the panels of all folds say.
class Stack final : public TextModel {
public:
    explicit Stack(const Setup& setup) : setup_(setup), judge_(makeLogisticRegression(setup)) {}

    void fit(const Lesson& dataset, const Hyperparameters& parameters) override {
        const bool tagged = std::ranges::any_of(dataset.texts, [](const Text* text) { return !text->tags.empty(); });
        seat(families.size() - (tagged ? 0 : 1));
        const std::vector<int> folds = dealFolds(dataset, setup_.labels, foldCount, setup_.seed);
        Matrix opinions(dataset.size(), families_ * Panel::width(setup_));
        inParallel(panels_.size(), [&](std::size_t panel) {
            const auto [training, test] = splitAt(folds, static_cast<int>(panel % foldCount));
            panels_[panel].fit(dataset.select(training), parameters.at("trees"));
            gather(panel, select(dataset.texts, test), test, 1, opinions);
        });
        judge_ = makeLogisticRegression(setup_);
        judge_->fit({SparseMatrix(opinions), dataset.labels}, {{"balanced", 1}, {"C", 0.1}});
    }

    Predictions predict(const Texts& texts) const override {
        Matrix opinions(texts.size(), families_ * Panel::width(setup_));
        for (std::size_t panel = 0; panel < panels_.size(); ++panel)
            gather(panel, texts, firstPositions(texts.size()), 1.0F / foldCount, opinions);
        return judge_->predict(SparseMatrix(opinions));
    }

    void transfer(Archive& archive) override {
        archive(families_);
        if (archive.reading())
            seat(std::min(families_, families.size()));
        for (Panel& panel : panels_)
            panel.transfer(archive);
        judge_->transfer(archive);
    }

private:
    void seat(std::size_t count) {
        families_ = count;
        panels_.clear();
        for (std::size_t panel = 0; panel < count * foldCount; ++panel)
            panels_.emplace_back(families[panel / foldCount], setup_);
    }

    void gather(std::size_t panel, const Texts& texts, const Positions& rows, float share, Matrix& into) const {
        const Matrix said = panels_[panel].opinions(texts);
        for (std::size_t post = 0; post < rows.size(); ++post)
            for (std::size_t column = 0; column < said.columns(); ++column)
                into[rows[post]][panel / foldCount * said.columns() + column] += share * said[post][column];
    }

    const Setup& setup_;
    std::size_t families_ = 0;
    std::vector<Panel> panels_; ///< By family, and then by fold.
    std::unique_ptr<VectorModel> judge_;
};

} // namespace

std::unique_ptr<TextModel> makeStack(const Setup& setup) {
    return std::make_unique<Stack>(setup);
}

} // namespace crivo::ml
