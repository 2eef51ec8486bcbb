#pragma once

#include <string_view>

#include "core/formats/columns/layout.h"

namespace crivo::formats {

/// What the sampled cells of one column hold. All members count cells, except `bytes`.
struct ColumnProfile {
    std::size_t rows = 0;
    std::size_t filled = 0;
    std::size_t distinct = 0;
    std::size_t bytes = 0;
    std::size_t sentences = 0;
    std::size_t numbers = 0;
    std::size_t flags = 0; ///< 0, 1, true or false.
    std::size_t json = 0;  ///< Objects, or lists of objects.
    std::size_t html = 0;
    std::size_t wordLists = 0; ///< Such as `['good', 'day']`.

    /// Whether more than half of the filled cells are of this kind.
    bool mostly(std::size_t ColumnProfile::* kind) const { return 2 * this->*kind > filled; }
    /// Whether there are filled cells, and all are of this kind.
    bool only(std::size_t ColumnProfile::* kind) const { return filled > 0 && this->*kind == filled; }
    bool repeats() const { return 3 * distinct <= 2 * filled && filled > 0; }
    bool sparse() const { return 2 * filled <= rows && rows > 0; }
};

ColumnProfile profileOf(const RowSample& sample, std::size_t column);

/// The number of different pairs of cells that two columns have in the sample.
std::size_t distinctPairs(const RowSample& sample, std::size_t first, std::size_t second);

/// Whether a cell has three words or more, or a run of a script that is written without spaces.
bool isSentence(std::string_view cell);

} // namespace crivo::formats
