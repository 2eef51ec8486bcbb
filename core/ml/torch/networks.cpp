#include "core/ml/torch/networks.h"

#include "core/ml/torch/lower_layers.h"
#include "core/ml/torch/members.h"

namespace crivo::ml {
namespace {

class TorchNetworks final : public Networks {
public:
    TorchNetworks(const std::filesystem::path& checkpoint, Precision precision) {
        if (checkpoint.empty())
            return;
        transformer_ = std::make_unique<Transformer>(checkpoint, precision);
        lower_ = std::make_unique<FrozenLayerCache>(*transformer_);
    }

    const Encoder* encoder() const override { return transformer_.get(); }
    std::unique_ptr<Member> cnn(const MemberSetup& setup) const override { return makeCnn(setup); }

    std::unique_ptr<Member> ganBert(const MemberSetup& setup) const override {
        if (!lower_)
            throw Error(Message::tr("GAN-BERT needs a pretrained encoder. Choose one first."));
        return makeGanBert(setup, *lower_);
    }

private:
    std::unique_ptr<Transformer> transformer_;
    std::unique_ptr<FrozenLayerCache> lower_;
};

} // namespace

std::unique_ptr<Networks> loadNetworks(const std::filesystem::path& checkpoint, Precision precision) {
    return std::make_unique<TorchNetworks>(checkpoint, precision);
}

} // namespace crivo::ml
