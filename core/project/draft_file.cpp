#include "core/project/draft_file.h"

#include <QDir>
#include <QMutex>

#include "core/base/error.h"

namespace crivo {
namespace {

constexpr QLatin1StringView draftSuffix{".crivo-draft"};
constexpr QLatin1StringView lockSuffix{".lock"};

QMutex draftsMutex;
QStringList drafts;

void removeDraft(const QString& path) {
    for (const char* suffix : {"-journal", "-wal", "-shm", ""})
        QFile::remove(path + suffix);
}

/// Takes the lock. Fails only while the program that holds it is running.
bool take(QLockFile& lock) {
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

void refuseExisting(const QString& target) {
    if (const QFileInfo file(target); file.exists() || file.isSymLink())
        throw Error(Message::tr("%1 already exists. Choose another name.").arg(target));
}

} // namespace

DraftFile::DraftFile(const QString& target)
    : target_(target),
      path_(QFileInfo(target).absoluteDir().filePath('.' + QFileInfo(target).fileName() + draftSuffix)),
      lock_(path_ + lockSuffix) {
    refuseExisting(target);
    removeAbandoned(QFileInfo(path_).dir());
    if (!take(lock_) && lock_.error() == QLockFile::LockFailedError)
        throw Error(Message::tr("Another Crivo is making %1. Wait for it, or choose another name.").arg(target));
    if (QFile file(path_); !file.open(QIODevice::NewOnly))
        throw Error(Message::tr("Could not create %1: %2.").arg(target, file.errorString()));
    const QMutexLocker lock(&draftsMutex);
    drafts << path_;
}

DraftFile::~DraftFile() {
    const QMutexLocker lock(&draftsMutex);
    drafts.removeOne(path_);
    removeDraft(path_);
}

void DraftFile::publish() {
    if (QFile file(path_); !file.rename(target_)) {
        refuseExisting(target_);
        throw Error(Message::tr("Could not create %1: %2.").arg(target_, file.errorString()));
    }
}

void DraftFile::removeAbandoned(const QDir& folder) {
    for (const QString& name : folder.entryList({".*" + draftSuffix}, QDir::Files | QDir::Hidden))
        if (QLockFile lock(folder.filePath(name + lockSuffix)); take(lock))
            removeDraft(folder.filePath(name));
}

void DraftFile::removeAll() {
    const QMutexLocker lock(&draftsMutex);
    for (const QString& path : std::as_const(drafts)) {
        removeDraft(path);
        QFile::remove(path + lockSuffix);
    }
}

} // namespace crivo
