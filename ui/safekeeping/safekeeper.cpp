#include "ui/safekeeping/safekeeper.h"

#include <QFileInfo>

#include "core/project/safekeeping/backups.h"
#include "core/project/safekeeping/upkeep.h"
#include "db/error.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {
namespace {

using namespace std::chrono_literals;

/// A file this size is copied in about half a second.
constexpr qint64 smallFile = 50'000'000;

} // namespace

Safekeeper::Safekeeper(Workspace& workspace) : workspace_(workspace) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Safekeeper::lookAfter);
    connect(&*runner_, &JobRunner::failed, this,
            [this](const QString& message) { workspace_.setStatus("backup", tr("no backup: %1").arg(message)); });
    connect(&workspace, &Workspace::changed, this, [this](Project::Topics topics) {
        if (topics & Project::Topic::Posts) // It may be a team mate's erasure.
            timer_.start(2s);
        else if (!timer_.isActive())
            timer_.start(backupInterval + 1s);
    });
    // The model of a large project has the cores first.
    timer_.start(QFileInfo(workspace.project().path()).size() * 2000ms / smallFile);
}

Safekeeper::~Safekeeper() {
    runner_.reset();
    try {
        if (QFileInfo(workspace_.project().path()).size() < smallFile)
            keepUp(workspace_.project(), 0s);
    } catch (const std::exception& failure) {
        qWarning("%s", failure.what()); // The next opening tries again, and has a place to say so.
    }
}

void Safekeeper::lookAfter() {
    runner_->run(
        [path = workspace_.project().path(), check = !std::exchange(checked_, true)](const Progress& progress) {
            try {
                const Project project(path, Project::Mode::Read);
                if (check)
                    checkProject(project, progress);
                keepUp(project, backupInterval, progress);
                return QString();
            } catch (const db::Damaged& damage) {
                return QString::fromUtf8(damage.what());
            }
        },
        [this](const QString& damage) {
            workspace_.setStatus("backup", damage.isEmpty() ? "" : tr("the project file is damaged"));
            damage.isEmpty() ? emit lookedAfter() : emit workspace_.damageFound(damage);
        });
}

void offerBackup(Banner& banner, const QString& project, const std::function<void(const QString&)>& open) {
    const auto backup = lastGoodBackup(project);
    if (!backup)
        return;
    banner.complain(
        Safekeeper::tr("%1 Its last good backup is from %2. It opens as a new project, and this file is left as it is.")
            .arg(banner.text(), moment(backup->time)));
    banner.offer(Safekeeper::tr("Open the backup"), [&banner, project, backup, open] {
        QString restored;
        const auto work = [&](const Progress&) { restored = restore(project, *backup); };
        if (banner.attempt([&] { runWithProgress(&banner, Safekeeper::tr("Restoring"), work); }))
            open(restored);
    });
}

} // namespace crivo::ui
