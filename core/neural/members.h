#pragma once

#include <memory>

#include "core/ensemble/member.h"

namespace crivo::neural {

class LowerLayers;

/// Kim's classifier: convolutions of several widths over word vectors, the maximum of each, and a dense layer. The word
/// vectors are trained further, and a fifth of people's labels decide when to stop.
std::unique_ptr<ensemble::Member> makeCnn(const ensemble::Setup& setup);

/// GAN-BERT (Croce, Castellucci and Basili): the encoder's top layers are trained with a discriminator that tells the
/// labels apart, and real posts from a generator's imitations. `lower` must outlive it.
std::unique_ptr<ensemble::Member> makeGanBert(const ensemble::Setup& setup, LowerLayers& lower);

} // namespace crivo::neural
