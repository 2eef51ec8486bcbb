#include "core/ml/torch/classifier_head.h"

#include <algorithm>

namespace crivo::ml {

ClassifierHead::ClassifierHead(const Architecture& architecture, const JsonNode& config, const std::string& prefix,
                               const TensorReader& read)
    : epsilon_(architecture.epsilon) {
    const JsonNode names = config["id2label"];
    const std::int64_t count =
        names.isObject() ? std::ssize(names.members()) : std::max(1, config["num_labels"].toInt(2));
    const std::int64_t width = architecture.width;
    const bool nested = architecture.family == Family::Roberta || architecture.family == Family::MpNet;
    output_ = readDense(read, nested ? "classifier.out_proj" : "classifier", {count, width});
    if (nested) {
        hidden_ = readDense(read, "classifier.dense", {width, width});
    } else if (architecture.family == Family::Bert) {
        hidden_ = readDense(read, prefix + "pooler.dense", {width, width});
    } else if (architecture.family == Family::DistilBert) {
        hidden_ = readDense(read, "pre_classifier", {width, width});
        activation_ = Activation::Relu;
    } else {
        hidden_ = readDense(read, "head.dense", {width, width}, config["classifier_bias"].toBool());
        norm_ = readDense(read, "head.norm", {width}, architecture.biases.norm);
        activation_ = activationNamed(config["classifier_activation"].toString("gelu"));
        pooling_ = config["classifier_pooling"].toString() == "mean" ? Pooling::Mean : Pooling::First;
    }

    for (std::int64_t label = 0; label < count; ++label)
        labels_ << names[std::to_string(label)].toString("LABEL_" + QString::number(label));
    if (count == 1 || config["problem_type"].toString() == "multi_label_classification")
        kind_ = Kind::Multi;
}

Tensor ClassifierHead::operator()(const Packed& states) const {
    return output_(normalize(activate(hidden_(pool(states, pooling_)), activation_), norm_, epsilon_));
}

} // namespace crivo::ml
