#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

// What may be known of posts besides their words. Posts are positions in a corpus, and any of them may have none.

namespace crivo::ml {

/// Sentence embeddings, at a byte for each number. Only their direction counts.
class Embeddings {
public:
    struct Row {
        const std::int8_t* numbers = nullptr;
        float scale = 0; ///< Brings them to length 1.
    };

    /// `storage` keeps the rows' numbers alive.
    Embeddings(std::size_t width, std::vector<Row> rows, std::shared_ptr<const void> storage);

    static Row rowOf(std::span<const std::int8_t> numbers);

    std::size_t width() const { return width_; }
    /// How many posts have one.
    std::size_t count() const { return count_; }
    bool has(std::size_t post) const { return post < rows_.size() && rows_[post].numbers != nullptr; }
    const Row& operator[](std::size_t post) const { return rows_[post]; }

    /// The cosine, or 0 unless both posts have an embedding.
    float similarity(std::size_t a, std::size_t b) const;

private:
    std::size_t width_;
    std::vector<Row> rows_;
    std::size_t count_;
    std::shared_ptr<const void> storage_;
};

/// What a slower and better model has said of posts. For a post that it learned from, that must be a held-out opinion.
class AuxiliaryPredictions {
public:
    AuxiliaryPredictions(std::size_t posts, std::size_t labels) : labels_(labels), rows_(posts) {}

    /// Takes a probability for each label, and how far the model is at odds with itself, from 0 to 1.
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

/// Either may be null.
struct SideInputs {
    const Embeddings* embeddings = nullptr;
    const AuxiliaryPredictions* auxiliary = nullptr;
};

} // namespace crivo::ml
