#pragma once

#include "core/base/error.h"
#include "core/workflows/invitations/invitations.h"

/// A crowd study is one link for many workers, from a platform such as Prolific. In the project, each worker is a
/// member with a random name. The platform's ids and the consents are in the InvitationStore alone.
namespace crivo {

struct CrowdStudy {
    std::string name;
    std::string consent;
    int quota = 50;       ///< The posts that each worker labels, checks included.
    int checks = 0;       ///< How many of those are hidden checks of attention.
    int places = 20;      ///< The most workers that may join.
    std::string code;     ///< Shown to a worker at the end.
    std::string redirect; ///< Where a worker goes at the end. May be empty if there is a code.
    bool closed = false;  ///< Nobody joins, and those at work are shown the end.

    /// A line on how far it has come.
    QString summary(std::size_t workers) const;

    bool operator==(const CrowdStudy&) const = default;
};

/// Oldest first.
std::vector<CrowdStudy> readStudies(const InvitationStore& store);
std::optional<CrowdStudy> findStudy(const InvitationStore& store, std::string_view name);
std::optional<CrowdStudy> studyOfLink(const InvitationStore& store, std::string_view token);

/// Adds a study, or changes the one of that name. Throws an Error that says what is missing.
void saveStudy(Project& project, InvitationStore& store, const CrowdStudy& study);

/// Returns a link with Prolific's placeholders. The study's earlier link stops admitting workers.
QString newStudyLink(InvitationStore& store, std::string_view name, const QString& pageUrl);

struct Applicant {
    std::string id;         ///< On the platform.
    std::string submission; ///< The platform's id for this piece of work. May be empty.
    /// Their own way in from now on. Their browser makes it, so it can ask again if the reply is lost.
    std::string token;
};

/// A worker cannot join. The message is for them.
class Unadmitted : public Error {
public:
    using Error::Error;
};

/// Throws Unadmitted if the id is malformed or has joined, or if the study is closed or full. An id is not a secret, so
/// it never leads back to the work that was done under it.
void requirePlace(const InvitationStore& store, const CrowdStudy& study, std::string_view id);

/// Records the worker's consent to the study's text, enrols them, and hides their checks in their queue. Does nothing
/// if they have joined with this token.
void admitWorker(Project& project, InvitationStore& store, const CrowdStudy& study, const Applicant& applicant);

/// What a worker has agreed to do.
struct Assignment {
    std::string study;
    std::string workerId;
    int quota = 0;
    std::string code;
    std::string redirect;
    bool finished = false;
    bool closed = false;
};

/// Nothing for someone who is not a crowd worker.
std::optional<Assignment> assignmentOf(const InvitationStore& store, MemberId member);

/// Records that a worker has reached the end, and gives the posts that they still hold back to the queue.
void finishAssignment(Project& project, InvitationStore& store, MemberId member);

inline constexpr std::chrono::minutes abandonedAfter{30};

/// Gives back the open posts of workers who have answered nothing for that long, even if their page is still open.
void releaseAbandonedPosts(Project& project, const InvitationStore& store, const QDateTime& now);

} // namespace crivo
