#include "ui/phases/phase_watch.h"

#include "ui/models/deep_loop.h"

namespace crivo::ui {

PhaseWatch::PhaseWatch(Workspace& workspace) : workspace_(workspace) {
    using Topic = Project::Topic;
    connect(&workspace, &Workspace::changed, this, [this](Project::Topics topics) {
        if (topics & (Topic::Answers | Topic::Queue | Topic::Documents))
            look();
    });
    connect(&workspace, &Workspace::memberChanged, this, &PhaseWatch::look);
    const DeepLoop& deep = workspace.service<DeepLoop>();
    connect(&deep, &DeepLoop::finished, this, &PhaseWatch::noteRetraining);
    connect(&deep, &DeepLoop::turned, this, &PhaseWatch::look, Qt::QueuedConnection);
    look();
}

void PhaseWatch::look() {
    workspace_.read(
        runner_,
        [](const Project& project, const Progress&) {
            const auto phase = openPhase(project);
            return phase ? std::optional(progressOf(project, *phase)) : std::nullopt;
        },
        [this](const std::optional<PhaseProgress>& progress) { show(progress); });
}

void PhaseWatch::show(const std::optional<PhaseProgress>& progress) {
    workspace_.setStatus("phase", progress ? progress->inWords(workspace_.member().id) : "");
    auto& deep = workspace_.service<DeepLoop>();
    if (progress && progress->awaitsRetraining() && started_ != progress->phase.number && workspace_.member().lead &&
        !deep.busy()) {
        started_ = progress->phase.number;
        lead_ = workspace_.member().id;
        deep.train();
    }
}

void PhaseWatch::noteRetraining() {
    try {
        if (started_ != 0)
            markRetrained(workspace_.project(), lead_, started_);
    } catch (const std::exception& failure) {
        qWarning("%s", failure.what()); // All that is lost is that the next window trains once more.
    }
}

} // namespace crivo::ui
