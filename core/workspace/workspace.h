#pragma once

#include <QLockFile>

#include "core/base/job_runner.h"
#include "core/project/project.h"
#include "core/workspace/relocation.h"

namespace crivo {

struct Loops;

/// An open project with its current member and the loops that run in the background. It needs no widgets.
///
/// Short writes go through project(), on the workspace's own thread. Long work runs as a job, with a connection of its
/// own. Writers take turns, and each waits for the others instead of failing.
class Workspace : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(Project&, const Progress&)>;

    /// Opens the project as its owner. Nothing runs in the background until startLoops().
    explicit Workspace(const QString& path);
    ~Workspace() override;

    /// Starts training, syncing and backing up, which need an event loop. Throws if another workspace does so already.
    void startLoops();
    Loops& loops() const { return *loops_; }

    Project& project() { return project_; }
    const Member& member() const { return project_.roster()[member_]; }
    void switchTo(MemberId member);

    /// Runs `work(project, progress)` as a job, on a consistent view of the project, and then `done(result)` here.
    template <class Reading, class Done>
    void read(JobRunner& runner, Reading work, Done done) {
        if (relocation_)
            return;
        runner.run(
            [path = project_.path(), work = std::move(work)](const Progress& progress) {
                Project reader(path, Project::Mode::Read);
                return reader.read([&] { return work(std::as_const(reader), progress); });
            },
            std::move(done));
    }

    /// Like the above, for work that writes. The workspace has loaded those writes by the time `done` is called.
    template <class Writing, class Done>
    void write(JobRunner& runner, Writing work, Done done) {
        if (relocation_)
            return;
        using Result = std::invoke_result_t<Writing, Project&, const Progress&>;
        runner.run(
            [path = project_.path(), work = std::move(work)](const Progress& progress) {
                std::optional<Result> result;
                writeTo(path, progress, [&](Project& project, const Progress& own) { result = work(project, own); });
                return std::move(*result);
            },
            [this, done = std::move(done)](Result&& result) {
                refresh();
                done(std::move(result));
            });
    }

    /// Runs work that the user must wait for. A window shows its title and progress.
    virtual void runNow(const QString& title, const Work& work);

    /// Whether runNow() would interrupt something, such as an open dialog.
    virtual bool isOccupied() const { return false; }

    /// Loads what other connections have written, now. Otherwise the loops do so after a short delay.
    void refresh();

    /// Returns false if the file has been moved, deleted or overwritten. The workspace is then of no more use.
    bool checkFile();

    /// Where to continue working, once checkFile() has failed.
    const std::optional<Relocation>& relocation() const { return relocation_; }

signals:
    /// Emitted from the event loop after Project::changed, so that no slot runs in the middle of a write.
    void changed(crivo::Project::Topics topics);
    void memberChanged();
    void displaced();

protected:
    /// Opens the project for work on the calling thread. `progress` can stop it while it waits for its turn to write.
    static void writeTo(const QString& path, const Progress& progress, const Work& work);

    /// While this is set, refresh() does nothing.
    bool& refreshIsHeld() { return refreshIsHeld_; }

private:
    std::unique_ptr<QLockFile> claim_;
    Project project_;
    MemberId member_;
    bool refreshIsHeld_ = false;
    std::optional<Relocation> relocation_;
    std::unique_ptr<Loops> loops_;
};

} // namespace crivo
