#pragma once

#include <string>
#include <vector>

#include "core/formats/format.h"

namespace crivo::formats {

/// A whole table in memory, such as a list of labels or of terms.
struct SmallTable {
    struct Cell {
        std::string text;
        bool list = false;
    };

    /// Whether the format names its columns, as JSON does. If not, they are numbered, and any header is among the rows.
    bool named = false;
    bool lines = false; ///< It is plain text, so each line is one cell.
    std::vector<std::string> header;
    std::vector<std::vector<Cell>> rows; ///< All as wide as the header. Those at the end are not blank.

    /// Makes this row the header, and removes it and the rows above it.
    void takeHeader(std::size_t row);
};

/// Throws BadInput, also if the table takes more memory than limits::smallTableBytes.
SmallTable readSmallTable(const Source& source, const std::string& encoding);

} // namespace crivo::formats
