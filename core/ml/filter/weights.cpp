#include "core/ml/filter/weights.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include <boost/sort/spreadsort/integer_sort.hpp>

#include "core/base/parallel.h"
#include "core/ml/filter/kernels.h"

namespace crivo::ml {
namespace {

constexpr int mostSteps = 127;
constexpr std::size_t alwaysKept = 20000;
constexpr std::size_t keptOneIn = 8;
constexpr std::size_t stretch = 16384; // Of posts or words, for one thread at a time.

/// The least effect that leaves at most `kept` weights. Effects are binned by their exponent and first bits.
float leastKept(std::span<const float> effects, std::size_t kept) {
    constexpr unsigned ignoredBits = 20;
    std::array<std::uint32_t, 1U << (32 - ignoredBits)> inBin{};
    for (const float effect : effects)
        ++inBin[std::bit_cast<std::uint32_t>(effect) >> ignoredBits];
    std::uint32_t bin = inBin.size();
    for (std::size_t above = 0; bin > 0 && above + inBin[bin - 1] <= kept; --bin)
        above += inBin[bin - 1];
    return std::bit_cast<float>(bin << ignoredBits);
}

/// The steps of every slot. It takes a megabyte, so it lives only while many posts are scored.
using Table = std::vector<std::int8_t>;

Table tableOf(const WordWeights& weights) {
    Table table(slotCount);
    for (const WordWeights::Entry entry : weights.entries)
        table[entry.slot] = static_cast<std::int8_t>(entry.steps);
    return table;
}

/// What a word adds to a post's sum, and its part in the pairs.
struct WeighedWord {
    int steps;
    std::uint32_t hash;
};

WeighedWord weigh(const Table& steps, const Vocabulary& vocabulary, WordId id) {
    WeighedWord word{0, vocabulary.hash(id)};
    forEachWordFeature(vocabulary, id, [&](Slot slot) { word.steps += steps[slot]; });
    return word;
}

/// The steps of all a post's features. `wordAt(place)` gives the WeighedWord at a place in the list of its block.
int sumOf(const Table& steps, std::span<const Corpus::Packed> tokens, auto wordAt) {
    if (tokens.empty())
        return 0;
    WeighedWord left = wordAt(tokens.front().word);
    int sum = left.steps;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        // Products rather than branches, since repeats come at random.
        const WeighedWord word = wordAt(tokens[i].word);
        sum += word.steps * tokens[i].first;
        sum += steps[pairSlot(left.hash, word.hash)] * formPair(tokens[i - 1], tokens[i]);
        left = word;
    }
    return sum;
}

} // namespace

WordWeights WordWeights::quantize(const FeatureRows& rows, std::span<const float> weights, float bias) {
    const std::span<const FeatureRows::Column> columns = rows.columns();
    float largest = 1e-9F;
    std::vector<float> effects(weights.size());
    for (std::size_t i = 0; i < weights.size(); ++i) {
        largest = std::max(largest, std::abs(weights[i]));
        effects[i] = weights[i] * weights[i] * columns[i].total;
    }
    const float least = leastKept(effects, std::max(alwaysKept, weights.size() / keptOneIn));

    WordWeights model{.step = largest / mostSteps};
    model.entries.resize(weights.size());
    std::size_t count = 0;
    float lost = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const float kept = weights[i] * static_cast<float>(effects[i] >= least);
        const auto steps = static_cast<std::int8_t>(kept / model.step + std::copysign(0.5F, kept));
        model.entries[count] = {static_cast<std::int32_t>(columns[i].slot), steps};
        count += steps != 0;
        lost += (weights[i] - static_cast<float>(steps) * model.step) * columns[i].total;
    }
    model.entries.resize(count);
    model.entries.shrink_to_fit();
    boost::sort::spreadsort::integer_sort(
        model.entries.begin(), model.entries.end(), [](Entry entry, unsigned shift) { return entry.slot >> shift; },
        [](Entry a, Entry b) { return a.slot < b.slot; });
    // Most of the dropped weights lean to the common class. Left at that, every margin would drift from its
    // calibration.
    model.bias = bias + lost / static_cast<float>(rows.size());
    return model;
}

int WordWeights::stepsAt(Slot slot) const {
    const auto found = std::ranges::lower_bound(entries, slot, {}, [](Entry entry) { return Slot(entry.slot); });
    return found != entries.end() && std::cmp_equal(found->slot, slot) ? found->steps : 0;
}

int WordWeights::ofWord(const Vocabulary& vocabulary, WordId word) const {
    int sum = 0;
    forEachWordFeature(vocabulary, word, [&](Slot slot) { sum += stepsAt(slot); });
    return sum;
}

float WordWeights::margin(const Corpus& corpus, std::size_t post) const {
    int sum = 0;
    forEachFeature(corpus, post, [&](Slot slot) { sum += stepsAt(slot); });
    return bias + step * static_cast<float>(sum) * corpus.featureValue(post);
}

std::vector<float> WordWeights::margins(const Corpus& corpus, std::span<const std::size_t> posts) const {
    const Table steps = tableOf(*this);
    std::vector<float> all(posts.size());
    inParallel(all.size(), stretch / 4, [&](std::size_t begin, std::size_t end) {
        std::vector<WeighedWord> weighed(corpus.vocabulary().size());
        for (std::size_t i = begin; i < end; ++i) {
            const std::span<const WordId> ids = corpus.blockOf(posts[i]).words;
            const int sum = sumOf(steps, corpus.packed(posts[i]), [&](std::size_t place) {
                WeighedWord& word = weighed[ids[place]];
                if (word.hash == 0) // A word that really has this hash is just weighed again.
                    word = weigh(steps, corpus.vocabulary(), ids[place]);
                return word;
            });
            all[i] = bias + step * static_cast<float>(sum) * corpus.featureValue(posts[i]);
        }
    });
    return all;
}

std::vector<float> WordWeights::margins(const Corpus& corpus, std::size_t first, std::size_t last) const {
    const Vocabulary& vocabulary = corpus.vocabulary();
    const Table steps = tableOf(*this);
    // Blocks have many words in common, but a part of the corpus has only a part of the vocabulary.
    std::vector<WeighedWord> everyWord(last - first == corpus.size() ? vocabulary.size() : 0);
    inParallel(everyWord.size(), stretch, [&](std::size_t begin, std::size_t end) {
        for (auto word = static_cast<WordId>(begin); word < end; ++word)
            everyWord[word] = weigh(steps, vocabulary, word);
    });

    std::vector<float> all(last - first);
    inParallel(all.size(), stretch, [&](std::size_t begin, std::size_t end) {
        const Corpus::Block* block = nullptr;
        std::vector<WeighedWord> words;
        for (std::size_t post = first + begin; post < first + end; ++post) {
            if (block != &corpus.blockOf(post)) {
                block = &corpus.blockOf(post);
                words.resize(block->words.size());
                std::ranges::transform(block->words, words.begin(), [&](WordId word) {
                    return everyWord.empty() ? weigh(steps, vocabulary, word) : everyWord[word];
                });
            }
            const int sum = sumOf(steps, corpus.packed(post), [&](std::size_t place) { return words[place]; });
            all[post - first] = bias + step * static_cast<float>(sum) * corpus.featureValue(post);
        }
    });
    return all;
}

EmbeddingWeights EmbeddingWeights::quantize(std::span<const float> weights, float bias) {
    constexpr float finest = 1000; // Leaves the sum room in 32 bits, however wide the embeddings.
    float largest = 1e-9F;
    for (const float weight : weights)
        largest = std::max(largest, std::abs(weight));
    EmbeddingWeights direction{.step = largest / finest, .bias = bias};
    for (const float weight : weights)
        direction.steps.push_back(static_cast<std::int16_t>(std::lround(weight / direction.step)));
    return direction;
}

float EmbeddingWeights::margin(const Embeddings::Row& embedding) const {
    return bias + step * embedding.scale * static_cast<float>(dot(steps, embedding.numbers));
}

} // namespace crivo::ml
