#include "core/workflows/sharing/ownership.h"

#include <algorithm>

#include "core/project/custody.h"
#include "core/project/members.h"
#include "db/change_log.h"
#include "db/copy.h"

namespace crivo {
namespace {

bool hasCopy(const Project& project, MemberId member) {
    return std::ranges::binary_search(db::copyHolders(project.file()), member);
}

} // namespace

void checkClaim(const Project& project, const Claim& claim) {
    const Member* const known = project.roster().find(claim.name);
    if (!known || claim.samePerson)
        return;
    if (known->lead)
        throw NameTaken(
            Message::tr("“%1” is already a lead of this project. If you are someone else, choose another name.")
                .arg(known->name));
    if (hasCopy(project, known->id))
        throw NameTaken(Message::tr("“%1” already has a copy of this project. If you are someone else, choose another "
                                    "name, or you would replace each other's labels.")
                            .arg(known->name));
}

void claimCopy(Project& project, const Claim& claim) {
    project.write([&] {
        const Member* const known = project.roster().find(claim.name);
        if (known && known->id == project.owner().id) {
            assignCopy(project, known->id, db::readCopy(project.file()).value_or(db::Copy{}).personal);
            return;
        }
        checkClaim(project, claim);
        const Member owner = known ? *known : Member{project.roster().idFor(claim.name), checkedName(claim.name)};
        if (!known) {
            // People add themselves. The copy is not theirs yet, so Project::record() would refuse this.
            project.absorb([&](db::Connection&, db::ChangeLog& log) {
                log.append(owner.id, db::Enrol{owner, db::Enrol::Scope::New});
            });
        }
        assignCopy(project, owner.id, false);
    });
    rememberMember(project.file(), project.owner().id);
}

void assignCopy(Project& project, MemberId owner, bool onServer) {
    const db::Copy copy{owner, onServer};
    if (db::readCopy(project.file()) != copy || !hasCustody(project.file()))
        project.recordCopy(copy);
}

void announceCopy(Project& project) {
    if (const Member owner = project.owner(); !hasCopy(project, owner.id))
        project.record(owner.id, db::Enrol{owner, db::Enrol::Scope::Copy});
}

std::vector<MemberId> joinedTwice(const Project& project) {
    std::set<MemberId> once;
    std::vector<MemberId> twice;
    for (const db::Change& change : db::changesOfKind(project.file(), db::Enrol::kind)) {
        const auto& act = std::get<db::Enrol>(change.act);
        if (act.scope == db::Enrol::Scope::Copy && !once.insert(act.member.id).second)
            twice.push_back(act.member.id);
    }
    std::ranges::sort(twice);
    return twice;
}

} // namespace crivo
