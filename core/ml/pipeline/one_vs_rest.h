#pragma once

#include "core/ml/models/registry.h"

namespace crivo::ml {

/// Learns a dimension of Kind::Multi with a yes-or-no classifier for each label.
class OneVsRest final : public Classifier {
public:
    OneVsRest(const Setup& setup, const Factory& makeOne);

    void fit(const Dataset& dataset, const Hyperparameters& parameters) override;
    Predictions predict(const Posts& posts) const override;
    void transfer(Archive& archive) override;

private:
    std::vector<std::unique_ptr<Classifier>> classifiers_; ///< By label.
};

} // namespace crivo::ml
