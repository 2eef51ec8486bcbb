#pragma once

#include "core/ml/models/classifier.h"

namespace crivo::ml {

/// The defaults suit sentence embeddings.
struct MlpOptions {
    struct Layer {
        std::size_t width = 64;
        float dropout = 0.5F;
    };

    std::vector<Layer> hidden{Layer()};
    float inputDropout = 0.5F; ///< For dense inputs only.
    std::size_t batch = 32;
    std::size_t epochs = 12;
    /// Few examples get more epochs, and many get fewer, to keep the number of steps in this range.
    std::size_t minSteps = 150;
    std::size_t maxSteps = 4000;
    double learningRate = 2e-3;
    bool glorot = false; ///< Whether layers start as in Keras, with larger weights and no bias.
    bool decay = true;   ///< Whether the rate falls evenly to zero.
};

/// A multilayer perceptron with ReLU and dropout, trained by Adam. Dense inputs are standardized first.
class Mlp {
public:
    /// `targets` has a row of 0 and 1 for each row of `inputs`.
    void fit(const Matrix& inputs, const Matrix& targets, const MlpOptions& options, const Setup& setup);
    void fit(const SparseMatrix& inputs, const Matrix& targets, const MlpOptions& options, const Setup& setup);

    /// The last hidden layer, in which inputs lie near each other when they are alike for the task.
    Matrix hidden(const Matrix& inputs) const;
    Matrix hidden(const SparseMatrix& inputs) const;

    /// Takes what hidden() returns.
    Predictions predict(const Matrix& hidden) const;

    void transfer(Archive& archive) { archive(kind_, mean_, scale_, layers_); }

private:
    Matrix standardized(Matrix inputs) const;

    Kind kind_ = Kind::Single;
    Matrix mean_;
    float scale_ = 1;
    std::vector<Matrix> layers_; ///< A row for each input, and a last row with the bias.
};

} // namespace crivo::ml
