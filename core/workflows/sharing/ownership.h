#pragma once

#include "core/base/error.h"
#include "core/project/project.h"

namespace crivo {

/// The name belongs to a lead, or to a member who has a copy. Ask whether it is the same person, and try again if so.
class NameTaken : public Error {
public:
    using Error::Error;
};

/// Who someone says they are.
struct Claim {
    std::string name;
    bool samePerson = false; ///< They confirm that they are the lead, or the member with a copy, who has this name.
};

/// Throws NameTaken if the claim is to a lead's name or that of a member with a copy, and is not confirmed.
void checkClaim(const Project& project, const Claim& claim);

/// Makes the project file this person's copy, and adds them as an annotator if they are new. Naming its present owner
/// needs no confirmation.
void claimCopy(Project& project, const Claim& claim);

/// Like claimCopy(), for an existing member and without checks. `onServer` says that the copy syncs with a server.
void assignCopy(Project& project, MemberId owner, bool onServer);

/// Records, once, that the owner works on a copy of their own.
void announceCopy(Project& project);

/// The members who announced more than one copy, each unaware of the other. They may be two people of one name.
std::vector<MemberId> joinedTwice(const Project& project);

} // namespace crivo
