#pragma once

#include <QTemporaryFile>
#include <set>

#include "core/base/progress.h"
#include "core/project/project.h"
#include "core/sync/transport.h"

namespace crivo {

/// The changes that a transport has and a project lacks, validated and staged on disk. So the project is not locked
/// while a slow network is read, and applies all of them or none.
///
/// A device's changes stop at the first that cannot be applied: one that is damaged, comes from a newer Crivo, or
/// refers to a member whose enrolment has not arrived yet. The rest are fetched again at the next sync.
class Inbox {
public:
    /// Fetches the changes. `progress` is used only to cancel, since the total is not known yet.
    Inbox(Project& project, std::string id, sync::Transport& transport, sync::Report& report, const Progress& progress);

    /// Whether applying the changes could keep the project locked for more than a moment.
    bool isHeavy() const;

    /// Applies the changes to the project. Returns how many were new.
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
    std::map<std::pair<std::int64_t, MemberId>, std::int64_t> firstMentions_; ///< Of unknown members, by device.
    std::int64_t records_ = 0;
    bool touchesAll_ = false;
};

} // namespace crivo
