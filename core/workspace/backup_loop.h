#pragma once

#include <QTimer>

#include "core/workspace/workspace.h"

namespace crivo {

/// Checks the project once, backs it up as it changes, and finishes erasures.
class BackupLoop : public QObject {
    Q_OBJECT

public:
    explicit BackupLoop(Workspace& workspace);

    /// Backs up a small project once more, so that the day's last labels are in a backup too.
    ~BackupLoop() override;

    /// What went wrong the last time, in a few words. Empty if nothing did.
    const QString& problem() const { return problem_; }

signals:
    void advanced();
    void damageFound(const QString& message);

private:
    void run();
    void finish(const QString& problem);

    Workspace& workspace_;
    bool checked_ = false;
    QString problem_;
    QTimer timer_;
    std::optional<JobRunner> runner_{std::in_place};
};

} // namespace crivo
