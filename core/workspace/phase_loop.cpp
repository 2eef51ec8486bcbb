#include "core/workspace/phase_loop.h"

namespace crivo {

PhaseLoop::PhaseLoop(Workspace& workspace, DeepLoop& deep) : workspace_(workspace), deep_(deep) {
    using Topic = Project::Topic;
    connect(&workspace, &Workspace::changed, this, [this](Project::Topics topics) {
        if (topics & (Topic::Answers | Topic::Queue | Topic::Documents))
            look();
    });
    connect(&workspace, &Workspace::memberChanged, this, &PhaseLoop::look);
    connect(&deep, &DeepLoop::turned, this, &PhaseLoop::look, Qt::QueuedConnection);
    look();
}

void PhaseLoop::look() {
    workspace_.read(
        runner_, [](const Project& project, const Progress&) { return progressOfOpenPhase(project); },
        [this](std::optional<PhaseProgress> progress) {
            progress_ = std::move(progress);
            retrainIfDue();
            emit advanced();
        });
}

// Waits for a progress check that is still running, since it may find that the phase has been trained on already.
void PhaseLoop::retrainIfDue() {
    if (!progress_ || !progress_->awaitsRetraining() || started_ == progress_->phase.number ||
        !workspace_.member().lead || deep_.busy() || runner_.busy() || workspace_.project().isUnclaimed())
        return;
    started_ = progress_->phase.number;
    deep_.train();
}

} // namespace crivo
