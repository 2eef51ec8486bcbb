#include "core/workspace/workspace.h"

#include "core/workflows/maintenance/routine.h"
#include "core/workspace/loops.h"

namespace crivo {

Workspace::Workspace(const QString& path) : project_(path), member_(project_.owner().id) {
    connect(
        &project_, &Project::changed, this,
        [this](Project::Topics topics) {
            // The member may have been merged into another, or the copy may have become personal.
            if (const MemberId now = project_.isPersonal() ? project_.owner().id : member().id; now != member_)
                switchTo(now);
            emit changed(topics);
        },
        Qt::QueuedConnection);
}

Workspace::~Workspace() = default;

void Workspace::startLoops() {
    claim_ = claimForLoops(project_.path());
    loops_ = std::make_unique<Loops>(*this);
}

void Workspace::switchTo(MemberId member) {
    member_ = member;
    emit memberChanged();
}

void Workspace::runNow(const QString& /*title*/, const Work& work) {
    work(project_, unwatched);
}

void Workspace::refresh() {
    try {
        if (!refreshIsHeld_ && checkFile())
            project_.refresh();
    } catch (const std::exception& failure) {
        qWarning("%s", failure.what()); // The person's next action hits the same error, and reports it.
    }
}

bool Workspace::checkFile() {
    if (relocation_)
        return false;
    relocation_ = relocate(project_);
    if (relocation_)
        emit displaced();
    return !relocation_;
}

void Workspace::writeTo(const QString& path, const Progress& progress, const Work& work) {
    double share = 0;
    bool cancelled = false;
    Project project(path);
    project.setPatience([&](std::chrono::milliseconds) {
        try {
            progress(share);
        } catch (const Cancelled&) {
            cancelled = true;
        }
        return !cancelled;
    });
    try {
        work(project, [&](double done) { progress(share = done); });
    } catch (const std::exception&) {
        if (cancelled)
            throw Cancelled();
        throw;
    }
}

} // namespace crivo
