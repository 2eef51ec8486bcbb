#include "core/ml/filter/filter.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/base/parallel.h"
#include "core/ml/filter/filter_model.h"
#include "core/text/tokens.h"

namespace crivo::ml {
namespace {

constexpr std::size_t postsPerThread = 4096;
constexpr std::size_t mostEvidence = 5;
constexpr float weakestEvidence = 0.3F; // As a share of the strongest.

Corpus corpusOf(std::string_view text) {
    Corpus corpus;
    corpus.add(text);
    return corpus;
}

/// How much each token of a corpus's only post speaks for a choice. The words of a pair share its weight.
std::vector<float> contributions(const FilterModel& model, const Corpus& corpus, const Choice& choice) {
    const Vocabulary& vocabulary = corpus.vocabulary();
    const auto tokens = corpus.tokens(0);
    std::vector<float> contribution(tokens.size());
    for (std::size_t output = 0; output < model.outputs.size(); ++output) {
        const WordWeights& weights = model.outputs[output].weights;
        const Calibration& calibration = model.outputs[output].blend.mix(false, false).calibration;
        const float unit =
            static_cast<float>(model.coding.direction(output, choice)) * calibration.slope * weights.step;
        for (std::ptrdiff_t i = 0; i < std::ssize(tokens) && unit != 0; ++i) {
            if (tokens[i].first)
                contribution[i] += unit * static_cast<float>(weights.ofWord(vocabulary, tokens[i].word));
            if (i > 0 && formPair(tokens[i - 1], tokens[i])) {
                const Slot pair = pairSlot(vocabulary.hash(tokens[i - 1].word), vocabulary.hash(tokens[i].word));
                const float half = unit * static_cast<float>(weights.stepsAt(pair)) / 2;
                contribution[i - 1] += half;
                contribution[i] += half;
            }
        }
    }
    return contribution;
}

bool isWorthShowing(text::TokenKind kind) {
    return kind == text::TokenKind::Word || kind == text::TokenKind::Number || kind == text::TokenKind::Emoji;
}

float chanceOfAny(Kind kind, const Choice& labels, std::span<const float> probabilities) {
    // Several labels of a multiple choice are taken to be independent.
    float chance = 0;
    for (const int label : labels)
        chance += probabilities[label] * (kind == Kind::Multi ? 1 - chance : 1);
    return std::min(chance, 1.0F);
}

/// Calls `visit(place, probabilities)` for each of the `posts`, from several threads at once. `wordsOf(weights)` gives
/// the margins of their words.
void forEachEstimate(const FilterModel& model, const auto& posts, const SideInputs& inputs, auto wordsOf, auto visit) {
    std::vector<std::vector<float>> words(model.outputs.size());
    inParallel(words.size(), [&](std::size_t output) { words[output] = wordsOf(model.outputs[output].weights); });
    inParallel(posts.size(), postsPerThread, [&](std::size_t begin, std::size_t end) {
        std::vector<float> probabilities(model.coding.labels());
        std::vector<float> scratch;
        for (std::size_t place = begin; place < end; ++place) {
            const auto marginsOf = [&](std::size_t output) {
                return model.margins(output, words[output][place], inputs, posts[place]);
            };
            model.estimate(marginsOf, probabilities, scratch);
            visit(place, probabilities);
        }
    });
}

/// The same for every post.
void forEachEstimate(const FilterModel& model, const Corpus& corpus, const SideInputs& inputs, auto visit) {
    // With very many labels, the posts go in batches, so that their margins take no more than this many floats.
    constexpr std::size_t mostMargins = 1U << 24;
    const std::size_t batch = std::max(postsPerThread, mostMargins / model.outputs.size());
    for (std::size_t first = 0; first < corpus.size(); first += batch) {
        const std::size_t last = std::min(first + batch, corpus.size());
        forEachEstimate(
            model, std::views::iota(first, last), inputs,
            [&](const WordWeights& weights) { return weights.margins(corpus, first, last); },
            [&](std::size_t place, std::span<const float> probabilities) { visit(first + place, probabilities); });
    }
}

/// Sizes the scores, and gives the visitor that fills them in.
auto scorerInto(PoolScores& scores, std::size_t posts, const FilterModel& model, const Choice& target) {
    Choice wanted = target.empty() ? Choice{model.coding.rarest()} : target;
    // A frozen filter can be asked for a label that was added after it.
    std::erase_if(wanted, [&](int label) { return !std::ranges::binary_search(model.coding.seen(), label); });
    scores.target.resize(posts);
    scores.uncertainty.resize(posts);
    return [&scores, &model, wanted = std::move(wanted)](std::size_t place, std::span<const float> probabilities) {
        scores.target[place] = chanceOfAny(model.coding.kind(), wanted, probabilities);
        scores.uncertainty[place] = model.decision.uncertainty(model.coding, probabilities);
    };
}

std::vector<float> disagreementOn(const auto& posts, const SideInputs& inputs) {
    std::vector<float> disagreement(inputs.auxiliary ? posts.size() : 0);
    for (std::size_t place = 0; place < disagreement.size(); ++place)
        disagreement[place] = inputs.auxiliary->disagreement(posts[place]);
    return disagreement;
}

} // namespace

Filter::Filter(std::shared_ptr<const FilterModel> model) : model_(std::move(model)) {}

Prediction Filter::predict(std::string_view text, const SideInputs& inputs, std::size_t post) const {
    const Corpus corpus = corpusOf(text);
    std::vector<float> probabilities(model_->coding.labels());
    std::vector<float> scratch;
    const auto marginsOf = [&](std::size_t output) {
        return model_->margins(output, model_->outputs[output].weights.margin(corpus, 0), inputs, post);
    };
    model_->estimate(marginsOf, probabilities, scratch);
    return {model_->decision.choose(model_->coding, probabilities), std::move(probabilities)};
}

Predictions Filter::predict(const Corpus& corpus, const SideInputs& inputs) const {
    Predictions predictions{probabilities(corpus, inputs)};
    for (std::size_t post = 0; post < corpus.size(); ++post)
        predictions.choices.push_back(choose(predictions.probabilities[post]));
    return predictions;
}

Matrix Filter::probabilities(const Corpus& corpus, const SideInputs& inputs) const {
    Matrix all(corpus.size(), labels());
    forEachEstimate(*model_, corpus, inputs, [&](std::size_t post, std::span<const float> row) { all.set(post, row); });
    return all;
}

Choice Filter::choose(std::span<const float> probabilities) const {
    return model_->decision.choose(model_->coding, probabilities);
}

std::size_t Filter::labels() const {
    return model_->coding.labels();
}

std::vector<Evidence> Filter::explain(std::string_view text, const Choice& choice) const {
    const std::vector<text::Token> tokens = text::tokenize(text, mostTokens);
    const std::vector<float> contribution = contributions(*model_, corpusOf(text), choice);

    std::vector<std::size_t> strongest;
    for (std::size_t i = 0; i < tokens.size(); ++i)
        if (contribution[i] > 0 && isWorthShowing(tokens[i].kind))
            strongest.push_back(i);
    std::ranges::stable_sort(strongest, std::greater(), [&](std::size_t i) { return contribution[i]; });

    std::vector<Evidence> evidence;
    for (const std::size_t i : strongest)
        if (evidence.size() < mostEvidence && contribution[i] >= weakestEvidence * contribution[strongest.front()])
            evidence.push_back({tokens[i].begin, tokens[i].end});
    std::ranges::sort(evidence, {}, &Evidence::begin);
    return evidence;
}

PoolScores Filter::score(const Corpus& corpus, const Choice& target, const SideInputs& inputs) const {
    PoolScores scores{.disagreement = disagreementOn(std::views::iota(0UZ, corpus.size()), inputs)};
    forEachEstimate(*model_, corpus, inputs, scorerInto(scores, corpus.size(), *model_, target));
    return scores;
}

PoolScores Filter::scoreSome(const Corpus& corpus, std::span<const std::size_t> posts, const Choice& target,
                             const SideInputs& inputs) const {
    PoolScores scores{.disagreement = disagreementOn(posts, inputs)};
    forEachEstimate(
        *model_, posts, inputs, [&](const WordWeights& weights) { return weights.margins(corpus, posts); },
        scorerInto(scores, posts.size(), *model_, target));
    return scores;
}

} // namespace crivo::ml
