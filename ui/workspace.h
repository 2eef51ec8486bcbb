#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "core/project/fast_loop.h"

namespace crivo::ui {

/// What the pages of an open project share: the project, its loop, and who is at the keyboard.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const QString& path);

    Project& project() { return project_; }
    const FastLoop& loop() const { return loop_; }

    const Member& member() const { return project_.roster()[member_]; }
    void switchTo(MemberId member);

    /// Runs `work(project, progress)` as a job, on a consistent view of the project, and then `done(result)` here.
    template <class Work, class Done>
    void read(JobRunner& runner, Work work, Done done) {
        runner.run(
            [path = project_.path(), work = std::move(work)](const Progress& progress) {
                Project reader(path, Project::Mode::Read);
                return reader.read([&] { return work(std::as_const(reader), progress); });
            },
            std::move(done));
    }

    /// Lends the project to long work on a worker thread, behind a progress dialog. Throws what runWithProgress() does.
    void lend(QWidget* parent, const QString& title, const std::function<void(Project&, const Progress&)>& work);

signals:
    /// Follows Project::changed from the event loop, so that nobody hears of a change in the middle of making it.
    void changed(crivo::Project::Topics topics);
    void memberChanged();

    /// Requests for the window to meet.
    void openRequested(crivo::PostKey post);
    void importRequested();

private:
    void lookForOthersWork();

    Project project_;
    FastLoop loop_;
    MemberId member_{};
    bool lent_ = false;
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

} // namespace crivo::ui
