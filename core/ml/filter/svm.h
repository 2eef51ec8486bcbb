#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "core/ml/data/matrix.h"
#include "core/ml/features/feature_rows.h"
#include "core/ml/filter/side_inputs.h"

namespace crivo::ml {

inline constexpr int foldCount = 7;
inline constexpr int noFold = foldCount; ///< For an example that every model sees.

/// An example's signed dual variable in the model of each fold, and last in the model of all the examples.
using Duals = std::array<float, foldCount + 1>;

struct SvmExample {
    std::size_t row = 0;
    bool positive = false;
    int fold = 0;  ///< The fold whose model does not see it.
    Duals duals{}; ///< Where to start from. Any values lead to the same fit, and the last fit's lead there soonest.
    float weight = 1;
};

struct SvmFit {
    std::vector<float> weights; ///< By column, in the model of all the examples.
    float bias = 0;
    std::vector<float> heldOut; ///< Each example's margin in the model that did not see it.
    /// Only for words: how fast each column's weight learns, which is the square of its scale.
    std::vector<float> gains;
    std::array<float, 2> gainOfNew{}; ///< For a feature that first comes in a negative example, and in a positive one.
};

/// The class that has words of its own, where the other is marked mostly by their absence.
enum class MarkedClass { Negative = -1, Rarer = 0, Positive = 1 };

/// Fits a linear support vector machine with the squared hinge loss, on features scaled by naive Bayes, together with
/// its cross-validation. Learns from the first `known` examples, whose duals it updates, and gives margins for all.
SvmFit fitSvm(const FeatureRows& rows, std::span<SvmExample> examples, std::size_t known, MarkedClass marked);

/// The same on embeddings of one width, to which the examples' `row` points. Its weights are for embeddings of
/// length 1. They are drawn towards `prior`, the weights of a Prior, or towards zero if that is empty.
SvmFit fitSvm(std::span<const Embeddings::Row> rows, std::size_t width, std::span<SvmExample> examples,
              std::size_t known, const Matrix& prior = {});

/// A fitted model of words that goes on learning, without its folds and with its features' scales as they were. It
/// stays near what fitSvm() would give for as long as the new examples are few.
class OnlineSvm {
public:
    OnlineSvm() = default;
    /// `examples` are those that `fit` learned from, with the duals that it left them.
    OnlineSvm(SvmFit fit, std::span<const SvmExample> examples);

    /// The time that this takes does not grow with the number of earlier examples.
    void learn(const FeatureRows& rows, std::span<const SvmExample> added);

    std::span<const float> weights() const { return fit_.weights; }
    float bias() const { return fit_.bias; }

private:
    struct Known {
        std::size_t row = 0;
        float sign = 1;
        float weight = 1;
        float dual = 0;
    };

    void improve(const FeatureRows& rows, Known& example);

    SvmFit fit_;
    std::vector<Known> examples_;
    std::size_t next_ = 0; // The earlier example whose turn it is to be revisited.
};

} // namespace crivo::ml
