#pragma once

#include "core/project/sharing/sharing.h"
#include "ui/workspace.h"

namespace crivo::ui {

/// Keeps a shared project in step with its team, and says how that stands in the status bar.
///
/// It syncs on opening and closing, soon after a change, on a return to the window, and every minute for ten minutes
/// after any of those. Then it rests.
class SyncLoop : public QObject {
    Q_OBJECT

public:
    explicit SyncLoop(Workspace& workspace);
    ~SyncLoop() override;

    /// Empty while the project is not shared.
    const std::optional<TeamAddress>& address() const { return address_; }

    /// A sentence on how things stand, and what needs seeing to.
    QString state() const;
    QStringList problems() const;

    /// Syncs behind a progress dialog, and goes on with that place unless it is a bundle. Throws what syncProject()
    /// does.
    SyncReport syncNow(QWidget* parent, const TeamAddress& address, const SyncOptions& options);

    void stop();

signals:
    void advanced();

private:
    struct Attempt {
        std::optional<SyncReport> report;
        QString failure;
        bool offline = false;
    };

    static Attempt attempt(const QString& path, const TeamAddress& address, const Progress& progress);

    void wake(std::chrono::milliseconds within);
    void run();
    void conclude(Attempt attempt);
    void receiveInForeground();
    bool hasUnsent() const;
    QString words() const;
    void announce();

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

} // namespace crivo::ui
