#pragma once

#include <QTemporaryFile>
#include <set>

#include "core/base/progress.h"
#include "core/project/project.h"
#include "core/sync/transport.h"

namespace crivo {

/// What a transport has that a project lacks, checked and set aside on disk. So the project is not locked while a slow
/// network is read, and takes in all of it or none.
///
/// A device's changes stop at the first that cannot be taken in: one that is damaged, one of a newer Crivo, or one
/// about a member whose joining has not arrived yet. They are fetched again at the next sync.
class Inbox {
public:
    /// `progress` hears of no share, since nobody knows the total yet. It is there to cancel.
    Inbox(Project& project, std::string id, sync::Transport& transport, sync::Report& report, const Progress& progress);

    /// Whether taking it in could keep the project locked for more than a moment.
    bool isHeavy() const;

    /// Returns the number of changes that were new.
    std::int64_t takeIn(const Progress& progress);

private:
    bool accept(const sync::Change& change, sync::Report& report);
    void notePeople(const sync::Change& change, const db::Act& act);
    void holdBackStrangers(sync::Report& report);

    Project& project_;
    std::string id_;
    QTemporaryFile spool_;
    sync::VersionVector held_;
    sync::VersionVector reached_;
    std::set<MemberId> known_;
    std::multimap<MemberId, db::ChangeId> joinings_;
    std::map<std::pair<std::int64_t, MemberId>, std::int64_t> firstMentions_; ///< Of strangers, by device.
    std::int64_t records_ = 0;
    bool touchesAll_ = false;
};

} // namespace crivo
