#include <QCryptographicHash>
#include <QLockFile>
#include <QSaveFile>
#include <QTemporaryDir>
#include <QtEndian>
#include <algorithm>

#include "core/hub/cache.h"
#include "core/hub/client.h"

namespace crivo::hub {
namespace {

namespace fs = std::filesystem;

Error unwritable(const QString& file) {
    return Error(Message::tr("Cannot write %1. Check the free space, or set HF_HOME to another folder.").arg(file));
}

/// Makes the folder that a file is to go in.
QString withFolder(const QString& file) {
    QFileInfo(file).dir().mkpath(".");
    return file;
}

void save(const QString& path, const QByteArray& bytes) {
    QSaveFile file(withFolder(path));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.commit())
        throw unwritable(path);
}

bool isIntact(const QString& path, const RemoteFile& file) {
    const bool large = file.checksum.size() == 64;
    QCryptographicHash hash(large ? QCryptographicHash::Sha256 : QCryptographicHash::Sha1);
    if (!large)
        hash.addData("blob " + QByteArray::number(file.size) + '\0');
    QFile in(path);
    return in.open(QIODevice::ReadOnly) && hash.addData(&in) && hash.result().toHex() == file.checksum;
}

void linkTo(const QString& file, const QString& name) {
    if (file == name)
        return;
    const fs::path target = QFileInfo(file).filesystemFilePath();
    const fs::path place = QFileInfo(withFolder(name)).filesystemFilePath();
    std::error_code problem;
    fs::remove(place, problem);
    fs::create_symlink(target.lexically_relative(place.parent_path()), place, problem);
    // Some file systems have no links.
    if (problem && !QFile::copy(file, name))
        throw unwritable(name);
}

/// The start of a safetensors file, up to its first number. Empty if less than that has arrived.
QByteArray headerOf(const QString& path) {
    constexpr qint64 prefix = sizeof(std::uint64_t);
    constexpr std::uint64_t longest = 100'000'000; // The format's own limit.
    QFile in(path);
    if (!in.open(QIODevice::ReadOnly) || in.size() < prefix)
        return {};
    const auto length = qFromLittleEndian<std::uint64_t>(in.peek(prefix).constData());
    const qint64 size = prefix + (length > longest ? 0 : qint64(length));
    return in.size() < size ? QByteArray() : in.read(size);
}

class Download {
public:
    Download(const Plan& plan, const Settings& settings, const Progress& progress)
        : plan_(plan), cache_(plan, settings), progress_(progress), client_(settings, [this] { report(0); }) {
        for (const RemoteFile& file : plan.files)
            total_ += double(file.size);
    }

    fs::path run(const Checks& checks) {
        QLockFile lock(withFolder(cache_.lock()));
        lock.setStaleLockTime(0);
        while (!lock.tryLock(100)) {
            if (lock.error() != QLockFile::LockFailedError)
                throw unwritable(cache_.lock());
            report(0);
        }

        const QDir snapshot(cache_.snapshot(plan_.commit));
        for (const RemoteFile& file : plan_.files) {
            if (!cache_.find(plan_.commit, file)) {
                if (file.path == weightsFile && checks.settings)
                    checks.settings(snapshot.filesystemAbsolutePath());
                if (file.path == weightsFile && checks.network)
                    tryOut(file, checks.network);
                fetch(file, [] { return false; });
                verify(file);
            }
            linkTo(cache_.find(plan_.commit, file).value(), snapshot.filePath(file.path));
            done_ += file.size;
        }
        for (const QString& path : plan_.absent)
            save(cache_.absence(plan_.commit, path), {});
        if (plan_.revision != plan_.commit)
            save(cache_.reference(plan_.revision, plan_.converted), plan_.commit.toLatin1());
        progress_(1);
        return snapshot.filesystemAbsolutePath();
    }

private:
    void report(std::int64_t arrived) {
        share_ = std::max(share_, double(done_ + arrived) / total_);
        progress_(share_);
    }

    /// Adds to the partial file until it is whole, or has `enough`.
    void fetch(const RemoteFile& file, const std::function<bool()>& enough) {
        QFile out(withFolder(cache_.partial(file)));
        if (!out.open(QIODevice::Append | QIODevice::Unbuffered))
            throw unwritable(out.fileName());
        bool begun = false;
        const auto keep = [&](int status, const QByteArray& bytes) {
            if (status == 200 && !std::exchange(begun, true))
                out.resize(0);
            if (const QByteArray wanted = bytes.left(file.size - out.size()); out.write(wanted) != wanted.size())
                throw unwritable(out.fileName());
            report(out.size());
            return !enough();
        };
        // A connection that breaks is tried again for as long as each try brings more.
        for (std::int64_t furthest = out.size(); out.size() < file.size && !enough(); furthest = out.size()) {
            begun = false;
            const Response response = client_.get(addressOf(plan_, file.path), out.size(), keep);
            if (out.size() <= furthest)
                throw client_.refusal(response, plan_);
        }
    }

    void verify(const RemoteFile& file) const {
        QFile partial(cache_.partial(file));
        if (!isIntact(partial.fileName(), file)) {
            partial.remove();
            throw Error(Message::tr("The file %1 of %2 arrived with the wrong checksum, and was discarded. Try again.")
                            .arg(file.path, plan_.repository));
        }
        if (!partial.rename(cache_.blob(file)))
            throw unwritable(cache_.blob(file));
    }

    /// The numbers after the header are a hole in a sparse file, which takes no room.
    void tryOut(const RemoteFile& weights, const Checks::Check& check) {
        const QString partial = cache_.partial(weights);
        fetch(weights, [&] { return !headerOf(partial).isEmpty(); });
        const QTemporaryDir folder(cache_.inside("trial-XXXXXX"));
        if (!folder.isValid())
            throw unwritable(cache_.inside({}));
        for (const RemoteFile& file : plan_.files)
            if (const auto found = cache_.find(plan_.commit, file))
                linkTo(*found, folder.filePath(file.path));
        save(folder.filePath(weightsFile), headerOf(partial));
        if (!QFile::resize(folder.filePath(weightsFile), weights.size))
            throw unwritable(folder.filePath(weightsFile));
        try {
            check(QDir(folder.path()).filesystemAbsolutePath());
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& failure) {
            QFile::remove(partial); // It has no checksum yet, so it may be the transfer that is at fault.
            throw Error(messageOf(failure).replace(folder.path(), plan_.repository));
        }
    }

    const Plan& plan_;
    Cache cache_;
    const Progress& progress_;
    Client client_;
    double total_ = 0;
    double share_ = 0;
    std::int64_t done_ = 0;
};

} // namespace

fs::path download(const Plan& plan, const Settings& settings, const Progress& progress, const Checks& checks) {
    return Download(plan, settings, progress).run(checks);
}

void dropDamaged(const Plan& plan, const Settings& settings) {
    const Cache cache(plan, settings);
    for (const RemoteFile& file : plan.files) {
        if (!isIntact(cache.find(plan.commit, file).value_or(cache.blob(file)), file)) {
            QFile::remove(cache.blob(file));
            QFile::remove(cache.snapshot(plan.commit) + '/' + file.path);
        }
    }
}

} // namespace crivo::hub
