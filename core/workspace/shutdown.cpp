#include "core/workspace/shutdown.h"

#include "db/file_guard.h"

namespace crivo {

void checkpointOpenProjects(const std::function<void()>& end) {
    db::checkpointGuardedFiles(end);
}

} // namespace crivo
