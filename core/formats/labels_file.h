#pragma once

#include "core/formats/format.h"

namespace crivo::formats {

/// The source's format or, if the options name a file of labels, one that puts that file's columns before the source's,
/// row by row. A lone column with no name is called `label`. Reading throws BadInput if the numbers of rows differ.
Format formatWithLabels(const Input& input);

} // namespace crivo::formats
