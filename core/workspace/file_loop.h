#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "core/workspace/workspace.h"

namespace crivo {

/// Watches the project's file. It has the workspace take in what other programs write, and notice a move. A moment
/// after each commit it empties the write-ahead log into the file, so that the file alone is whole.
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
    std::unique_ptr<db::Connection> file_; // The worker's alone.
    QFileSystemWatcher watcher_;
    QTimer timer_;
    std::optional<JobRunner> runner_{std::in_place};
};

} // namespace crivo
