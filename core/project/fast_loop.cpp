#include "core/project/fast_loop.h"

namespace crivo {

FastLoop::FastLoop(Project& project) : reader_(project.path(), Project::Mode::Read) {
    connect(&project, &Project::changed, this, [this](Project::Topics topics) {
        if (topics & ~(Project::Topic::Notes | Project::Topic::Queue))
            turn();
    });
    connect(&runner_, &JobRunner::failed, this, [this](const QString& message) {
        failure_ = message;
        emit advanced();
    });
    turn();
}

QString FastLoop::summary() const {
    if (!failure_.isEmpty())
        return tr("the model could not train, but labels are saved: %1").arg(failure_);
    if (!outlook_)
        return tr("reading the posts…");
    return outlook_->summary();
}

void FastLoop::turn() {
    runner_.run([this](const Progress& progress) { return learner_.update(reader_, 1, progress); },
                [this](std::shared_ptr<const Outlook> outlook) {
                    outlook_ = std::move(outlook);
                    failure_.clear();
                    emit advanced();
                });
}

} // namespace crivo
