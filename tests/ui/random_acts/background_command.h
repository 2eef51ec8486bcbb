#pragma once

#include <csignal>

#include "team_files.h"

namespace crivo::test {

/// Runs one `crivo` command at a time, without waiting for it.
class BackgroundCommand {
public:
    /// Waits for the previous command first. finish() calls `succeeded` if this one has ended well.
    void start(const QStringList& arguments, std::function<void()> succeeded = {}) {
        finish();
        succeeded_ = std::move(succeeded);
        started_ = true;
        mayFail_ = false;
        signal_ = 0;
        process_.start(crivoProgram(), arguments);
        verifyOrThrow(process_.waitForStarted(-1), "crivo did not start");
    }

    /// Waits for the command. Throws if it crashes, or if it fails without allowFailure().
    void finish() {
        if (!std::exchange(started_, false))
            return;
        const QString command = process_.arguments().join(' ');
        verifyOrThrow(hasEnded(hangsAfter), command + " hangs");
        const bool exited = process_.exitStatus() == QProcess::NormalExit;
        const bool succeeded = exited && process_.exitCode() == 0;
        verifyOrThrow(succeeded || (exited ? mayFail_ : process_.exitCode() == signal_),
                      command + " failed: " + process_.readAllStandardError());
        if (succeeded && succeeded_)
            succeeded_();
    }

    /// For a command whose project is being renamed. It may then stop with an error.
    void allowFailure() { mayFail_ = true; }
    bool mayFail() const { return mayFail_; }

    /// Sends SIGKILL or SIGTERM, and waits. Returns false if there was no command to stop.
    bool stop(int signal) {
        const bool running = !hasEnded(0);
        if (running)
            ::kill(static_cast<pid_t>(process_.processId()), signal_ = signal);
        finish();
        return running;
    }

private:
    bool hasEnded(int milliseconds) {
        return process_.state() == QProcess::NotRunning || process_.waitForFinished(milliseconds);
    }

    QProcess process_;
    std::function<void()> succeeded_;
    bool started_ = false;
    bool mayFail_ = false;
    int signal_ = 0;
};

} // namespace crivo::test
