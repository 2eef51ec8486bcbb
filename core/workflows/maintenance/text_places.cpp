#include "core/workflows/maintenance/text_places.h"

#include <QDir>
#include <QScopeGuard>

#include "core/project/cache.h"
#include "core/project/draft_file.h"
#include "core/project/known_files.h"
#include "core/sync/change_batch.h"
#include "core/workflows/active_learning/post_embeddings.h"
#include "core/workflows/maintenance/erasure.h"
#include "core/workflows/maintenance/project_files.h"
#include "core/workflows/sharing/address.h"
#include "core/workflows/sharing/conversions.h"
#include "db/change_log.h"
#include "db/project_file.h"
#include "db/scrub.h"
#include "db/storage_error.h"

namespace crivo {
namespace {

void remove(const Project& /*project*/, const QString& path) {
    const bool removed = QFileInfo(path).isDir() ? QDir(path).removeRecursively() : QFile::remove(path);
    if (!removed && QFileInfo::exists(path))
        throw Error(Message::tr("Could not delete %1.").arg(QDir::toNativeSeparators(path)));
}

void clearDraft(const Project& /*project*/, const QString& path) {
    DraftFile::removeAbandoned(QFileInfo(path).dir());
}

void scrubWhole(const db::Connection& file) {
    file.script("PRAGMA cache_size = -2000"); // Each page is read once, so a large cache only costs time.
    if (!db::scrub(file))
        throw Error(Message::tr("Another program is reading %1.").arg(QDir::toNativeSeparators(file.path())));
}

/// The tombstones go into the backup's change log, so that a project restored from it refuses the posts too.
void clearBackup(const Project& project, const QString& path) {
    // Opening a backup in an older format makes a backup of it, which must be removed.
    const auto dropCopy = qScopeGuard([&] { QDir(path + ".backups").removeRecursively(); });
    std::vector<std::pair<db::Change, std::string>> tombstones;
    for (db::Change& change : db::changesOfKind(project.file(), db::Erase::kind))
        tombstones.emplace_back(change, db::payload(project.file(), change.key));
    const db::Erase unnamed{db::erasedWithoutName(project.file())};
    try {
        db::Connection file = db::openProjectFile(path, db::Access::Write);
        db::Transaction transaction(file, db::Access::Write);
        std::set<std::string> known;
        for (const db::Change& change : db::changesOfKind(file, db::Erase::kind))
            known.insert(db::encode(change.act) + db::payload(file, change.key));
        db::ChangeLog log(file);
        for (const auto& [tombstone, payload] : tombstones)
            if (!known.contains(db::encode(tombstone.act) + payload))
                log.append(tombstone.author, tombstone.act, payload);
        if (!unnamed.posts.empty())
            db::applyErasure(file, unnamed);
        transaction.commit();
        scrubWhole(file);
    } catch (const db::Damaged&) { // It cannot be restored, and may still hold the text.
        for (const char* suffix : {"", "-wal", "-shm"})
            remove(project, path + suffix);
    }
}

/// One list, so that the project and its backups are scrubbed at the same time.
QStringList findProjectFiles(const Project& project) {
    return QStringList{project.path()} + findAllBackups(project);
}

void clearProjectFile(const Project& project, const QString& path) {
    if (path == project.path())
        scrubWhole(db::openProjectFile(path, db::Access::Write));
    else
        clearBackup(project, path);
}

/// Another copy that has finished the same erasures keeps the model weights and LLM replies that it has cached since.
QStringList findCaches(const Project& project) {
    const QString own = cacheFolder(project);
    const std::string state = db::erasureState(project.file());
    QStringList folders = cacheFoldersOfAllCopies(project);
    folders.removeIf(
        [&](const QString& folder) { return folder != own && !state.empty() && lastErasureOf(folder) == state; });
    return folders;
}

QStringList findOldCaches(const Project& project) {
    return oldCacheFolders({}).isEmpty() ? QStringList() : oldCacheFolders(findOtherProjects(project));
}

void clearEmbeddings(const Project& project, const QString& folder) {
    const std::set<std::uint64_t> keys = db::ErasedTexts::in(project.file()).embeddings;
    if (!keys.empty())
        ml::EmbeddingCache::forget(QDir(folder).filesystemPath(), {keys.begin(), keys.end()});
    forgetVanishedEmbeddings(project);
}

/// Removes the erased text and adds nothing, since the bundle may be someone else's to pass on.
void clearBundle(const Project& project, const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return;
    db::Tombstones tombstones(project.file());
    bool changed = false;
    const sync::Source sifted = [&](const sync::Sink& sink) {
        const auto change = [&](sync::Change each) {
            const std::string_view kept = tombstones.passPayload(each.kind, each.content, each.payload);
            changed |= std::exchange(each.payload, kept) != kept;
            sink.change(each);
        };
        const auto post = [&](const sync::Post& each) {
            const auto kept = tombstones.pass(converted(each));
            changed |= !kept || kept->title != each.title;
            if (kept)
                sink.post(converted(*kept));
        };
        sync::readBatch(file, {change, post});
        if (sync::projectOfBatch(file) != projectId(project))
            changed = false;
    };
    try {
        sifted({});
        if (changed)
            sync::saveBatch(path, projectId(project), sifted);
    } catch (const db::StorageError&) {
        throw;
    } catch (const Error&) {
        return; // The warning lists bundles that are damaged or on a read-only drive.
    }
}

/// What a sync that was killed leaves in a shared folder.
QStringList findUnfinishedSyncFiles(const Project& project) {
    QStringList paths;
    for (const QString& team : knownFiles(project, FileRole::Team)) {
        QFileInfoList folders = QDir(team).entryInfoList({'*' + projectFolderName(project)}, QDir::Dirs);
        if (team.endsWith(projectFolderName(project)))
            folders << QFileInfo(team);
        for (const QFileInfo& folder : folders)
            for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.changes.??????"}, QDir::Files))
                if (file.isWritable())
                    paths << file.filePath();
    }
    return paths;
}

bool canEraseIn(const QString& path) {
    try {
        return QFileInfo(path).isWritable() && Project(path, Project::Mode::Read).owner().lead;
    } catch (const std::exception&) {
        return false;
    }
}

template <bool Reachable>
QStringList findBorrowers(const Project& project) {
    QStringList paths = knownFiles(project, FileRole::Borrower);
    paths.removeIf([](const QString& path) { return canEraseIn(path) != Reachable; });
    return paths;
}

void clearBorrower(const Project& project, const QString& path) {
    Project borrower(path);
    eraseBorrowedFrom(project, borrower);
}

/// The change log has the names of all imported files, including those imported on another computer.
QStringList findImports(const Project& project) {
    QStringList paths = knownFiles(project, FileRole::Imported);
    QStringList names;
    for (const QString& path : paths)
        names << QFileInfo(path).fileName();
    for (const std::string& name : db::importedFileNames(project.file()))
        if (!names.contains(QString::fromStdString(name)))
            paths << QString::fromStdString(name);
    return paths;
}

QStringList findTeams(const Project& project) {
    QStringList places = knownFiles(project, FileRole::Team);
    if (const auto address = rememberedAddress(project); address && places.isEmpty())
        places << address->shown();
    return places;
}

template <FileRole Role>
QStringList findKnown(const Project& project) {
    return knownFiles(project, Role);
}

} // namespace

// A backup that was begun before the erasure must be stopped before the complete ones are listed. The caches come after
// the project file, because clearing that waits for its readers, who may still be writing to them.
std::span<const TextPlace> textPlaces() {
    static constexpr std::array table{
        TextPlace{"unfinished-backups", findUnfinishedFiles, remove, nullptr},
        TextPlace{"unfinished-joins", findDrafts, clearDraft, nullptr},
        // Posts, and what was written on them: notes, free answers, and the leads' reasons and replies.
        TextPlace{"project-and-backups", findProjectFiles, clearProjectFile, nullptr},
        // The search index, word lists, deep models' weights, lab results, and a language model's replies.
        TextPlace{"caches", findCaches, remove, nullptr},
        TextPlace{"old-caches", findOldCaches, remove, nullptr},
        TextPlace{"embeddings", [](const Project&) { return QStringList{QDir(embeddingFolder()).path()}; },
                  clearEmbeddings, nullptr},
        TextPlace{"borrowers", findBorrowers<true>, clearBorrower, nullptr},
        TextPlace{"unfinished-sync-files", findUnfinishedSyncFiles, remove, nullptr},
        TextPlace{"bundles", findKnown<FileRole::Bundle>, clearBundle,
                  [] {
                      return Message::tr(
                          "Copies of these bundles that were moved or sent, or that cannot be written. Ask for them "
                          "to be deleted.");
                  }},
        TextPlace{"team", findTeams, nullptr,
                  [] {
                      return Message::tr(
                          "The team's folder or server and each member's copy, until they sync. Sync now. The folder "
                          "or server may also keep backups or a version history.");
                  }},
        TextPlace{
            "copies", findOtherCopies, nullptr,
            [] { return Message::tr("Other copies of the project. Sync them, erase there too, or delete them."); }},
        TextPlace{"other-borrowers", findBorrowers<false>, nullptr,
                  [] {
                      return Message::tr(
                          "Projects that borrowed from this one, and have moved or are not yours to change. Erase "
                          "there too.");
                  }},
        TextPlace{"imports", findImports, nullptr,
                  [] { return Message::tr("The files that were imported or borrowed. Edit or delete them."); }},
        TextPlace{"exports", findKnown<FileRole::Exported>, nullptr,
                  [] { return Message::tr("The files that were exported. Export them again, or delete them."); }},
    };
    return table;
}

} // namespace crivo
