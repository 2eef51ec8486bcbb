#include "core/project/custody.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSettings>
#include <QUuid>

#include "core/base/hash.h"
#include "db/copy.h"
#include "db/file_id.h"
#include "db/project_file.h"
#include "db/settings.h"
#include "db/sqlite.h"

namespace crivo {
namespace {

std::string randomId() {
    return QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

/// An id for this user on this computer.
std::string userId() {
    QSettings settings("crivo", "crivo");
    if (!settings.contains("user-id"))
        settings.setValue("user-id", QString::fromStdString(randomId()));
    return settings.value("user-id").toString().toStdString();
}

/// The file system's id for a file. It stays the same after a rename, and differs in a copy. Empty if there is no file.
std::string diskIdOf(const QString& path) {
    const std::uint64_t inode = db::fileIdOf(path).inode;
    return inode == 0 ? "" : fmt::format("{}-{}", inode, QFileInfo(path).birthTime().toMSecsSinceEpoch());
}

QString pathOf(const db::Connection& file) {
    return QFileInfo(file.path()).canonicalFilePath();
}

/// What the user's settings say about one marked file.
class Entry {
public:
    explicit Entry(const db::Connection& file) : Entry(file, pathOf(file)) {}

    /// A file without a mark is identified by its path, as all files were in Crivo 0.1.0.
    Entry(const db::Connection& file, const QString& path) : file_(file), mark_(db::readFileMark(file)) {
        const std::string project = db::readSetting<std::string>(file, "project").value_or("");
        const std::string name = mark_ ? mark_->id : path.toStdString();
        key_ = QString::number(stableHash(name + '\n' + project), 16);
    }

    const std::optional<db::FileMark>& mark() const { return mark_; }

    bool isMarkUpToDate() const { return mark_ && mark_->diskId == diskIdOf(file_.path()); }

    /// Whether this is the file that the entry is about, or has taken its place. A move to another disk makes a new
    /// file, which differs from a copy only in that the old one is gone.
    bool describesFile() const {
        if (!mark_ || isMarkUpToDate())
            return true;
        const QStringList seen = settings_.value("last-seen/" + key_).toStringList();
        return seen.size() == 2 && (seen[0] == pathOf(file_) || diskIdOf(seen[0]) != seen[1].toStdString());
    }

    QString place() const { return settings_.value("sharing/" + key_).toString(); }

    void setPlace(const QString& place) {
        if (place.isEmpty())
            settings_.remove("sharing/" + key_);
        else if (place != this->place())
            settings_.setValue("sharing/" + key_, place);
    }

    std::optional<db::MemberId> member() const {
        const QVariant id = settings_.value("member/" + key_);
        return id.isValid() ? std::optional(db::MemberId{id.toLongLong()}) : std::nullopt;
    }

    void setMember(db::MemberId member) {
        if (member != this->member())
            settings_.setValue("member/" + key_, static_cast<qlonglong>(member));
    }

    void noteWhereFileIs() {
        const QStringList seen{pathOf(file_), QString::fromStdString(diskIdOf(file_.path()))};
        if (!seen[0].isEmpty() && db::readCopy(file_) && settings_.value("last-seen/" + key_).toStringList() != seen)
            settings_.setValue("last-seen/" + key_, seen);
    }

private:
    const db::Connection& file_;
    std::optional<db::FileMark> mark_;
    QSettings settings_{"crivo", "crivo"};
    QString key_;
};

void markAsNew(db::Connection& file, const QString& place, std::optional<db::MemberId> member) {
    db::writeFileMark(file, {randomId(), userId(), diskIdOf(file.path())});
    Entry entry(file);
    entry.setPlace(place);
    if (member)
        entry.setMember(*member);
}

} // namespace

bool isUnclaimedCopy(const db::Connection& file) {
    const Entry entry(file);
    return !entry.describesFile() && (entry.mark()->user != userId() || db::readCopy(file));
}

bool hasCustody(const db::Connection& file) {
    return Entry(file).isMarkUpToDate();
}

void takeCustody(db::Connection& file) {
    const Entry entry(file);
    if (!entry.mark())
        markAsNew(file, entry.place(), entry.member());
    else if (!entry.describesFile())
        markAsNew(file, {}, entry.member());
    else if (!entry.isMarkUpToDate())
        db::writeFileMark(file, {entry.mark()->id, userId(), diskIdOf(file.path())});
    Entry(file).noteWhereFileIs();
}

void inheritCustody(const QString& original, const QString& restored) {
    db::Connection file = db::openProjectFile(restored, db::Access::Write);
    const QFileInfo old(original);
    const Entry entry(file, old.exists() ? old.canonicalFilePath() : old.absoluteFilePath());
    if (entry.mark() && entry.mark()->user != userId())
        return;
    db::Transaction transaction(file, db::Access::Write);
    markAsNew(file, entry.place(), entry.member());
    Entry(file).noteWhereFileIs();
    transaction.commit();
}

QString rememberedPlace(const db::Connection& file) {
    Entry entry(file);
    if (entry.isMarkUpToDate())
        entry.noteWhereFileIs();
    return entry.describesFile() ? entry.place() : QString();
}

void rememberPlace(const db::Connection& file, const QString& place) {
    if (Entry entry(file); entry.describesFile())
        entry.setPlace(place);
}

std::optional<db::MemberId> rememberedMember(const db::Connection& file) {
    return Entry(file).member();
}

void rememberMember(const db::Connection& file, db::MemberId member) {
    if (!isUnclaimedCopy(file))
        Entry(file).setMember(member);
}

} // namespace crivo
