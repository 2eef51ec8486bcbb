#pragma once

#include "core/project/project.h"
#include "core/stats/consensus.h"

namespace crivo {

/// One person's answer to one question, in terms of today's scheme.
struct Vote {
    MemberId annotator{};
    Choice choice;
    std::optional<Choice> blind; ///< Their last answer before they saw a suggestion or anyone else's.
    int guidelines = 1;
    Clock clock{};
};

/// All the votes on one post.
struct Ballot {
    PostKey post{};
    std::vector<std::vector<Vote>> votes; ///< By dimension.
};

/// The posts that have votes, in the order of import.
std::vector<Ballot> readBallots(const Project& project);
Ballot readBallot(const Project& project, PostKey post);

/// The same, less the votes of those whom a lead has left out of training.
std::vector<Ballot> readTrainingBallots(const Project& project);

/// The gold answer for each dimension that has one. A conditional dimension has none where gold rules its condition
/// out, and is a tie where the condition is one.
std::vector<std::optional<stats::Consensus>> goldOf(const Scheme& scheme, const Ballot& ballot);

/// Between positions in a scheme and the stored ids. Ids that the scheme has lost are left out.
db::Labels labelsOf(const Dimension& dimension, const Choice& choice);
std::optional<Choice> choiceOf(const Dimension& dimension, const db::Labels& labels);

inline std::int64_t storedId(const Dimension& dimension) {
    return static_cast<std::int64_t>(dimension.id);
}

/// What to store when someone gives a choice in place of `earlier`.
db::Answer answerOf(const Dimension& dimension, const Choice& choice, bool blind,
                    const std::optional<db::Answer>& earlier);

} // namespace crivo
