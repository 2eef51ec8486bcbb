#pragma once

#include <QDateTime>

#include "core/base/progress.h"
#include "core/sync/transport.h"
#include "core/workflows/sharing/address.h"
#include "core/workflows/sharing/ownership.h"

namespace crivo {

struct SyncOptions {
    /// Refuses an address that does not have the project yet. An empty folder may be a drive that is not connected.
    bool mustExist = false;
    bool receiveOnly = false;
    /// Receives nothing if that would block someone who is labelling, and does not remember the address.
    bool inBackground = false;
    /// Who owns the copy. With a server, the owner is always the member who logs in.
    Claim owner;
    /// Allows a copy that is already shared to sync with a folder that does not have the project yet.
    bool newPlace = false;
};

struct SyncReport : sync::Report {
    bool putOff = false; ///< There was too much to receive in the background.
    db::ChangeKey sentUpTo{};
    QString placeNews; ///< A message if the address is new, or differs from the one that the copy used before.

    /// Whether the project is unchanged since this sync.
    bool covers(const Project& project) const;

    /// What was sent and received, in a sentence or two.
    QString summary() const;
};

/// The team's folder or server cannot be reached now. A later try may work.
class Offline : public Error {
public:
    using Error::Error;
};

/// The copy is part of a team, and the folder does not have the project. Most likely the path is mistyped.
class EmptyPlace : public Error {
public:
    using Error::Error;
};

/// Receives the changes that the project lacks, in one transaction, and then sends those that the team lacks. If the
/// sync is interrupted, nothing is lost or half done, and the next sync completes it. The address of a folder or a
/// server is remembered. Throws Offline, EmptyPlace, NameTaken or db::Untrusted, for which a caller can offer a remedy.
SyncReport syncProject(Project& project, const TeamAddress& address, const SyncOptions& options = {},
                       const Progress& progress = unwatched);

/// Makes a member's own copy, and adds them to the project if they are new. A server knows who they are, so there the
/// name may be empty. If it is interrupted, there is either no file at `path` or a whole one, and the same call
/// finishes the job.
std::unique_ptr<Project> joinTeam(const TeamAddress& address, const QString& path, const Claim& claim,
                                  SyncReport& report, const Progress& progress = unwatched);

/// Forgets the address. An annotator's copy stays theirs.
void stopSharing(Project& project);

/// A member who works on a copy of their own.
struct Colleague {
    Member member;
    std::optional<QDateTime> lastLabel; ///< Their latest label in this copy, timed by their own clock.
};
std::vector<Colleague> colleagues(const Project& project);

} // namespace crivo
