#pragma once

#include <QStringList>

#include "core/ml/torch/layer.h"

namespace crivo::ml {

/// The head of a text classifier that `transformers` has saved as a *ForSequenceClassification. Threads may share one.
class ClassifierHead {
public:
    /// `config` is the checkpoint's config.json. `read` takes names with the encoder's `prefix`, such as "bert.".
    ClassifierHead(const Architecture& architecture, const JsonNode& config, const std::string& prefix,
                   const TensorReader& read);

    const QStringList& labels() const { return labels_; }

    /// Kind::Multi if a label's probability is the sigmoid of its logit, and Kind::Single if it is their softmax.
    Kind kind() const { return kind_; }

    /// A row of logits for each post, from the vectors of its tokens after the encoder's last layer.
    Tensor operator()(const Packed& states) const;

private:
    QStringList labels_;
    Kind kind_ = Kind::Single;
    Pooling pooling_ = Pooling::First;
    Activation activation_ = Activation::Tanh;
    DenseLayer hidden_, norm_, output_;
    double epsilon_;
};

} // namespace crivo::ml
