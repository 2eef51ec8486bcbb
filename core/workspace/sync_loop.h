#pragma once

#include <QTimer>

#include "core/workflows/sharing/sharing.h"
#include "core/workspace/workspace.h"

namespace crivo {

/// Keeps a shared project in sync with its team.
///
/// It syncs on opening and closing, soon after a change, when resumed, and every minute for ten minutes after any of
/// those. Then it is idle.
class SyncLoop : public QObject {
    Q_OBJECT

public:
    explicit SyncLoop(Workspace& workspace);
    ~SyncLoop() override;

    /// Empty while the project is not shared.
    const std::optional<TeamAddress>& address() const { return address_; }

    /// What the last sync did. Empty if there has been none, or if it failed.
    const std::optional<SyncReport>& lastReport() const { return last_.report; }
    const QDateTime& lastSuccess() const { return succeeded_; }
    bool hasUnsent() const;

    /// Problems that need a person's attention.
    QStringList problems() const;

    /// The sync status, in a few words. Empty while the project is not shared.
    QString summary() const;

    /// Syncs through Workspace::runNow(), and keeps using that address unless it is a bundle. Throws what syncProject()
    /// does.
    SyncReport syncNow(const TeamAddress& address, const SyncOptions& options);

    /// Syncs at once if the loop was idle. Call it when someone comes back to the project.
    void resume();

    /// Stops sharing the project.
    void stop();

signals:
    void advanced();

private:
    struct Attempt {
        std::optional<SyncReport> report;
        QString failure;
        bool offline = false;
    };

    static Attempt attempt(Project& project, const TeamAddress& address, const Progress& progress);

    void wake(std::chrono::milliseconds within);
    void run();
    void conclude(Attempt attempt);
    void receiveInForeground();

    Workspace& workspace_;
    std::optional<TeamAddress> address_;
    Attempt last_;
    QDateTime succeeded_;
    QTimer timer_;
    int pollsLeft_ = 0;
    bool inForeground_ = false;
    bool declined_ = false; ///< The person has cancelled a large update, and is not asked again.
    std::optional<JobRunner> runner_{std::in_place};
};

} // namespace crivo
