#pragma once

#include "core/report/document.h"

namespace crivo::report {

/// The blocks as GitHub-flavoured Markdown, in which no text can act as markup. Plots become tables.
QString markdown(const std::vector<Block>& blocks);

} // namespace crivo::report
