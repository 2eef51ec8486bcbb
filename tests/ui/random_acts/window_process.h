#pragma once

#include <csignal>

#include "team_files.h"

namespace crivo::test {

/// The child process that runs the window with a WindowDriver. It throws if the window hangs or crashes.
class WindowProcess {
public:
    WindowProcess() { process_.setStandardErrorFile(warnings_, QIODevice::Append); }

    /// Asks for one act. If the window is not running, it is first started on `project`.
    void request(const QString& project, const QStringList& fields) {
        if (!isRunning()) {
            signalled_ = false;
            process_.setWorkingDirectory(QFileInfo(project).path());
            process_.start(QCoreApplication::applicationFilePath(), {"--window", sandbox.path(), project});
            verifyOrThrow(process_.waitForStarted(-1), "The window did not start");
        }
        process_.write(fields.join('\t').toUtf8() + '\n');
        process_.waitForBytesWritten(-1);
    }

    /// Waits for the driver's next report. Returns nothing once the window has ended and all its reports are read.
    std::optional<QStringList> nextReport() {
        while (!process_.canReadLine() && isRunning())
            verifyOrThrow(process_.waitForReadyRead(hangsAfter) || !isRunning(), "The window hangs");
        if (process_.canReadLine())
            return QString(process_.readLine().chopped(1)).split('\t');
        verifyOrThrow(signalled_ || endedWell(), "The window crashed");
        return std::nullopt;
    }

    /// Sends SIGKILL or SIGTERM, and waits until the window has ended.
    void stop(int signal) {
        if (!isRunning())
            return;
        signalled_ = true;
        ::kill(static_cast<pid_t>(process_.processId()), signal);
        verifyOrThrow(process_.waitForFinished(hangsAfter), "The window does not end");
        verifyOrThrow(endedWell() || process_.exitCode() == signal, "The window crashed as it ended");
    }

    bool isRunning() const { return process_.state() != QProcess::NotRunning; }

    /// The distinct lines of its standard error.
    QStringList warnings() const {
        QStringList lines = QString(contentsOf(warnings_)).split('\n', Qt::SkipEmptyParts);
        lines.removeDuplicates();
        return lines;
    }

private:
    bool endedWell() const { return process_.exitStatus() == QProcess::NormalExit && process_.exitCode() == 0; }

    QString warnings_ = freshPath("warnings.txt");
    QProcess process_;
    bool signalled_ = false;
};

} // namespace crivo::test
