#pragma once

#include <vector>

#include "core/formats/columns/layout.h"

namespace crivo::formats {

/// Finds the column of posts among those that are not `taken`, by their names and by what they hold. Sets `layout.text`
/// or, if a guess could be wrong, `layout.question`. Sets neither if no column could be the text.
void findTextColumn(const RowSample& sample, const ReadOptions& options, const std::vector<bool>& taken,
                    Layout& layout);

} // namespace crivo::formats
