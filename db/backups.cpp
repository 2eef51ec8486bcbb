#include "db/backups.h"

#include <QDir>
#include <QTemporaryFile>
#include <set>

#include "db/error.h"
#include "db/settings.h"

namespace crivo::db {
namespace {

const QString timeFormat = "yyyy-MM-dd'T'HH-mm-ss-zzz";

QDir folderOf(const QString& project) {
    const QFileInfo file(project);
    return {(file.exists() ? file.canonicalFilePath() : file.absoluteFilePath()) + ".backups"};
}

} // namespace

QString identityOf(const Connection& file) {
    return QString::fromStdString(readSetting<std::string>(file, "project").value_or("")).left(16);
}

std::vector<Backup> findBackups(const QString& project) {
    std::vector<Backup> backups;
    for (const QFileInfo& file :
         folderOf(project).entryInfoList({"*Z_*.crivo"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QDateTime time = QDateTime::fromString(file.baseName().section('_', 0, 0), timeFormat + 't');
        if (time.isValid())
            backups.push_back({file.filePath(), time, file.baseName().section('_', 1)});
    }
    return backups;
}

void checkIntegrity(const Connection& file) {
    if (file.value<std::string>("PRAGMA quick_check(1)") != "ok")
        throw Damaged(Error::tr("%1 is damaged.").arg(QDir::toNativeSeparators(file.path())));
}

// SQLite syncs the output of VACUUM INTO as it would the source.
void copyProject(const Connection& file, const QString& path) {
    checkIntegrity(file);
    QTemporaryFile part(path + ".XXXXXX.part");
    if (!part.open())
        throw Error(Error::tr("Could not create %1: %2.").arg(path, part.errorString()));
    file.query("VACUUM INTO ?", part.fileName().toStdString()).next();
    checkIntegrity(Connection(part.fileName(), Access::Read));
    part.setPermissions(QFile::permissions(file.path()) | QFile::WriteOwner);
    if (!QFile::rename(part.fileName(), path))
        throw Error(Error::tr("Could not create %1. Choose a name that no file has.").arg(path));
}

Backup backUp(const Connection& file, const QDateTime& now) {
    const QDir folder = folderOf(file.path());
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
    return backup;
}

// The earliest of a period stays the same as later ones come, so a backup that is kept for a short period is still
// there to stand for a longer one.
std::vector<Backup> outlived(const std::vector<Backup>& backups, const QDateTime& now) {
    constexpr std::size_t latest = 5;
    constexpr std::int64_t hour = 3600;
    constexpr std::int64_t day = 24 * hour;
    constexpr std::array<std::pair<std::int64_t, std::int64_t>, 4> periods{
        {{hour, 24}, {day, 14}, {7 * day, 8}, {28 * day, 13}}};

    std::set<std::pair<std::int64_t, std::int64_t>> filled;
    std::vector<Backup> needless;
    for (std::size_t index = backups.size(); index-- > latest;) {
        bool kept = false;
        for (const auto& [length, count] : periods)
            if (backups[index].time.secsTo(now) < length * count)
                kept |= filled.emplace(length, backups[index].time.toSecsSinceEpoch() / length).second;
        if (!kept)
            needless.push_back(backups[index]);
    }
    return needless;
}

bool compact(const Connection& file) {
    file.script("VACUUM");
    return file.value<int>("PRAGMA wal_checkpoint(TRUNCATE)") == 0;
}

} // namespace crivo::db
