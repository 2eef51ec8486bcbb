#pragma once

#include <span>

#include "core/base/progress.h"
#include "core/project/project.h"

namespace crivo {

/// A post that a lead should look at.
struct Case {
    enum class Why { Tie, Unclear, Disagreement, Ruled, LikelyError, Duplicate };

    PostKey post{};
    Why why = Why::Tie;
    std::size_t dimension = 0;
    /// For a likely error: the probability that gold is wrong, and what the model would say.
    double doubt = 0;
    Choice predicted;
    PostKey twin{}; ///< A near-duplicate with another gold answer.
};

/// The word for it in reports: "tie", "likely-error" and so on.
std::string_view name(Case::Why why);

/// Why the case is there, as a sentence.
QString explain(const Scheme& scheme, const Case& found);

struct CaseOptions {
    double leastDoubt = 0.8; ///< For a likely error.
};

/// A way to find cases. No queue lists a post twice, and only the queue of rulings lists settled posts.
struct ReviewQueue {
    std::string_view name;
    QString (*title)();
    QString (*whenEmpty)();
    bool byModel; ///< It looks for wrong labels, rather than for people who differ.
    std::vector<Case> (*find)(const Project&, const CaseOptions&, const Progress&);
};

std::span<const ReviewQueue> reviewQueues();

/// The cases of one queue, the most pressing first, less the posts that the lead has yet to answer blind.
std::vector<Case> findCases(const Project& project, MemberId lead, std::string_view queue,
                            const CaseOptions& options = {}, const Progress& progress = unwatched);

} // namespace crivo
