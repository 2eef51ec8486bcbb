#include "db/backups.h"

#include <QRegularExpression>
#include <QTemporaryFile>
#include <set>

#include "db/changes.h"
#include "db/settings.h"
#include "db/storage_error.h"
#include "db/write_ahead_log.h"

namespace crivo::db {
namespace {

const QString timeFormat = "yyyy-MM-dd'T'HH-mm-ss-zzz";

// Given a format with a time zone, Qt loads the names of all zones. That took a third of a short command's time.
QDateTime timeIn(QString name) {
    static const QRegularExpression time(R"(T(\d\d)-(\d\d)-(\d\d)-)");
    return QDateTime::fromString(name.replace(time, R"(T\1:\2:\3.)"), Qt::ISODateWithMs);
}

LogPosition positionOf(const QString& backup) {
    try {
        return lastPosition(Connection(backup, Access::FileAlone), Erase::kind);
    } catch (const StorageError&) {
        return {};
    }
}

} // namespace

QDir backupFolder(const QString& project) {
    const QFileInfo file(project);
    return {(file.exists() ? file.canonicalFilePath() : file.absoluteFilePath()) + ".backups"};
}

QString identityOf(const Connection& file) {
    return QString::fromStdString(readSetting<std::string>(file, "project").value_or("")).left(16);
}

std::vector<Backup> findBackups(const QString& project) {
    std::vector<Backup> backups;
    for (const QFileInfo& file :
         backupFolder(project).entryInfoList({"*Z_*.crivo"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QDateTime time = timeIn(file.baseName().section('_', 0, 0));
        if (time.isValid())
            backups.push_back({file.filePath(), time, file.baseName().section('_', 1), positionOf(file.filePath())});
    }
    std::ranges::stable_sort(backups, std::greater(), [](const Backup& backup) { return backup.position.key; });
    return backups;
}

void checkIntegrity(const Connection& file) {
    if (file.value<std::string>("PRAGMA quick_check(1)") != "ok")
        throw Damaged(Message::tr("%1 is damaged.").arg(QDir::toNativeSeparators(file.path())));
}

// SQLite syncs the output of VACUUM INTO as it would the source.
void copyProject(const Connection& file, const QString& path) {
    checkIntegrity(file);
    QTemporaryFile part(path + ".XXXXXX.part");
    if (!part.open())
        throw Unwritable(Message::tr("Could not create %1: %2.").arg(path, part.errorString()));
    file.query("VACUUM INTO ?", part.fileName().toStdString()).next();
    checkIntegrity(Connection(part.fileName(), Access::Read));
    part.setPermissions(QFile::permissions(file.path()) | QFile::ReadOwner | QFile::WriteOwner);
    if (!QFileInfo::exists(path))
        clearLog(path);
    if (!QFile::rename(part.fileName(), path))
        throw StorageError(Message::tr("Could not create %1. Choose a name that no file has.").arg(path));
}

Backup backUp(const Connection& file, const QDateTime& now) {
    const QDir folder = backupFolder(file.path());
    folder.mkpath(".");
    for (const QFileInfo& part : folder.entryInfoList({"*.part*"}, QDir::Files))
        if (part.lastModified().secsTo(QDateTime::currentDateTime()) > 600) // Left by a process that was killed.
            QFile::remove(part.filePath());

    Backup backup{.time = now, .identity = identityOf(file)};
    const auto path = [&] {
        return folder.filePath(backup.time.toUTC().toString(timeFormat) + "Z_" + backup.identity + ".crivo");
    };
    while (QFileInfo::exists(path()))
        backup.time = backup.time.addMSecs(1);
    backup.path = path();
    copyProject(file, backup.path);
    backup.position = positionOf(backup.path);
    return backup;
}

// The earliest backup in an interval stays the same as later ones are added. So a backup that is kept for a short
// interval is still there to represent a longer one.
std::vector<Backup> needlessBackups(const std::vector<Backup>& backups) {
    constexpr std::size_t fullest = 5;
    constexpr std::int64_t shortestStep = 16;
    constexpr std::int64_t stepsKept = 4;
    std::set<std::pair<std::int64_t, std::int64_t>> filled;
    std::vector<Backup> needless;
    for (std::size_t index = backups.size(); index-- > fullest;) {
        const std::int64_t changes = backups[index].position.key;
        const std::int64_t most = backups.front().position.key;
        bool kept = false;
        for (std::int64_t step = shortestStep; step <= most + shortestStep; step *= 2)
            if (most / step - changes / step < stepsKept)
                kept |= filled.emplace(step, changes / step).second;
        if (!kept)
            needless.push_back(backups[index]);
    }
    return needless;
}

} // namespace crivo::db
