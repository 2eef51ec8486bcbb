#pragma once

#include "ui/widgets/banner.h"
#include "ui/workspace.h"

namespace crivo::ui {

/// Looks after an open project in the background: checks it once, backs it up as it changes, and finishes erasures.
class Safekeeper : public QObject {
    Q_OBJECT

public:
    explicit Safekeeper(Workspace& workspace);

    /// Backs up a small project once more, so that the day's last labels are in a backup too.
    ~Safekeeper() override;

signals:
    void lookedAfter();

private:
    void lookAfter();

    Workspace& workspace_;
    bool checked_ = false;
    QTimer timer_;
    std::optional<JobRunner> runner_{std::in_place};
};

/// Adds the last good backup, if there is one, to a banner that says that a project is damaged. `open` is called with
/// the new project that is made from it.
void offerBackup(Banner& banner, const QString& project, const std::function<void(const QString&)>& open);

} // namespace crivo::ui
