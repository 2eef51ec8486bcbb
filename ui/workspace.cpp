#include "ui/workspace.h"

#include <QFileInfo>
#include <QScopeGuard>

#include "core/project/safekeeping/upkeep.h"
#include "ui/recent_projects.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {

Workspace::Workspace(const QString& path) : claim_(claimForWindow(path)), project_(path), loop_(project_) {
    const std::vector<Member>& members = project_.roster().members();
    const auto last = std::ranges::find(members, lastMemberOf(project_.path()), &Member::id);
    member_ = last == members.end() || project_.isPersonal() ? project_.owner().id : last->id;

    connect(
        &project_, &Project::changed, this,
        [this](Project::Topics topics) {
            if (member().id != member_) // They were merged into someone.
                switchTo(member().id);
            emit changed(topics);
        },
        Qt::QueuedConnection);

    // Every commit, by a command run meanwhile too, goes to SQLite's write-ahead log.
    watcher_.addPath(QFileInfo(project_.path()).canonicalFilePath() + "-wal");
    settle_.setSingleShot(true);
    settle_.setInterval(400);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&settle_, &QTimer::timeout, this, &Workspace::lookForOthersWork);
}

void Workspace::switchTo(MemberId member) {
    member_ = member;
    rememberProject(project_.path(), member);
    emit memberChanged();
}

void Workspace::setStatus(const QString& subject, const QString& words) {
    if (words.isEmpty())
        status_.remove(subject);
    else
        status_[subject] = words;
    emit statusChanged();
}

// The worker has a connection of its own, since the pages still read through this one whenever they are painted.
void Workspace::lend(QWidget* parent, const QString& title,
                     const std::function<void(Project&, const Progress&)>& work) {
    lent_ = true;
    const auto takeBack = qScopeGuard([this] {
        lent_ = false;
        lookForOthersWork();
    });
    runWithProgress(parent, title, [&, path = project_.path()](const Progress& progress) {
        Project borrowed(path);
        work(borrowed, progress);
    });
}

void Workspace::lookForOthersWork() {
    try {
        if (!lent_)
            project_.refresh();
    } catch (const std::exception& failure) {
        qWarning("%s", failure.what()); // The person's next act meets the same fault, and reports it in its place.
    }
}

} // namespace crivo::ui
