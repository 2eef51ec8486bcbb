#pragma once

#include "core/ml/models/classifier.h"
#include "core/ml/torch/transformer.h"

namespace crivo::ml {

/// What a fine-tuned model has learned. Its logits are `output(leaky_relu(hidden(pooled states), slope))`.
struct FineTuned {
    const Transformer& encoder;
    std::vector<Layer> top; ///< These take the place of the encoder's last layers.
    DenseLayer hidden, output;
    double slope = 0;
};

/// Of a trained "bert", "roberta" or "gan-bert". It is valid while the classifier lives.
FineTuned fineTunedOf(const Classifier& classifier);

} // namespace crivo::ml
