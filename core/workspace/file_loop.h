#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "core/workspace/workspace.h"

namespace crivo {

/// Watches the project's file. Makes the workspace load what other programs write, and notice if the file is moved.
/// Shortly after each commit it checkpoints the write-ahead log, so that the file is complete by itself.
class FileLoop : public QObject {
    Q_OBJECT

public:
    explicit FileLoop(Workspace& workspace);
    ~FileLoop() override;

private:
    void schedule();
    void checkpoint();
    void release();

    Workspace& workspace_;
    QString log_;
    std::unique_ptr<db::Connection> file_; // Used only on the worker thread.
    QFileSystemWatcher watcher_;
    QTimer timer_;
    std::optional<JobRunner> runner_{std::in_place};
};

} // namespace crivo
