#include "core/workflows/pool/cache_files.h"

#include <QDir>

#include "core/base/error.h"
#include "core/project/cache.h"

namespace crivo {

bool loadCached(const Project& project, const char* name, ml::Format format, const ml::Archive::Transfer& fields) {
    try {
        ml::Archive::load(QDir(cacheFolder(project)).filesystemPath() / name, format, fields);
        return true;
    } catch (const Error&) {
        return false;
    }
}

void saveCached(const Project& project, const char* name, ml::Format format, const ml::Archive::Transfer& fields) {
    try {
        ml::Archive::save(QDir(cacheFolder(project)).filesystemPath() / name, format, fields);
    } catch (const Error&) {
        return; // The disk may be full.
    }
}

} // namespace crivo
