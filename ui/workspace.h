#pragma once

#include <QFileSystemWatcher>
#include <QLockFile>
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

    /// The one object of a type that lasts as long as the project is open, such as a background loop. It is made on
    /// first use, from this workspace, and goes before the project does.
    template <class Service>
    Service& service() {
        for (const auto& known : services_)
            if (auto* found = dynamic_cast<Service*>(known.get()))
                return *found;
        auto made = std::make_unique<Service>(*this);
        return static_cast<Service&>(*services_.emplace_back(std::move(made)));
    }

    /// Takes in at once what other connections have written. It otherwise happens a moment after they have.
    void lookForOthersWork();

    /// Says a few words in the status bar, in place of those last said about the subject. Empty words say nothing.
    void setStatus(const QString& subject, const QString& words);
    QStringList status() const { return status_.values(); }

signals:
    void statusChanged();

    /// Follows Project::changed from the event loop, so that nobody hears of a change in the middle of making it.
    void changed(crivo::Project::Topics topics);
    void memberChanged();

    /// Requests for the window to meet.
    void openRequested(crivo::PostKey post);
    void importRequested();
    void projectRequested(const QString& path);
    void damageFound(const QString& message);
    void pageRequested(const QString& name);
    /// Lists just these posts on the Posts page, under a caption that says what they are.
    void postsRequested(const QString& caption, const std::vector<crivo::PostKey>& posts);

private:
    std::unique_ptr<QLockFile> claim_;
    Project project_;
    FastLoop loop_;
    MemberId member_{};
    bool lent_ = false;
    QFileSystemWatcher watcher_;
    QTimer settle_;
    QMap<QString, QString> status_;
    std::vector<std::unique_ptr<QObject>> services_;
};

} // namespace crivo::ui
