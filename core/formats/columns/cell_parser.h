#pragma once

#include <string>
#include <string_view>

#include "core/formats/json/tree.h"

namespace crivo::formats {

/// Reads a list or an object that a program has written into one cell: as JSON, or as Python, NumPy or R print it.
class CellParser {
public:
    /// Null if the cell is anything else. Valid until the next call.
    const Json* parse(std::string_view cell);

private:
    JsonParser parser_;
    std::string json_;
};

} // namespace crivo::formats
