#include "core/formats/writers/output_file.h"

#include <QFile>
#include <QSaveFile>
#include <cstdio>

namespace crivo::formats {

OutputFile::OutputFile(const QString& path) : file_(std::make_unique<QSaveFile>(path)) {
    if (!file_->open(QIODevice::WriteOnly))
        throw failure();
}

OutputFile::OutputFile() {
    auto output = std::make_unique<QFile>();
    const bool opened = output->open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered);
    file_ = std::move(output);
    if (!opened)
        throw failure();
}

void OutputFile::write(std::string_view bytes) {
    if (!tryToWrite(bytes))
        throw failure();
}

bool OutputFile::tryToWrite(std::string_view bytes) {
    return file_->write(bytes.data(), static_cast<qint64>(bytes.size())) == std::ssize(bytes);
}

void OutputFile::commit() {
    if (auto* file = qobject_cast<QSaveFile*>(file_.get()); file && !file->commit())
        throw failure();
}

Error OutputFile::failure(const QString& cause) const {
    const QString reason = file_->error() == QFileDevice::NoError ? cause : file_->errorString();
    if (!qobject_cast<const QSaveFile*>(file_.get()))
        return Error(Message::tr("Could not write to standard output: %1.").arg(reason));
    return Error(Message::tr("Could not write %1: %2. Choose a folder that you can write to and that has room.")
                     .arg(file_->fileName(), reason));
}

} // namespace crivo::formats
