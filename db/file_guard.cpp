#include "db/file_guard.h"

#include <QDir>
#include <QRegularExpression>
#include <mutex>
#include <set>
#include <shared_mutex>

#include "db/descriptor.h"
#include "db/file_id.h"
#include "db/log_position.h"
#include "db/storage_error.h"
#include "db/write_ahead_log.h"

namespace crivo::db {
namespace {

using namespace std::chrono_literals;

class FileGuard;

struct Guards {
    std::shared_mutex ending; ///< Locked shared during writes, and exclusively when the process exits.
    std::mutex listing;
    std::set<const FileGuard*> all;
};

/// Never destroyed, since it is needed while the process ends.
Guards& guards() {
    static auto* const instance = new Guards;
    return *instance;
}

class FileGuard : public Guard {
public:
    FileGuard(const Connection& file, std::shared_ptr<void> claim)
        : claim_(std::move(claim)),
          path_(QFileInfo(file.path()).canonicalFilePath()),
          descriptor_(path_, O_RDONLY),
          opened_(fileIdOf(path_)),
          index_(fileIdOf(path_ + "-shm")),
          position_(lastPosition(file)) {
        const std::scoped_lock lock(guards().listing);
        guards().all.insert(this);
    }

    ~FileGuard() override {
        const std::scoped_lock lock(guards().listing);
        guards().all.erase(this);
    }

    void check(const Connection& file) override {
        checkPath(file);
        const QDateTime modified = QFileInfo(path_).lastModified(QTimeZone::UTC);
        if (std::exchange(modified_, modified) != modified)
            overwritten_ = overwritten_ || !stillHoldsOurChanges(file);
        if (overwritten_)
            throw Displaced(Message::tr("Another file was copied over %1 while it was open. Open it again.")
                                .arg(shown(file.path())),
                            Displaced::How::Overwritten);
        position_ = lastPosition(file);
    }

    void commit(const Connection& file) override {
        checkPath(file);
        const LogPosition reached = lastPosition(file);
        const std::shared_lock lock(guards().ending);
        file.query("COMMIT").next();
        position_ = reached;
    }

    // SQLite checkpoints only when the last connection closes, and never for a file that has moved.
    void beforeClosing(const Connection& file) noexcept override {
        const std::shared_lock lock(guards().ending);
        try {
            const bool moved = !isInPlace();
            if (!overwritten_ && checkpoint(file, moved ? 5s : 0s) && moved && fileIdOf(path_ + "-shm") == index_) {
                QFile::remove(path_ + "-wal");
                QFile::remove(path_ + "-shm");
            }
        } catch (const std::exception& failure) {
            qWarning("%s", failure.what()); // The commits stay in the log, where the next opening finds them.
        }
    }

    void checkpointFromOutside() const {
        if (isInPlace() && QFileInfo(path_ + "-wal").size() > 0)
            checkpoint(Connection(path_, Access::Write), 1s);
    }

private:
    static QString shown(const QString& path) { return QDir::toNativeSeparators(path); }

    bool isInPlace() const { return fileIdOf(path_) == opened_; }

    /// The file's current path. Empty if the file is gone or in the trash. Some programs rename by making a link and
    /// removing the old name, and then the system no longer knows the descriptor's name.
    QString pathNow() const {
        static const QRegularExpression trash(R"(/(Trash/files|\.Trash[^/]*)/)");
        QFileInfoList candidates = QFileInfo(path_).dir().entryInfoList(QDir::Files);
        candidates.prepend(QFileInfo(QFile::symLinkTarget(QString("/proc/self/fd/%1").arg(descriptor_.number()))));
        for (const QFileInfo& candidate : std::as_const(candidates))
            if (fileIdOf(candidate.filePath()) == opened_ && !candidate.filePath().contains(trash))
                return candidate.filePath();
        return {};
    }

    void checkPath(const Connection& file) const {
        if (isInPlace())
            return;
        if (const QString now = pathNow(); !now.isEmpty())
            throw Displaced(
                Message::tr("%1 was moved to %2 while it was open. Open it there.").arg(shown(file.path()), shown(now)),
                Displaced::How::Moved, now);
        throw Displaced(Message::tr("%1 was deleted or replaced while it was open.").arg(shown(file.path())),
                        Displaced::How::Deleted);
    }

    /// SQLite does not expect the file to change under it, and would go on writing from its cached pages.
    bool stillHoldsOurChanges(const Connection& file) const {
        try {
            file.dropCache();
            return hasReached(file, position_);
        } catch (const Damaged&) {
            return false;
        }
    }

    std::shared_ptr<void> claim_;
    QString path_;
    Descriptor descriptor_;
    FileId opened_;
    FileId index_;
    LogPosition position_;
    QDateTime modified_;
    bool overwritten_ = false;
};

} // namespace

std::unique_ptr<Guard> guardFile(const Connection& file, std::shared_ptr<void> claim) {
    return std::make_unique<FileGuard>(file, std::move(claim));
}

void checkpointGuardedFiles(const std::function<void()>& end) {
    const std::scoped_lock locks(guards().ending, guards().listing);
    for (const FileGuard* guard : guards().all) {
        try {
            guard->checkpointFromOutside();
        } catch (const std::exception& failure) {
            qWarning("%s", failure.what());
        }
    }
    end();
}

} // namespace crivo::db
