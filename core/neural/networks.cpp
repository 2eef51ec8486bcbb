#include "core/neural/networks.h"

#include "core/neural/lower_layers.h"
#include "core/neural/members.h"

namespace crivo::neural {
namespace {

class TorchNetworks final : public ensemble::Networks {
public:
    TorchNetworks(const std::filesystem::path& checkpoint, Precision precision) {
        if (checkpoint.empty())
            return;
        transformer_ = std::make_unique<Transformer>(checkpoint, precision);
        lower_ = std::make_unique<LowerLayers>(*transformer_);
    }

    const ensemble::Encoder* encoder() const override { return transformer_.get(); }
    std::unique_ptr<ensemble::Member> cnn(const ensemble::Setup& setup) const override { return makeCnn(setup); }

    std::unique_ptr<ensemble::Member> ganBert(const ensemble::Setup& setup) const override {
        if (!lower_)
            throw Error(Message::tr("GAN-BERT needs a pretrained encoder. Choose one first."));
        return makeGanBert(setup, *lower_);
    }

private:
    std::unique_ptr<Transformer> transformer_;
    std::unique_ptr<LowerLayers> lower_;
};

} // namespace

std::unique_ptr<ensemble::Networks> loadNetworks(const std::filesystem::path& checkpoint, Precision precision) {
    return std::make_unique<TorchNetworks>(checkpoint, precision);
}

} // namespace crivo::neural
