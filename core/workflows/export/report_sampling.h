#pragma once

#include "core/project/project.h"
#include "core/report/document.h"

namespace crivo {

/// Says how the labelled posts were chosen, and which of them each kind of figure uses.
std::vector<report::Block> describeSampling(const Project& project);

} // namespace crivo
