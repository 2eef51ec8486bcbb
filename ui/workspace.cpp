#include "ui/workspace.h"

#include <QApplication>
#include <QScopeGuard>
#include <QWidget>

#include "core/project/custody.h"
#include "core/workspace/loops.h"
#include "ui/recent_projects.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {

using namespace std::chrono_literals;

Workspace::Workspace(const QString& path) : crivo::Workspace(path) {
    const std::vector<Member>& members = project().roster().members();
    if (const auto last = std::ranges::find(members, lastMemberOf(project()), &Member::id);
        last != members.end() && !project().isPersonal())
        switchTo(last->id);
    connect(this, &Workspace::memberChanged, this, [this] { rememberMember(project().file(), member().id); });

    project().callBeforeWriting([this] { awaitOtherWriters(QApplication::activeWindow()); });

    startLoops();
    showLoopsInStatus();
    connect(&loops().backups, &BackupLoop::damageFound, this, &Workspace::damageFound);
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && checkFile())
            loops().sync.resume();
    });
}

Workspace::~Workspace() {
    project().callBeforeWriting({}); // The loops write once more as they end.
}

const FastLoop& Workspace::loop() const {
    return loops().fast;
}

// The worker has a connection of its own, since the pages still read through this one whenever they are painted.
void Workspace::lend(QWidget* parent, const QString& title, const Work& work) {
    refreshIsHeld() = true;
    const auto takeBack = qScopeGuard([this] {
        refreshIsHeld() = false;
        refresh();
    });
    if (!checkFile())
        throw Error(relocation()->message);
    runWithProgress(parent, title,
                    [&, path = project().path()](const Progress& progress) { writeTo(path, progress, work); });
}

void Workspace::runNow(const QString& title, const Work& work) {
    lend(QApplication::activeWindow(), title, work);
}

bool Workspace::isOccupied() const {
    return QApplication::activeModalWidget() || QApplication::activePopupWidget();
}

void Workspace::awaitTurnToWrite(QWidget* parent) {
    checkFile();
    awaitOtherWriters(parent);
}

void Workspace::awaitOtherWriters(QWidget* parent) {
    while (!project().awaitWriteLock(500ms))
        lend(parent, tr("Waiting for other work on the project to be saved"),
             [](Project& lent, const Progress&) { lent.write([] {}); });
}

void Workspace::setStatus(const QString& subject, const QString& words) {
    if (words.isEmpty())
        status_.remove(subject);
    else
        status_[subject] = words;
    emit statusChanged();
}

void Workspace::showLoopsInStatus() {
    Loops& all = loops();
    connect(&all.backups, &BackupLoop::advanced, this, [&] { setStatus("backup", all.backups.problem()); });
    connect(&all.sync, &SyncLoop::advanced, this, [&] { setStatus("sync", all.sync.summary()); });
    connect(&all.deep, &DeepLoop::progressed, this, [&] {
        const bool failed = all.deep.summary().isEmpty() && !all.deep.failure().isEmpty();
        setStatus("deep", failed ? tr("the trainer failed, but labels are saved: see Models") : all.deep.summary());
    });
    connect(&all.phases, &PhaseLoop::advanced, this, [&] {
        const auto& progress = all.phases.progress();
        setStatus("phase", progress ? progress->inWords(member().id) : "");
    });
}

} // namespace crivo::ui
