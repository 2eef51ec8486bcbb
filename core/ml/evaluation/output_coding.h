#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/base/choice.h"

namespace crivo::ml {

/// How a dimension is broken into yes-or-no outputs, and put together again.
///
/// A scale, or a choice between two labels, has an output "at least k" for each label but the lowest. Any other
/// dimension has an output "is k" for each label. Labels without an example have no output, and no probability.
class OutputCoding {
public:
    /// Takes how many examples have each label.
    OutputCoding(Kind kind, std::vector<int> support);

    Kind kind() const { return kind_; }
    std::span<const int> support() const { return support_; }
    std::size_t labels() const { return support_.size(); }
    std::size_t outputs() const { return seen_.size() - (cumulative_ ? 1 : 0); }

    /// The labels that have an example, ascending.
    const Choice& seen() const { return seen_; }

    /// Of the labels with an example, the one with the fewest; of equals, the last.
    int rarest() const;

    bool isPositive(std::size_t output, const Choice& choice) const;

    /// 1 if a higher margin of the output speaks for the choice, -1 if it speaks against it, or else 0.
    int direction(std::size_t output, const Choice& choice) const;

    /// The probability of an output, given those of the labels.
    float encode(std::size_t output, std::span<const float> ofLabels) const;

    /// Turns the outputs' probabilities, which it may reorder, into those of the labels.
    void decode(std::span<float> ofOutputs, std::span<float> ofLabels) const;

private:
    Kind kind_;
    std::vector<int> support_;
    Choice seen_;
    bool cumulative_ = false;
};

} // namespace crivo::ml
