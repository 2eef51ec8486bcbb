#include "core/workspace/file_loop.h"

#include <QFileInfo>

#include "db/project_file.h"
#include "db/write_ahead_log.h"

namespace crivo {

FileLoop::FileLoop(Workspace& workspace) : workspace_(workspace) {
    const Project& project = workspace.project();
    if (project.isReadOnly())
        return;
    const QFileInfo file(QFileInfo(project.path()).canonicalFilePath());
    log_ = file.filePath() + "-wal";
    file_ = std::make_unique<db::Connection>(db::openProjectFile(project.path(), db::Access::Write));

    timer_.setSingleShot(true);
    timer_.setInterval(200);
    connect(&timer_, &QTimer::timeout, this, &FileLoop::checkpoint);
    watcher_.addPaths({file.filePath(), log_, file.path()});
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FileLoop::schedule);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FileLoop::schedule);
    connect(&workspace, &Workspace::changed, this, &FileLoop::schedule);
    connect(&workspace, &Workspace::displaced, this, &FileLoop::release);
    schedule();
}

FileLoop::~FileLoop() = default;

void FileLoop::schedule() {
    if (!timer_.isActive())
        timer_.start();
}

// A reader holds back the commits that came after it began, so an unfinished checkpoint is tried again.
void FileLoop::checkpoint() {
    workspace_.refresh();
    if (!workspace_.checkFile() || QFileInfo(log_).size() == 0)
        return;
    runner_->run([this](const Progress&) { return db::checkpoint(*file_); },
                 [this](bool finished) {
                     if (!finished)
                         schedule();
                 });
}

// Closing a connection to a moved file checkpoints the write-ahead log into it, and removes the log.
void FileLoop::release() {
    runner_.reset();
    file_.reset();
}

} // namespace crivo
