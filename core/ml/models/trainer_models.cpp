// The models that need LibTorch or Faiss. The window links neither, but must be able to list them. So they are
// described here, and the file of each calls implementModel().

#include "core/ml/models/registry.h"

namespace crivo::ml {
namespace {

using enum ModelType::EncoderUse;

ModelType onTexts(const char* name, const QString& summary, double cost, ModelType::EncoderUse encoder = None) {
    return {.name = name,
            .summary = summary,
            .cost = cost,
            .input = ModelType::Input::Texts,
            .multiLabel = true,
            .inTrainer = true,
            .encoder = encoder};
}

ModelType onBags(const char* name, const QString& summary, double cost) {
    return {.name = name, .summary = summary, .cost = cost, .inTrainer = true};
}

const std::array registered{
    registerModel([] { return onBags("cnn-bow", Message::tr("CNN on bags of words"), 50); }),
    registerModel([] { return onBags("bilstm-bow", Message::tr("BiLSTM on bags of words"), 100); }),
    registerModel([] { return onTexts("cnn", Message::tr("CNN on word vectors"), 50); }),
    registerModel([] { return onTexts("lstm", Message::tr("LSTM on word vectors"), 70); }),
    registerModel([] { return onTexts("bilstm", Message::tr("BiLSTM on word vectors"), 100); }),
    registerModel([] { return onTexts("propagation", Message::tr("Label propagation"), 20, Optional); }),
    registerModel([] { return onTexts("gan-bert", Message::tr("GAN-BERT"), 400, Required); }),
    registerModel([] { return onTexts("bert", Message::tr("Fine-tuned BERT"), 1000, Required); }),
    registerModel([] { return onTexts("roberta", Message::tr("Fine-tuned RoBERTa"), 1000, Required); }),
    registerModel([] { return onTexts("ensemble", Message::tr("Crivo's ensemble"), 500, Optional); }),
};

} // namespace
} // namespace crivo::ml
