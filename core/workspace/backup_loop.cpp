#include "core/workspace/backup_loop.h"

#include <QFileInfo>

#include "core/base/error.h"
#include "core/workflows/maintenance/backups.h"
#include "core/workflows/maintenance/routine.h"
#include "db/storage_error.h"

namespace crivo {
namespace {

using namespace std::chrono_literals;

/// A file this size is copied in about half a second.
constexpr qint64 smallFile = 50'000'000;

} // namespace

BackupLoop::BackupLoop(Workspace& workspace) : workspace_(workspace) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &BackupLoop::run);
    connect(&*runner_, &JobRunner::failed, this,
            [this](const QString& message) { finish(tr("no backup: %1").arg(message)); });
    connect(&workspace, &Workspace::changed, this, [this](Project::Topics topics) {
        if (topics & Project::Topic::Posts) // It may be a team mate's erasure.
            timer_.start(2s);
        else if (!timer_.isActive())
            timer_.start(backupInterval + 1s);
    });
    // Waits longer for a larger project, so that its model is trained first.
    timer_.start(QFileInfo(workspace.project().path()).size() * 2000ms / smallFile);
}

BackupLoop::~BackupLoop() {
    runner_.reset();
    try {
        if (workspace_.checkFile() && QFileInfo(workspace_.project().path()).size() < smallFile)
            runMaintenance(workspace_.project(), 0s);
    } catch (const std::exception& failure) {
        qWarning("%s", failure.what()); // The next opening tries again, and can show the error.
    }
}

void BackupLoop::run() {
    workspace_.write(
        *runner_,
        [check = !std::exchange(checked_, true)](const Project& project, const Progress& progress) {
            try {
                if (check)
                    checkProject(project, progress);
                runMaintenance(project, backupInterval, progress);
                return QString();
            } catch (const db::Damaged& damage) {
                return messageOf(damage);
            }
        },
        [this](const QString& damage) {
            finish(damage.isEmpty() ? "" : tr("the project file is damaged"));
            if (!damage.isEmpty())
                emit damageFound(damage);
        });
}

void BackupLoop::finish(const QString& problem) {
    problem_ = problem;
    emit advanced();
}

} // namespace crivo
