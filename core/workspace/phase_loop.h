#pragma once

#include "core/workflows/phases/progress.h"
#include "core/workspace/deep_loop.h"

namespace crivo {

/// Follows the open phase, and starts the deep loop once the phase is complete, if a lead is using the workspace.
class PhaseLoop : public QObject {
    Q_OBJECT

public:
    PhaseLoop(Workspace& workspace, DeepLoop& deep);

    /// Empty while no phase is open. It may lag behind the project.
    const std::optional<PhaseProgress>& progress() const { return progress_; }

signals:
    void advanced();

private:
    void look();
    void retrainIfDue();

    Workspace& workspace_;
    DeepLoop& deep_;
    std::optional<PhaseProgress> progress_;
    int started_ = 0; ///< The last phase that training was started for. One that fails or is cancelled is not repeated.
    JobRunner runner_;
};

} // namespace crivo
