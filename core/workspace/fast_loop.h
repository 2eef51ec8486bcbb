#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "core/base/job_runner.h"
#include "core/project/learner.h"

namespace crivo {

/// Keeps an Outlook of a project up to date, on a worker thread, whenever the project changes or gains embeddings.
class FastLoop : public QObject {
    Q_OBJECT

public:
    explicit FastLoop(Project& project);

    /// Null until the first turn has ended. It may lag behind the project.
    const std::shared_ptr<const Outlook>& outlook() const { return outlook_; }

    bool busy() const { return runner_.busy(); }

    /// What the model is doing, or why it has failed, in a few words.
    QString summary() const;

signals:
    /// There is a new outlook, or a new summary.
    void advanced();

private:
    void turn();
    void watchEmbeddings();

    Project reader_;  // The worker's alone,
    Learner learner_; // and this too.
    std::shared_ptr<const Outlook> outlook_;
    QString failure_;
    QFileSystemWatcher embeddings_;
    QTimer lull_;
    JobRunner runner_;
};

} // namespace crivo
