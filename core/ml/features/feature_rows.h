#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/ml/features/corpus.h"
#include "core/ml/features/hashed_ngrams.h"

namespace crivo::ml {

/// The sparse feature vectors of the texts that have been trained on, kept from one fit to the next.
///
/// Only the slots that occur get a column, so training works on short, dense arrays.
class FeatureRows {
public:
    struct Entry {
        std::uint32_t column = 0;
        float value = 0;
    };

    struct Column {
        Slot slot = 0;
        float total = 0; ///< Of its values in all the rows.
    };

    /// The number of a post's row, which is made if need be. Copies of a text share one.
    std::size_t add(const Corpus& corpus, std::size_t post);

    std::size_t size() const { return rows_.size(); }

    /// No column is in a row twice.
    std::span<const Entry> operator[](std::size_t row) const { return rows_[row]; }

    std::span<const Column> columns() const { return columns_; }

private:
    std::vector<std::vector<Entry>> rows_;
    std::unordered_map<std::uint64_t, std::size_t> rowOfFingerprint_;
    std::vector<Column> columns_;
    std::vector<std::uint32_t> columnOfSlot_;
};

} // namespace crivo::ml
