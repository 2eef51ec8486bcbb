#pragma once

#include "core/ml/models/classifier.h"

namespace crivo::ml {

enum class Loss { Logistic, SquaredHinge };

/// One label against the rest, with an L2 penalty, by coordinate descent on the dual: Hsieh et al. (2008) for the
/// SVM, and Yu, Huang and Lin (2011) for logistic regression. The bias is the weight of a constant column.
class Hyperplane {
public:
    /// `costs` has each example's C. A later call has the same examples, and starts from where this one ends.
    void fit(const SparseMatrix& rows, std::span<const int> labels, int label, std::span<const float> costs, Loss loss,
             const Setup& setup);

    float margin(SparseMatrix::Row row) const { return dot(row, weights_) + bias_; }
    void transfer(Archive& archive) { archive(weights_, bias_); }

private:
    std::vector<float> weights_;
    float bias_ = 0;
    std::vector<double> duals_;
};

} // namespace crivo::ml
