#pragma once

#include <algorithm>

#include "core/formats/table_writer.h"
#include "core/scheme/scheme.h"

namespace crivo {

/// An answer as a cell of an exported table. It refers to the dimension's own names.
inline formats::Cell cellOf(const Dimension& dimension, const std::optional<Choice>& choice) {
    if (dimension.kind == Kind::Multi)
        return choice ? formats::Cell(dimension.names(*choice)) : formats::Cell();
    return choice ? std::string_view(dimension.labels[choice->front()].name) : "";
}

/// The column for such cells.
inline formats::TableColumn answerColumn(const Dimension& dimension) {
    using enum formats::TableColumn::Type;
    return {dimension.name, dimension.kind == Kind::Multi ? List : Text};
}

/// Adds a column of a file that was read. If its name is taken, it becomes as in `date (source)`.
inline void addSourceColumn(std::vector<formats::TableColumn>& columns, std::string name,
                            formats::TableColumn::Type type = formats::TableColumn::Type::Text) {
    while (std::ranges::contains(columns, name, &formats::TableColumn::name))
        name += " (source)";
    columns.push_back({std::move(name), type});
}

} // namespace crivo
