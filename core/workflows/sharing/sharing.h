#pragma once

#include <QDateTime>

#include "core/base/progress.h"
#include "core/sync/transport.h"
#include "core/workflows/sharing/address.h"
#include "core/workflows/sharing/ownership.h"

namespace crivo {

struct SyncOptions {
    /// Refuses a place that does not have the project yet. An empty folder may be a drive that is not connected.
    bool mustExist = false;
    bool receiveOnly = false;
    /// Receives nothing if that would keep someone who is labelling waiting, and does not remember the place.
    bool inBackground = false;
    /// Makes the copy this person's. On a server it is always the account's.
    Claim owner;
    /// Lets a copy that is part of a team go on in a folder that does not have the project yet.
    bool newPlace = false;
};

struct SyncReport : sync::Report {
    bool putOff = false; ///< There was too much to receive in the background.
    db::ChangeKey sentUpTo{};
    QString placeNews; ///< Says so if the place is new, or is not the one that the copy used before.

    /// Whether nothing has been done in the project since.
    bool covers(const Project& project) const;

    /// What travelled, in a sentence or two.
    QString summary() const;
};

/// The place cannot be reached now, and may be later.
class Offline : public Error {
public:
    using Error::Error;
};

/// The copy is part of a team, and the folder does not have the project. Most likely the path is mistyped.
class EmptyPlace : public Error {
public:
    using Error::Error;
};

/// Takes in what the place has and the project lacks, in one transaction, and then the other way round. If it is cut
/// off at any point, nothing is lost or half done, and the next sync makes up for it. A folder or a server is
/// remembered. Throws Offline, EmptyPlace, NameTaken or db::Untrusted where a caller can offer a way on.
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
    std::optional<QDateTime> lastLabel; ///< Of those that have reached this copy, by their own clock.
};
std::vector<Colleague> colleagues(const Project& project);

} // namespace crivo
