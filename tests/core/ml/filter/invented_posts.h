#pragma once

#include <random>
#include <string>
#include <vector>

#include "core/ml/data/dataset.h"
#include "core/ml/features/corpus.h"

namespace crivo::ml {

/// A pool of nonsense posts, in which each label has a few words that give it away, and a dataset over that pool.
struct InventedPosts {
    InventedPosts(Kind kind, int labels) : dataset{kind, labels} {}

    Corpus corpus;
    Dataset dataset;
    std::vector<std::string> texts;
    std::mt19937 random{1}; // NOLINT(bugprone-random-generator-seed): tests are repeatable.

    bool chance(double probability) { return static_cast<double>(random() % 1000) < 1000 * probability; }

    /// Words that say nothing of the label.
    std::string filler(int words = 6) {
        std::string text;
        for (int i = 0; i < words; ++i) {
            const auto word = random() % 400;
            text += {"bdfgklmnpr"[word % 10], "aeiou"[word / 10 % 5], "stvzxjcw"[word / 50], 'o', ' '};
        }
        return text;
    }

    std::string about(const Choice& choice) {
        static const std::vector<std::vector<std::string>> cues{{"lovely", "thanks", "welcome"},
                                                                {"rubbish", "dreadful", "nonsense"},
                                                                {"weather", "raining", "cloudy"},
                                                                {"football", "keeper", "penalty"},
                                                                {"kitchen", "baking", "recipe"}};
        std::string text = filler();
        for (const int label : choice)
            text += cues.at(label)[random() % 3] + " ";
        return text;
    }

    std::size_t add(const std::string& text) {
        corpus.add(text);
        texts.push_back(text);
        return corpus.size() - 1;
    }

    void teach(const std::string& text, const Choice& choice, bool picked = false) {
        dataset.examples.push_back({add(text), choice, picked});
    }

    /// Teaches each of the answers in turn, `rounds` times over.
    void teachRounds(int rounds, const std::vector<Choice>& answers) {
        for (int round = 0; round < rounds; ++round)
            for (const Choice& choice : answers)
                teach(about(choice), choice);
    }
};

} // namespace crivo::ml
