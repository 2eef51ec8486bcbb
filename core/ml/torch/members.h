#pragma once

#include <memory>

#include "core/ml/ensemble/member.h"

namespace crivo::ml {

class FrozenLayerCache;

/// Kim's classifier: convolutions of several widths over word vectors, the maximum of each, and a dense layer. The word
/// vectors are trained further, and a fifth of people's labels decide when to stop.
std::unique_ptr<Member> makeCnn(const MemberSetup& setup);

/// GAN-BERT (Croce, Castellucci and Basili): the encoder's top layers are trained with a discriminator that tells the
/// labels apart, and real posts from a generator's imitations. `lower` must outlive it.
std::unique_ptr<Member> makeGanBert(const MemberSetup& setup, FrozenLayerCache& lower);

} // namespace crivo::ml
