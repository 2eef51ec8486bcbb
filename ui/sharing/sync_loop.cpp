#include "ui/sharing/sync_loop.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QScopedValueRollback>
#include <QWidget>

#include "ui/widgets/parts.h"

namespace crivo::ui {

using namespace std::chrono_literals;

SyncLoop::SyncLoop(Workspace& workspace) : workspace_(workspace), address_(rememberedAddress(workspace.project())) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &SyncLoop::run);
    // Each sync that sends adds a file to a folder, so a run of labels goes together.
    connect(&workspace, &Workspace::changed, this, [this] {
        const Project& project = workspace_.project();
        if (project.isPersonal() && workspace_.member().id != project.owner().id)
            workspace_.switchTo(project.owner().id);
        if (hasUnsent())
            wake(30s);
        announce();
    });
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && pollsLeft_ == 0)
            wake(0s);
    });
    wake(0s);
}

// Whoever closes the window expects their last labels to reach the team, but not to wait for a network that is down.
SyncLoop::~SyncLoop() {
    runner_.reset();
    if (!address_ || last_.offline)
        return;
    const QDeadlineTimer deadline(3s);
    attempt(workspace_.project().path(), *address_, [&](double) {
        if (deadline.hasExpired())
            throw Cancelled();
    });
}

QString SyncLoop::state() const {
    if (!address_)
        return tr("This project is not shared");
    if (!last_.report)
        return last_.failure.isEmpty() ? tr("Syncing…") : tr("Not in step. Your work is saved on this computer");
    if (last_.report->putOff)
        return tr("A large update is waiting");
    const QString time = moment(succeeded_);
    if (last_.report->waiting > 0)
        return tr("Synced %1. Some files are still on their way").arg(time);
    return hasUnsent() ? tr("Synced %1. Your latest work goes shortly").arg(time) : tr("Synced %1").arg(time);
}

QStringList SyncLoop::problems() const {
    if (last_.report)
        return last_.report->problems;
    return last_.failure.isEmpty() ? QStringList() : QStringList{last_.failure};
}

SyncReport SyncLoop::syncNow(QWidget* parent, const TeamAddress& address, const SyncOptions& options) {
    const QScopedValueRollback busy(inForeground_, true);
    runner_->cancel();
    SyncReport report;
    workspace_.lend(parent, tr("Syncing with the team"), [&](Project& project, const Progress& progress) {
        report = syncProject(project, address, options, progress);
    });
    if (address.kind() != TeamAddress::Kind::Bundle) {
        address_ = address;
        declined_ = false;
        conclude({report});
        wake(1min);
    }
    return report;
}

void SyncLoop::stop() {
    runner_->cancel();
    stopSharing(workspace_.project());
    address_.reset();
    conclude({});
}

SyncLoop::Attempt SyncLoop::attempt(const QString& path, const TeamAddress& address, const Progress& progress) {
    try {
        Project project(path);
        return {syncProject(project, address, {.mustExist = true, .inBackground = true}, progress)};
    } catch (const std::exception& failure) {
        return {std::nullopt, QString::fromUtf8(failure.what()), dynamic_cast<const Offline*>(&failure) != nullptr};
    }
}

void SyncLoop::wake(std::chrono::milliseconds within) {
    pollsLeft_ = 10;
    if (!timer_.isActive() || timer_.remainingTimeAsDuration() > within)
        timer_.start(within);
}

void SyncLoop::run() {
    address_ = rememberedAddress(workspace_.project()); // A command may have changed it.
    pollsLeft_ = address_ ? pollsLeft_ - 1 : 0;
    if (pollsLeft_ > 0)
        timer_.start(1min);
    if (address_ && !inForeground_ && !runner_->busy()) {
        runner_->run([path = workspace_.project().path(),
                      address = *address_](const Progress& progress) { return attempt(path, address, progress); },
                     [this](Attempt attempt) { conclude(std::move(attempt)); });
    }
    announce();
}

void SyncLoop::conclude(Attempt attempt) {
    workspace_.lookForOthersWork(); // Whoever reads "synced" expects the pages to be.
    last_ = std::move(attempt);
    if (last_.report)
        succeeded_ = QDateTime::currentDateTime();
    announce();
    if (last_.report && last_.report->putOff && !declined_)
        QTimer::singleShot(0, this, &SyncLoop::receiveInForeground);
}

void SyncLoop::receiveInForeground() {
    if (!address_ || QApplication::activeModalWidget())
        return;
    try {
        syncNow(QApplication::activeWindow(), TeamAddress(*address_), {.mustExist = true});
    } catch (const Cancelled&) {
        declined_ = true;
    } catch (const std::exception& failure) {
        declined_ = true;
        conclude({std::nullopt, QString::fromUtf8(failure.what())});
    }
}

bool SyncLoop::hasUnsent() const {
    return !last_.report || !last_.report->covers(workspace_.project());
}

QString SyncLoop::words() const {
    if (!address_)
        return {};
    if (last_.offline)
        return tr("offline");
    if (!problems().isEmpty() || (last_.report && last_.report->putOff))
        return tr("sync needs you: see Team");
    if (!last_.report)
        return tr("syncing…");
    return tr("synced at %1").arg(succeeded_.toString("HH:mm"));
}

void SyncLoop::announce() {
    workspace_.setStatus("sync", words());
    emit advanced();
}

} // namespace crivo::ui
