#include "core/workflows/training/trainer_process.h"

#include <QLocale>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

#include "core/project/stored_json.h"

namespace crivo {
namespace {

constexpr int pollInterval = 100; // In milliseconds, between chances to cancel.

QString trainerProgram() {
    const QString folder = QCoreApplication::applicationDirPath();
    const QString program = QStandardPaths::findExecutable("crivo-trainer", {folder, folder + "/../bin"});
    if (program.isEmpty())
        throw Error(Message::tr("The program crivo-trainer is missing from %1. Install Crivo again.").arg(folder));
    return program;
}

Error stopped(QProcess& trainer) {
    const QString lastLine = QString::fromLocal8Bit(trainer.readAllStandardError()).trimmed().section('\n', -1);
    const QString message = Message::tr(
        "The trainer stopped before it was done. It may have been killed, or have run out of memory. No label was "
        "lost: close other programs and try again.");
    return Error(lastLine.isEmpty() ? message : Message::tr("%1 It said: %2").arg(message, lastLine.left(300)));
}

} // namespace

JsonNode runTrainer(const QString& job, const nlohmann::json& request, const Progress& progress) {
    QProcess trainer;
    const auto end = qScopeGuard([&] {
        trainer.kill();
        trainer.waitForFinished();
    });
    trainer.start(trainerProgram(), {job, QLocale().name()});
    if (!trainer.waitForStarted(-1))
        throw Error(Message::tr("Could not start crivo-trainer: %1. Install Crivo again.").arg(trainer.errorString()));
    trainer.write(QByteArray::fromStdString(toStored(request) + '\n'));

    double share = 0;
    while (trainer.state() != QProcess::NotRunning || trainer.canReadLine()) {
        progress(share);
        if (!trainer.canReadLine())
            trainer.waitForReadyRead(pollInterval);
        while (trainer.canReadLine()) {
            const JsonNode reply = JsonNode::parse(trainer.readLine().toStdString());
            if (reply.contains("error"))
                throw Error(reply["error"].toString());
            if (reply.contains("result")) {
                trainer.waitForFinished();
                return reply["result"];
            }
            share = reply["progress"].toDouble(share);
        }
    }
    throw stopped(trainer);
}

} // namespace crivo
