#pragma once

#include "core/ml/data/archive.h"
#include "core/project/project.h"

// Files in cacheFolder() whose content can be computed again, so neither loading nor saving them fails.

namespace crivo {

/// If it returns false, the fields hold nothing of use.
bool loadCached(const Project& project, const char* name, ml::Format format, const ml::Archive::Transfer& fields);
void saveCached(const Project& project, const char* name, ml::Format format, const ml::Archive::Transfer& fields);

} // namespace crivo
