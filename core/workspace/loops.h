#pragma once

#include "core/workspace/backup_loop.h"
#include "core/workspace/deep_loop.h"
#include "core/workspace/fast_loop.h"
#include "core/workspace/file_loop.h"
#include "core/workspace/opinion_loop.h"
#include "core/workspace/phase_loop.h"
#include "core/workspace/sync_loop.h"

namespace crivo {

/// The background loops of a workspace. They are destroyed in reverse order, so the last backup includes the last sync.
struct Loops {
    explicit Loops(Workspace& workspace)
        : file(workspace),
          backups(workspace),
          sync(workspace),
          fast(workspace.project()),
          deep(workspace, fast),
          phases(workspace, deep),
          opinions(workspace) {}

    FileLoop file;
    BackupLoop backups;
    SyncLoop sync;
    FastLoop fast;
    DeepLoop deep;
    PhaseLoop phases;
    OpinionLoop opinions;
};

} // namespace crivo
