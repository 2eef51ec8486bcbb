#include "core/project/safekeeping/erasure.h"

#include <QDir>

#include "core/project/cache.h"
#include "core/project/deep/embeddings.h"
#include "core/project/safekeeping/backups.h"
#include "core/project/votes.h"
#include "db/erasure.h"
#include "db/error.h"
#include "db/posts.h"
#include "db/project_file.h"

namespace crivo {
namespace {

db::Erase tombstoneFor(const Project& project, const Erasure& erasure) {
    std::set<std::string> ids;
    for (const std::string& id : erasure.posts) {
        if (!db::findPost(project.file(), id))
            throw Error(Message::tr("No post has the id “%1”.").arg(id));
        ids.insert(id);
    }
    std::string digest;
    if (!erasure.author.empty()) {
        digest = db::authorDigest(erasure.author);
        const std::vector<std::string> theirs = db::postsBy(project.file(), digest);
        if (theirs.empty())
            throw Error(Message::tr("No post has the author “%1”. Spell the name as the Posts page shows it.")
                            .arg(erasure.author));
        ids.insert(theirs.begin(), theirs.end());
    }
    if (ids.empty())
        throw Error(Message::tr("Name a post or an author to erase."));
    return {{ids.begin(), ids.end()}, digest};
}

ErasureReach reachOf(const Project& project, const db::Erase& tombstone) {
    ErasureReach reach{.posts = std::ssize(tombstone.posts)};
    for (const std::string& id : tombstone.posts) {
        const Ballot ballot = readVotes(project, db::findPost(project.file(), id).value());
        reach.labelled += std::ranges::all_of(ballot.votes, &std::vector<Vote>::empty) ? 0 : 1;
    }
    return reach;
}

/// Its presence says that so many tombstones have been seen to. If the cache is deleted, the work is only done again.
QString receipt(const Project& project, std::size_t tombstones) {
    return cacheFolder(project) +
           QString("/erased-%1-%2").arg(db::identityOf(project.file()), QString::number(tombstones));
}

void eraseFromBackup(const Backup& backup, const std::vector<db::Change>& tombstones) {
    try {
        db::Connection file = db::openProjectFile(backup.path, db::Access::Write);
        QDir(backup.path + ".backups").removeRecursively(); // Opening one of an older format has copied it.
        db::Transaction transaction(file, db::Access::Write);
        std::set<std::string> known;
        for (const db::Change& change : db::changesOfKind(file, db::Erase::kind))
            known.insert(db::encode(change.act));
        db::ChangeLog log(file);
        for (const db::Change& tombstone : tombstones)
            if (!known.contains(db::encode(tombstone.act)))
                log.append(tombstone.author, tombstone.act);
        transaction.commit();
        db::compact(file);
    } catch (const db::Damaged&) {
        QFile::remove(backup.path); // It cannot be restored, and may still hold the text.
    }
}

} // namespace

ErasureReach reachOf(const Project& project, const Erasure& erasure) {
    return reachOf(project, tombstoneFor(project, erasure));
}

ErasureReach erase(Project& project, MemberId lead, const Erasure& erasure) {
    ErasureReach reach;
    project.write([&] {
        project.requireLead(lead);
        const db::Erase tombstone = tombstoneFor(project, erasure);
        reach = reachOf(project, tombstone);
        project.record(lead, tombstone);
    });
    finishErasures(project);
    return reach;
}

bool hasUnfinishedErasures(const Project& project) {
    const std::size_t tombstones = db::changesOfKind(project.file(), db::Erase::kind).size();
    return tombstones > 0 && !project.file().isReadOnly() && !QFileInfo::exists(receipt(project, tombstones));
}

void finishErasures(const Project& project) {
    const std::vector<db::Change> tombstones = db::changesOfKind(project.file(), db::Erase::kind);
    try {
        QDir(cacheFolder(project)).removeRecursively();
        forgetVanishedEmbeddings(project);
        for (const Backup& backup : backupsOf(project))
            eraseFromBackup(backup, tombstones);
        if (!db::compact(db::openProjectFile(project.path(), db::Access::Write)))
            throw Error(Message::tr("Another program is reading the project."));
        QDir(cacheFolder(project)).removeRecursively(); // A reader that had the posts may have added to it meanwhile.
    } catch (const std::exception& failure) {
        throw Error(
            Message::tr("The posts are erased from the project, but traces of them remain until Crivo next opens it "
                        "and can finish the work. %1")
                .arg(QString::fromUtf8(failure.what())));
    }
    QFile done(receipt(project, tombstones.size()));
    std::ignore = done.open(QIODevice::WriteOnly);
}

} // namespace crivo
