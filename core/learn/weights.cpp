#include "core/learn/weights.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace crivo::learn {
namespace {

constexpr int mostSteps = 127;
constexpr int mostWeights = 40000;

} // namespace

Weights Weights::quantize(std::span<const Slot> columns, std::span<const float> weights, float bias) {
    float largest = 1e-9F;
    for (const float weight : weights)
        largest = std::max(largest, std::abs(weight));
    Weights model{.step = largest / mostSteps, .bias = bias};

    const float perStep = 1 / model.step;
    const auto rounded = [&](float weight) { return static_cast<int>(weight * perStep + std::copysign(0.5F, weight)); };
    std::array<int, mostSteps + 1> ofSize{};
    for (const float weight : weights)
        ++ofSize[std::abs(rounded(weight))];
    int least = mostSteps;
    for (int kept = ofSize[least]; least > 1 && kept + ofSize[least - 1] <= mostWeights; --least)
        kept += ofSize[least - 1];

    for (std::size_t i = 0; i < weights.size(); ++i) {
        const int count = rounded(weights[i]);
        model.steps[columns[i]] = static_cast<std::int8_t>(std::abs(count) >= least ? count : 0);
    }
    return model;
}

int Weights::ofWord(const Vocabulary& vocabulary, WordId word) const {
    int sum = 0;
    forEachWordFeature(vocabulary, word, [&](Slot slot) { sum += steps[slot]; });
    return sum;
}

float Weights::margin(const Corpus& corpus, std::size_t post) const {
    int sum = 0;
    forEachFeature(corpus, post, [&](Slot slot) { sum += steps[slot]; });
    return bias + step * static_cast<float>(sum) * corpus.featureValue(post);
}

std::vector<float> Weights::margins(const Corpus& corpus) const {
    struct Word {
        int steps;
        std::uint32_t hash;
    };
    const Vocabulary& vocabulary = corpus.vocabulary();
    std::vector<Word> words(vocabulary.size());
    for (WordId word = 0; word < words.size(); ++word)
        words[word] = {ofWord(vocabulary, word), vocabulary.hash(word)};

    std::vector<float> all(corpus.size());
    for (std::size_t post = 0; post < all.size(); ++post) {
        const std::span<const Occurrence> tokens = corpus.tokens(post);
        int sum = tokens.empty() ? 0 : words[tokens.front().word].steps;
        for (std::size_t i = 1; i < tokens.size(); ++i) {
            // Products rather than branches, since repeats come at random.
            const Word word = words[tokens[i].word];
            sum += word.steps * static_cast<int>(tokens[i].first);
            sum += steps[pairSlot(words[tokens[i - 1].word].hash, word.hash)] * formPair(tokens[i - 1], tokens[i]);
        }
        all[post] = bias + step * static_cast<float>(sum) * corpus.featureValue(post);
    }
    return all;
}

} // namespace crivo::learn
