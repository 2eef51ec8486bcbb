#include "core/workflows/training/trainer_process.h"

#include <QJsonDocument>
#include <QLocale>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

namespace crivo {
namespace {

constexpr int patience = 100; // In milliseconds, between chances to cancel.

QString trainerProgram() {
    const QString folder = QCoreApplication::applicationDirPath();
    const QString program = QStandardPaths::findExecutable("crivo-trainer", {folder, folder + "/../bin"});
    if (program.isEmpty())
        throw Error(Message::tr("The program crivo-trainer is missing from %1. Install Crivo again.").arg(folder));
    return program;
}

Error stopped(QProcess& trainer) {
    const QString lastWords = QString::fromLocal8Bit(trainer.readAllStandardError()).trimmed().section('\n', -1);
    const QString message = Message::tr(
        "The trainer stopped before it was done. It may have been killed, or have run out of memory. No label was "
        "lost: close other programs and try again.");
    return Error(lastWords.isEmpty() ? message : Message::tr("%1 It said: %2").arg(message, lastWords.left(300)));
}

} // namespace

QJsonObject runTrainer(const QString& job, const QJsonObject& request, const Progress& progress) {
    QProcess trainer;
    const auto end = qScopeGuard([&] {
        trainer.kill();
        trainer.waitForFinished();
    });
    trainer.start(trainerProgram(), {job, QLocale().name()});
    if (!trainer.waitForStarted(-1))
        throw Error(Message::tr("Could not start crivo-trainer: %1. Install Crivo again.").arg(trainer.errorString()));
    trainer.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');

    double share = 0;
    while (trainer.state() != QProcess::NotRunning || trainer.canReadLine()) {
        progress(share);
        if (!trainer.canReadLine())
            trainer.waitForReadyRead(patience);
        while (trainer.canReadLine()) {
            const QJsonObject said = QJsonDocument::fromJson(trainer.readLine()).object();
            if (said.contains("error"))
                throw Error(said["error"].toString());
            if (said.contains("result")) {
                trainer.waitForFinished();
                return said["result"].toObject();
            }
            share = said["progress"].toDouble(share);
        }
    }
    throw stopped(trainer);
}

} // namespace crivo
