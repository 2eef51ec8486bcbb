#pragma once

#include <cstdint>

#include "core/base/choice.h"
#include "core/base/progress.h"
#include "core/ml/data/archive.h"

namespace crivo::ml {

/// A classifier of vectors with one hidden layer, trained by Adam with dropout.
class Mlp {
public:
    /// `targets` has a row of 0 and 1 for each row of `inputs`.
    void fit(const Matrix& inputs, const Matrix& targets, Kind kind, std::uint64_t seed, const Progress& progress);

    /// The hidden layer, in which vectors lie near each other when they are alike for the dataset.
    Matrix hidden(const Matrix& inputs) const;
    Matrix predict(const Matrix& inputs) const;

    void transfer(Archive& archive) { archive(kind_, mean_, scale_, first_, second_); }

private:
    Matrix standardized(Matrix inputs) const;

    Kind kind_ = Kind::Single;
    Matrix mean_;
    float scale_ = 1;
    Matrix first_, second_; ///< The last row of each is its bias.
};

/// Turns a row of scores into probabilities: each on its own under Kind::Multi, and otherwise by softmax.
void toProbabilities(std::span<float> scores, Kind kind);

} // namespace crivo::ml
