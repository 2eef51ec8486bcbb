#pragma once

#include "core/project/phases/progress.h"
#include "ui/workspace.h"

namespace crivo::ui {

/// Says how far the open phase is in the status bar. Once that is complete and a lead is at the keyboard, it has the
/// deep loop learn from it.
class PhaseWatch : public QObject {
    Q_OBJECT

public:
    explicit PhaseWatch(Workspace& workspace);

private:
    void look();
    void show(const std::optional<PhaseProgress>& progress);
    void noteRetraining();

    Workspace& workspace_;
    int started_ = 0; // The phase that retraining was last started for. A run that fails is not started again.
    MemberId lead_{};
    JobRunner runner_;
};

} // namespace crivo::ui
