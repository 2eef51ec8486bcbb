#include "db/file_id.h"

#include <QFile>

#include <sys/stat.h>

namespace crivo::db {

FileId fileIdOf(const QString& path) {
    struct stat status{};
    stat(QFile::encodeName(path).constData(), &status);
    return {status.st_dev, status.st_ino};
}

FileId fileIdOf(int descriptor) {
    struct stat status{};
    fstat(descriptor, &status);
    return {status.st_dev, status.st_ino};
}

} // namespace crivo::db
