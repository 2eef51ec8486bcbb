#pragma once

#include <QElapsedTimer>
#include <QTcpServer>
#include <QThread>
#include <csignal>

#include <unistd.h>

#include "db/server/postgres.h"
#include "support/sandbox.h"

namespace crivo::test {

/// A real PostgreSQL server on a free port of this machine. It asks for passwords, and its superuser is "admin".
class PostgresServer {
public:
    static QString passwordOf(const QString& role) { return "secret-of-" + role; }

    /// `settings` are further arguments of the program.
    explicit PostgresServer(QStringList settings = {}) : settings_(std::move(settings)) {
        const QString password = freshFile("password", passwordOf("admin").toUtf8());
        launch("initdb", {"-D", data_, "-U", "admin", "--pwfile", password, "-A", "scram-sha-256", "-E", "UTF8",
                          "--no-locale", "--no-sync", "-c", "scram_iterations=1"});
        if (!process_.waitForFinished(-1) || process_.exitCode() != 0)
            qFatal("initdb failed: %s", contentsOf(log_).constData());
        QTcpServer probe;
        probe.listen(QHostAddress::LocalHost);
        port_ = QString::number(probe.serverPort());
        probe.close();
        start();
    }

    ~PostgresServer() { crash(); }

    const QString& port() const { return port_; }

    QString url(const QString& role, const QString& database) const {
        return QString("postgresql://%1:%2@127.0.0.1:%3/%4").arg(role, passwordOf(role), port_, database);
    }

    db::Postgres connect(const QString& role, const QString& database) const {
        return {db::ServerAddress(url(role, database)), [] {}};
    }

    void start() {
        launch("postgres", QStringList{"-D", data_, "-p", port_, "-h", "127.0.0.1", "-k", "", "-F"} + settings_);
        QElapsedTimer waited;
        for (waited.start(); !failureOf([this] { connect("admin", "postgres"); }).startsWith("Nothing");
             QThread::msleep(50))
            if (waited.hasExpired(120'000) || process_.waitForFinished(0))
                qFatal("The server did not start: %s", contentsOf(log_).constData());
    }

    /// Stops it as a power cut would: no transaction is finished, and it must recover at its next start.
    void crash() {
        if (process_.state() == QProcess::NotRunning)
            return;
        kill(static_cast<pid_t>(process_.processId()), SIGQUIT);
        process_.waitForFinished(-1);
    }

private:
    // PostgreSQL does not run as root. In a user namespace of its own, root is an ordinary user.
    void launch(const QString& program, const QStringList& arguments) {
        QStringList command = QStringList{program} + arguments;
        if (geteuid() == 0)
            command = QStringList{"unshare", "--user", "--map-user=65534", "--map-group=65534"} + command;
        process_.setProcessChannelMode(QProcess::MergedChannels);
        process_.setStandardOutputFile(log_);
        process_.start(command.front(), command.mid(1));
        if (!process_.waitForStarted(-1))
            qFatal("Could not start %s", qPrintable(command.front()));
    }

    QStringList settings_;
    QString data_ = freshPath("data");
    QString log_ = freshPath("log");
    QString port_;
    QProcess process_;
};

} // namespace crivo::test
