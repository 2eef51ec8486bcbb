#include "core/workflows/export/output_files.h"

#include <QFileInfo>

#include "core/workflows/head_start/borrowed.h"
#include "core/workflows/import/import_source.h"

namespace crivo {

void refuseToReplaceProject(const QString& path) {
    QString file = QFileInfo(path).canonicalFilePath();
    if (file.endsWith("-wal") || file.endsWith("-shm"))
        file.chop(4);
    if (QFileInfo(file).isFile() && isProjectFile(file))
        throw Error(Message::tr("Writing to %1 would replace a project. Choose another name.").arg(path));
}

void refuseToOverwrite(const QString& kept, const QString& path) {
    refuseToReplaceProject(path);
    if (QFileInfo::exists(path) && QFileInfo(kept).canonicalFilePath() == QFileInfo(path).canonicalFilePath())
        throw Error(Message::tr("Writing to %1 would replace %2. Choose another name.").arg(path, kept));
}

bool isSourceFile(const Project& project, const QString& path) {
    const std::string name = QFileInfo(QFileInfo(path).canonicalFilePath()).fileName().toStdString();
    return isImportedFile(project, path) ||
           (!name.empty() && std::ranges::count(borrowedCorpora(project), name, &BorrowedCorpus::origin) > 0);
}

void refuseToReplaceImport(const Project& project, const QString& path) {
    if (isSourceFile(project, path))
        throw WouldReplaceImport(
            Message::tr("This would replace %1, a file that the project has imported. Choose another name.").arg(path));
}

} // namespace crivo
