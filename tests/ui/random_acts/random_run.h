#pragma once

#include <QThread>
#include <set>

#include "background_command.h"
#include "dice.h"
#include "window_process.h"

namespace crivo::test {

/// Random acts in the window, with commands, a second member's syncs, renames and kills beside them. It keeps track of
/// what the window has acknowledged, and throws at the first fault.
///
/// The seed decides the acts, but not how the processes' work interleaves. So every check holds for any timing.
class RandomRun {
public:
    explicit RandomRun(quint32 seed) : dice_(seed) {
        const TeamFiles::Batch first = files_.newPosts(60, "cy"); // Enough labels to train on.
        runOrThrow(importCommand(files_.path(), first, "cy"));
        expected_.require(first.labels);
        start(leadsCommand_, {"train", files_.path()}); // Even a short run has the trainer beside it.
    }

    /// Has the window do one act. Sometimes something else happens while it does.
    void act() {
        window_.request(files_.path(),
                        {QString::number(dice_.below(1 << 30)), dice_.oneIn(4) ? "explore" : "label", files_.path(),
                         expected_.whoCanUndo().join(','), expected_.whoCanRedo().join(',')});
        acting_ = true;
        if (dice_.oneIn(7)) {
            QThread::usleep(dice_.below(dice_.oneIn(2) ? 3'000 : 60'000));
            dice_.callOne({{30, [&] { runLeadsCommand(); }},
                           {12, [&] { runBosCommand(); }},
                           {4, [&] { stopCommand(); }},
                           {8, [&] { rename("renames while open"); }},
                           {4, [&] { copyWhenIdle(); }},
                           {8, [&] { killWindow(); }},
                           {3, [&] { terminateWindow(); }}});
        }
        awaitAct();
        ++counts_["acts in the window"];
    }

    /// Ends with a kill, and checks that both members' copies have everything once they have synced.
    void finish() {
        killWindow();
        leadsCommand_.finish();
        bosCommand_.finish();
        runOrThrow({"sync", files_.bosCopy()});
        runOrThrow({"sync", files_.path(), files_.team()});
        runOrThrow({"sync", files_.bosCopy()});
        expected_.require(bosLabels_);
        checkProject("At the end");
        verifyNone(expected_.faultsIn(entriesOf(files_.bosCopy())), "In bo's copy");
    }

    /// How often each kind of event has happened.
    const QMap<QString, int>& counts() const { return counts_; }

    /// The buttons, menu actions and dialogs that were used.
    const std::set<QString>& coverage() const { return coverage_; }

    /// The latest events and the window's warnings, to explain a failure.
    QStringList lastEvents() const { return events_.mid(events_.size() - 40) + window_.warnings(); }

    /// Keeps all the events and the project's files in a new folder, and returns its path.
    QString saveEvidence() const {
        QTemporaryDir kept(QDir::temp().filePath("crivo-random-acts-XXXXXX"));
        kept.setAutoRemove(false);
        overwrite(kept.filePath("events.txt"), events_.join('\n').toUtf8());
        for (const QFileInfo& file : QFileInfo(files_.path()).dir().entryInfoList(QDir::Files))
            QFile::copy(file.filePath(), kept.filePath(file.fileName()));
        return kept.path();
    }

private:
    static void verifyNone(const QStringList& faults, const QString& where) {
        verifyOrThrow(faults.isEmpty(),
                      QString("%1, %2 wrong: %3").arg(where).arg(faults.size()).arg(faults.mid(0, 8).join("; ")));
    }

    static QStringList importCommand(const QString& project, const TeamFiles::Batch& batch, const QString& person) {
        return {"import", project, batch.file, "--label", "hate=label", "--annotator", person};
    }

    void record(const QString& event) {
        ++counts_[event];
        events_ << event;
    }

    void awaitAct() {
        while (acting_) {
            if (const auto report = window_.nextReport()) {
                takeReport(*report);
            } else {
                expected_.interrupt();
                acting_ = false;
                openFile_.clear();
            }
        }
    }

    void takeReport(const QStringList& fields) {
        const QString& kind = fields[0];
        if (kind == "ready") {
            acting_ = false;
            openFile_ = fields[1];
            if (!openFile_.isEmpty())
                checkPerson(fields[2]);
            return;
        }
        events_ << fields.join(' ');
        if (kind == "begin") {
            checkPerson(fields[1]);
            expected_.begin(fields[1], fields[2], fields[3], fields[4]);
        } else if (kind == "saved") {
            ++counts_["acknowledged"];
            expected_.acknowledge();
        } else if (kind == "refused") {
            ++counts_["refused"];
            expected_.refuse();
        } else if (kind == "unopened") {
            leadsCommand_.finish(); // It may hold the file under its old name, so the window gets more tries.
            verifyOrThrow(++failedOpenings_[fields[1]] < 3, "The window cannot open the project: " + fields[2]);
        } else if (kind == "switching") {
            person_.clear();
        } else {
            ++counts_[kind == "used" ? "buttons and menu actions" : "dialogs"];
            coverage_.insert(fields.join(' '));
        }
    }

    /// Whoever chose their name stays the one who labels, through any rename or restart.
    void checkPerson(const QString& shown) {
        verifyOrThrow(person_.isEmpty() || shown == person_, person_ + " has become " + shown);
        person_ = shown;
    }

    void checkProject(const QString& when) {
        if (leadsCommand_.mayFail())
            leadsCommand_.finish(); // It may still hold the file under its old name.
        const Entries found = entriesOf(files_.path());
        verifyNone(expected_.faultsIn(found), when);
        expected_.settle(found);
    }

    /// Checks a copy of the project file that is made without its write-ahead log.
    QStringList faultsInFileAlone() const {
        const QString copy = freshFile("copy.crivo", contentsOf(files_.path()));
        const auto remove = qScopeGuard([&] { QFileInfo(copy).dir().removeRecursively(); });
        try {
            return expected_.faultsIn(entriesOf(copy));
        } catch (const std::exception& failure) {
            return {failure.what()};
        }
    }

    /// After a kill, the file alone is whole only once the project has been opened again.
    bool awaitIdleWindow() {
        awaitAct();
        leadsCommand_.finish();
        return !openFile_.isEmpty();
    }

    // How soon Crivo is idle depends on the machine's load, so the copy is made again until it is whole.
    void copyWhenIdle() {
        if (!awaitIdleWindow())
            return;
        record("copies of the file alone");
        QStringList faults;
        const QDeadlineTimer deadline(hangsAfter);
        do {
            QThread::msleep(250);
            faults = faultsInFileAlone();
        } while (!faults.isEmpty() && !deadline.hasExpired());
        verifyNone(faults, "In the idle file alone");
    }

    void stopWindow(int signal) {
        window_.stop(signal);
        awaitAct();
        openFile_.clear();
    }

    void killWindow() {
        record("kills");
        stopWindow(SIGKILL);
        if (dice_.oneIn(3)) {
            leadsCommand_.stop(SIGKILL);
            rename("renames while closed");
        }
        checkProject("After a kill");
    }

    void terminateWindow() {
        record("terminations");
        const bool wasOpen = awaitIdleWindow() && openFile_ == files_.path();
        stopWindow(SIGTERM);
        if (wasOpen)
            verifyNone(faultsInFileAlone(), "In the file alone after SIGTERM");
        if (dice_.oneIn(2))
            rename("renames while closed");
        checkProject("After SIGTERM");
    }

    void rename(const QString& event) {
        record(event);
        leadsCommand_.allowFailure();
        dice_.oneIn(3) ? files_.renameFolder() : files_.renameFile();
        events_ << files_.path();
    }

    void stopCommand() {
        BackgroundCommand& command = dice_.oneIn(3) ? bosCommand_ : leadsCommand_;
        if (command.stop(dice_.oneIn(2) ? SIGTERM : SIGKILL))
            record("commands stopped");
    }

    void start(BackgroundCommand& command, const QStringList& arguments, std::function<void()> succeeded = {}) {
        record("crivo " + arguments[0]);
        command.start(arguments, std::move(succeeded));
    }

    void runLeadsCommand() {
        const QString path = files_.path();
        if (dice_.oneIn(4)) {
            const TeamFiles::Batch batch = files_.newPosts(30, "cy");
            expected_.allow(batch.labels);
            start(leadsCommand_, importCommand(path, batch, "cy"), [this, batch] { expected_.require(batch.labels); });
        } else {
            const QStringList command =
                dice_.pick(QList<QStringList>{{"status", path},
                                              {"next", path, "--annotator", "ana", "--count", "3"},
                                              {"export", path, freshPath("gold.csv")},
                                              {"backup", path},
                                              {"sync", path, files_.team()},
                                              {"train", path}});
            start(leadsCommand_, command);
            if (command.front() == "train") // The window may have chosen options that the project cannot meet.
                leadsCommand_.allowFailure();
        }
        if (!openFile_.isEmpty() && openFile_ != path)
            leadsCommand_.allowFailure(); // The window still holds the file under its old name.
    }

    void runBosCommand() {
        if (dice_.oneIn(2)) {
            start(bosCommand_, {"sync", files_.bosCopy()});
            return;
        }
        const TeamFiles::Batch batch = files_.newPosts(10, "bo");
        expected_.allow(batch.labels);
        start(bosCommand_, importCommand(files_.bosCopy(), batch, "bo"),
              [this, batch] { bosLabels_.insert(batch.labels); });
    }

    Dice dice_;
    TeamFiles files_;
    AcknowledgedWork expected_;
    Entries bosLabels_; ///< The lead's copy must have them only at the end.
    BackgroundCommand leadsCommand_;
    BackgroundCommand bosCommand_;
    WindowProcess window_;
    bool acting_ = false;
    QString openFile_;                  ///< The path under which the window has the project open. Empty if it has not.
    QString person_;                    ///< Who the window must show. Empty while that is being chosen.
    QMap<QString, int> failedOpenings_; ///< By path.
    QMap<QString, int> counts_;
    std::set<QString> coverage_;
    QStringList events_;
};

} // namespace crivo::test
