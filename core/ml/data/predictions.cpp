#include "core/ml/data/predictions.h"

#include <cmath>
#include <numeric>

namespace crivo::ml {

void Predictions::set(std::span<const std::size_t> posts, const Predictions& from) {
    for (std::size_t i = 0; i < posts.size(); ++i) {
        probabilities.set(posts[i], from.probabilities[i]);
        choices[posts[i]] = from.choices[i];
    }
}

Choice likeliest(std::span<const float> probabilities, Kind kind) {
    if (kind != Kind::Multi)
        return {argmax(probabilities)};
    Choice choice;
    for (int label = 0; label < std::ssize(probabilities); ++label)
        if (probabilities[label] > 0.5F)
            choice.push_back(label);
    return choice;
}

float confidence(const Prediction& prediction, Kind kind) {
    if (kind != Kind::Multi)
        return prediction.probabilities[prediction.choice.front()];
    float least = 1;
    for (int label = 0; const float probability : prediction.probabilities)
        least = std::min(least, std::ranges::binary_search(prediction.choice, label++) ? probability : 1 - probability);
    return least;
}

void toProbabilities(std::span<float> scores, Kind kind) {
    // The floor keeps a row from being all zeros, which would mean no opinion.
    constexpr float floor = -30;
    if (kind == Kind::Multi) {
        for (float& score : scores)
            score = 1 / (1 + std::exp(-std::max(score, floor)));
        return;
    }
    const float highest = std::ranges::max(scores);
    float total = 0;
    for (float& score : scores)
        total += score = std::exp(std::max(score - highest, floor));
    for (float& score : scores)
        score /= total;
}

Predictions fromProbabilities(Matrix probabilities, Kind kind) {
    std::vector<Choice> choices(probabilities.rows());
    for (std::size_t post = 0; post < choices.size(); ++post)
        choices[post] = likeliest(probabilities[post], kind);
    return {std::move(probabilities), std::move(choices)};
}

Predictions fromScores(Matrix scores, Kind kind) {
    for (std::size_t post = 0; post < scores.rows(); ++post)
        toProbabilities(scores[post], kind);
    return fromProbabilities(std::move(scores), kind);
}

double expectedValue(std::span<const float> probabilities, std::span<const double> values) {
    return std::inner_product(probabilities.begin(), probabilities.end(), values.begin(), 0.0);
}

} // namespace crivo::ml
