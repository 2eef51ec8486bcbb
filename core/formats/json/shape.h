#pragma once

#include <span>

#include "core/formats/json/row_assembler.h"
#include "core/formats/json/tree.h"

namespace crivo::formats {

/// A way of arranging posts in JSON. A file's first value decides which one it has.
struct Shape {
    const char* name; ///< To be translated in the context of Message.
    bool (*recognises)(const Json& value, const Columns& asked);
    /// Sends the rows that one value holds: none, one or many.
    void (*read)(const Json& value, RowAssembler& row);
};

/// To add a platform, describe it in networks.cpp. To add another shape, define it, declare it here and list it in
/// shapeOf().
namespace shapes {
extern const Shape xApi, youTubeApi, ytDlp, reddit;       // platforms.cpp
extern const Shape labelStudio, prodigy, potato, argilla; // annotation_tools.cpp
std::span<const Shape> networks();                        // networks.cpp
} // namespace shapes

/// Anything that no other shape recognises is read as one post for each value.
const Shape& shapeOf(const Json& first, const Columns& asked);

} // namespace crivo::formats
