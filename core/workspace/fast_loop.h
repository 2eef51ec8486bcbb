#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "core/base/job_runner.h"
#include "core/workflows/active_learning/cycle.h"

namespace crivo {

/// Keeps a ModelSnapshot of a project up to date, on a worker thread, whenever the project changes or gains embeddings.
/// A label gets a quick turn at once, and a full fit follows when the labels pause.
class FastLoop : public QObject {
    Q_OBJECT

public:
    explicit FastLoop(Project& project);

    /// The last full fit, which may lag behind the project. Null until the first cycle has finished.
    const std::shared_ptr<const ModelSnapshot>& snapshot() const { return snapshot_; }

    /// What posts are served and suggested by. It is snapshot(), or a quick turn that is newer.
    const std::shared_ptr<const ModelSnapshot>& forQueue() const { return forQueue_; }

    bool busy() const { return runner_.busy() || pause_.isActive(); }

    /// What the model is doing, or why it has failed, in a few words.
    QString summary() const;

signals:
    /// There is a new snapshot, or a new summary.
    void advanced();
    /// Only forQueue() is new.
    void reranked();

private:
    void turn();
    void refit();
    void take(const std::shared_ptr<const ModelSnapshot>& snapshot);
    void watchEmbeddings();

    Project reader_;            // Used only on the worker thread.
    ActiveLearningCycle cycle_; // Used only on the worker thread.
    std::shared_ptr<const ModelSnapshot> snapshot_;
    std::shared_ptr<const ModelSnapshot> forQueue_;
    QString failure_;
    QFileSystemWatcher embeddings_;
    QTimer lull_;
    QTimer pause_; // Runs from a quick turn to the full fit.
    JobRunner runner_;
};

} // namespace crivo
