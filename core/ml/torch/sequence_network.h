#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/ml/data/sparse_matrix.h"
#include "core/ml/torch/tensors.h"

namespace crivo::ml {

/// A classifier of sequences of items, each of which is a row of a table of vectors, times a weight.
///
/// It reads the vectors in order, takes the maximum of each feature that it finds, and has a dense layer on those. The
/// table is trained with the rest, and a tenth of the examples decide when to stop.
class SequenceNetwork {
public:
    enum class Reader { Convolutions, Lstm, BiLstm };
    using Sequence = std::vector<SparseMatrix::Entry>;

    /// The setup must outlive it.
    SequenceNetwork(Reader reader, const Setup& setup);

    void fit(Matrix table, std::vector<Sequence> sequences, std::span<const int> labels);
    Matrix predict(std::span<const Sequence> sequences) const;
    void transfer(Archive& archive);

private:
    void makeLayers();
    std::vector<Tensor> layers() const;
    void train(const Tensor& table, std::span<const Sequence> sequences, std::span<const int> labels);

    /// These have dropout when given a source of randomness.
    Tensor logits(const Tensor& table, std::span<const Sequence> sequences, const Positions& batch,
                  Randomness* randomness) const;
    Tensor read(std::size_t pass, const Tensor& vectors) const;

    Reader reader_;
    const Setup& setup_;
    at::Device device_;
    Randomness randomness_;
    Matrix table_;
    std::vector<DenseLayer> inputs_;   ///< For each width of convolution, or each direction.
    std::vector<DenseLayer> memories_; ///< For each direction.
    DenseLayer output_;
};

} // namespace crivo::ml
