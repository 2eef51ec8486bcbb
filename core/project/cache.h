#pragma once

#include "core/project/project.h"

namespace crivo {

/// A folder, in the user's cache and private to them, for what can be computed again from this project file.
QString cacheFolder(const Project& project);

} // namespace crivo
