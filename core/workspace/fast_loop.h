#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "core/base/job_runner.h"
#include "core/workflows/active_learning/cycle.h"

namespace crivo {

/// Keeps a ModelSnapshot of a project up to date, on a worker thread, whenever the project changes or gains embeddings.
class FastLoop : public QObject {
    Q_OBJECT

public:
    explicit FastLoop(Project& project);

    /// The latest snapshot, which may lag behind the project. Null until the first cycle has finished.
    const std::shared_ptr<const ModelSnapshot>& snapshot() const { return snapshot_; }

    bool busy() const { return runner_.busy(); }

    /// What the model is doing, or why it has failed, in a few words.
    QString summary() const;

signals:
    /// There is a new snapshot, or a new summary.
    void advanced();

private:
    void turn();
    void watchEmbeddings();

    Project reader_;            // Used only on the worker thread.
    ActiveLearningCycle cycle_; // Used only on the worker thread.
    std::shared_ptr<const ModelSnapshot> snapshot_;
    QString failure_;
    QFileSystemWatcher embeddings_;
    QTimer lull_;
    JobRunner runner_;
};

} // namespace crivo
