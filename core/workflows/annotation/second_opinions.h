#pragma once

#include "core/project/votes.h"

// Which of other people's posts someone should be given. Each function gives at most `count`, none of which the person
// has had or seen anything about.

namespace crivo {

/// The posts that needed someone at one moment, oldest first. Finding them reads the whole audit, so OpinionLoop does
/// that in the background, and the functions below then look at these alone. It may be stale: each is checked again.
struct OpinionShortlist {
    std::vector<PostKey> abandoned;
    std::vector<PostKey> tied;
    std::vector<PostKey> awaiting;
    std::vector<PostKey> tiedInPhase;

    bool operator==(const OpinionShortlist&) const = default;
};

OpinionShortlist shortlistOpinions(const Project& project);

/// Audit posts that were skipped, unclear or tied. They are mostly the borderline ones, so every estimate needs them.
/// It also includes posts that someone else skipped or marked unclear in one of this person's phases.
std::vector<PostKey> undecidedAudits(const Project& project, MemberId annotator, std::size_t count,
                                     const OpinionShortlist* shortlist);

enum class Turn {
    Own, ///< Leave the posts that someone on another copy is first in line for.
    Any,
};

/// Audit posts that have gone to fewer people than the project asks for.
std::vector<PostKey> secondOpinions(const Project& project, MemberId annotator, std::size_t count, Turn turn,
                                    const OpinionShortlist* shortlist);

/// Whether the votes leave open any question that takes labels.
bool hasTiedChoice(const Scheme& scheme, const PostVotes& postVotes);

/// The phase whose tied posts get one more reader, and the people who may be that reader.
struct ExtraReaders {
    int phase = 0; ///< Zero for none.
    std::vector<MemberId> people;

    bool operator==(const ExtraReaders&) const = default;
};

void setExtraReaders(Project& project, MemberId lead, const ExtraReaders& readers);

/// The posts of that phase on which the planned readers are tied, if this person may be the one more.
std::vector<PostKey> tiesToBreak(const Project& project, MemberId annotator, std::size_t count,
                                 const OpinionShortlist* shortlist);

} // namespace crivo
