#pragma once

#include "core/base/choice.h"
#include "core/ml/data/matrix.h"

namespace crivo::ml {

/// What a model says of one post.
struct Prediction {
    Choice choice;                    ///< It need not be the likeliest: a rare label can win with less than one half.
    std::vector<float> probabilities; ///< One for each label. They sum to 1, except under Kind::Multi.
};

/// What a model says of several posts.
struct Predictions {
    Matrix probabilities; ///< A row for each post, and a column for each label. A row of zeros means no opinion.
    std::vector<Choice> choices;

    static Predictions blank(std::size_t posts, int labels) {
        return {Matrix(posts, labels), std::vector<Choice>(posts)};
    }

    std::size_t size() const { return choices.size(); }
    Prediction operator[](std::size_t post) const {
        return {choices[post], {probabilities[post].begin(), probabilities[post].end()}};
    }

    /// Copies the predictions of `from` to these positions.
    void set(std::span<const std::size_t> posts, const Predictions& from);

    void transfer(Archive& archive) { archive(probabilities, choices); }
};

/// The label with the highest probability or, under Kind::Multi, all labels above one half.
Choice likeliest(std::span<const float> probabilities, Kind kind = Kind::Single);

/// The probability of the choice. Under Kind::Multi, that of the least certain of its yes-or-no decisions.
float confidence(const Prediction& prediction, Kind kind);

/// Turns scores into probabilities in place: by softmax or, under Kind::Multi, each by the logistic function.
void toProbabilities(std::span<float> scores, Kind kind);

/// Both choose the likeliest answer for each row.
Predictions fromProbabilities(Matrix probabilities, Kind kind = Kind::Single);
Predictions fromScores(Matrix scores, Kind kind = Kind::Single);

/// The mean of a scale's `values` under these probabilities.
double expectedValue(std::span<const float> probabilities, std::span<const double> values);

} // namespace crivo::ml
