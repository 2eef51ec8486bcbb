#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace crivo::ml {

struct Head;

/// Sentence embeddings, at a byte for each number. Only their direction counts.
class Embeddings {
public:
    struct Row {
        const std::int8_t* numbers = nullptr;
        float scale = 0; ///< Brings them to length 1.
    };

    using SharedHeads = std::shared_ptr<const std::vector<Head>>;

    /// `storage` keeps the rows' numbers alive.
    Embeddings(std::size_t width, std::vector<Row> rows, std::shared_ptr<const void> storage, SharedHeads heads = {});

    static Row rowOf(std::span<const std::int8_t> numbers);

    std::size_t width() const { return width_; }
    /// How many posts have one.
    std::size_t count() const { return count_; }
    bool has(std::size_t post) const { return post < rows_.size() && rows_[post].numbers != nullptr; }
    const Row& operator[](std::size_t post) const { return rows_[post]; }

    /// What the encoder can tell from an embedding without any label. Null if that is nothing.
    const SharedHeads& heads() const { return heads_; }

    /// The cosine, or 0 unless both posts have an embedding.
    float similarity(std::size_t a, std::size_t b) const;

private:
    std::size_t width_;
    std::vector<Row> rows_;
    std::size_t count_;
    std::shared_ptr<const void> storage_;
    SharedHeads heads_;
};

} // namespace crivo::ml
