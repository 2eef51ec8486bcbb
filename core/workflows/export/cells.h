#pragma once

#include "core/formats/table_writer.h"
#include "core/scheme/scheme.h"

namespace crivo {

/// An answer as a cell of an exported table. It refers to the dimension's own names.
inline formats::Cell cellOf(const Dimension& dimension, const std::optional<Choice>& choice) {
    if (dimension.kind == Kind::Multi)
        return choice ? formats::Cell(dimension.names(*choice)) : formats::Cell();
    return choice ? std::string_view(dimension.labels[choice->front()].name) : "";
}

} // namespace crivo
