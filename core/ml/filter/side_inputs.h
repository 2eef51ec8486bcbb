#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/ml/features/embeddings.h"

// What may be known of posts besides their words. Posts are positions in a corpus, and any of them may have none.

namespace crivo::ml {

/// Another model's probabilities for some posts. For a post that it trained on, they must be held-out ones.
class AuxiliaryPredictions {
public:
    AuxiliaryPredictions(std::size_t posts, std::size_t labels) : labels_(labels), rows_(posts) {}

    /// Takes a probability for each label, and how much the model's members disagree, from 0 to 1.
    void set(std::size_t post, std::span<const float> probabilities, float disagreement);

    bool has(std::size_t post) const { return post < rows_.size() && rows_[post] != 0; }
    std::span<const float> operator[](std::size_t post) const {
        return std::span(probabilities_).subspan((rows_[post] - 1) * labels_, labels_);
    }
    float disagreement(std::size_t post) const { return has(post) ? disagreements_[rows_[post] - 1] : 0; }

private:
    std::size_t labels_;
    std::vector<std::uint32_t> rows_; // By post, and counted from 1.
    std::vector<float> probabilities_;
    std::vector<float> disagreements_;
};

/// Each may be null.
struct SideInputs {
    const Embeddings* embeddings = nullptr;
    const AuxiliaryPredictions* auxiliary = nullptr;   ///< Blended with the words and the embeddings, by its merit.
    const AuxiliaryPredictions* replacement = nullptr; ///< Takes the place of the filter's own model of words.
};

} // namespace crivo::ml
