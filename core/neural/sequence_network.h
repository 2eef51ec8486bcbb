#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/lab/rows.h"
#include "core/neural/tensors.h"

namespace crivo::neural {

/// A classifier of sequences of items, each of which is a row of a table of vectors, times a weight.
///
/// It reads the vectors in order, takes the maximum of each feature that it finds, and has a dense layer on those. The
/// table is trained with the rest, and a tenth of the examples decide when to stop.
class SequenceNetwork {
public:
    enum class Reader { Convolutions, Lstm, BiLstm };
    using Sequence = std::vector<lab::Rows::Entry>;

    /// The setup must outlive it.
    SequenceNetwork(Reader reader, const lab::Setup& setup);

    void fit(ensemble::Matrix table, std::vector<Sequence> sequences, std::span<const int> labels);
    ensemble::Matrix predict(std::span<const Sequence> sequences) const;
    void transfer(ensemble::Archive& archive);

private:
    void makeLayers();
    std::vector<Tensor> layers() const;
    void train(const Tensor& table, std::span<const Sequence> sequences, std::span<const int> labels);

    /// These have dropout when given a source of randomness.
    Tensor logits(const Tensor& table, std::span<const Sequence> sequences, const ensemble::Positions& batch,
                  Randomness* randomness) const;
    Tensor read(std::size_t pass, const Tensor& vectors) const;

    Reader reader_;
    const lab::Setup& setup_;
    at::Device device_;
    Randomness randomness_;
    ensemble::Matrix table_;
    std::vector<Dense> inputs_;   ///< For each width of convolution, or each direction.
    std::vector<Dense> memories_; ///< For each direction.
    Dense output_;
};

} // namespace crivo::neural
