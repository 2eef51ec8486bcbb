#include "core/project/estimates/truth.h"

#include <algorithm>

#include "core/ml/augmentation/adaptation.h"
#include "core/project/votes.h"

namespace crivo {
namespace {

bool isRuledOut(const Scheme& scheme, std::size_t dimension, const Answers& decided) {
    return std::ranges::any_of(scheme.dimensions[dimension].when, [&](const Condition& condition) {
        const std::size_t parent = scheme.positionOf(condition.dimension).value();
        return decided[parent] ? !scheme.meets(condition, decided) : isRuledOut(scheme, parent, decided);
    });
}

} // namespace

bool Truth::isSought(const Choice& choice) const {
    return ml::isSought(choice, sought);
}

std::vector<stats::Fact> Truth::facts(std::size_t posts, const Choice& labels) const {
    std::vector<stats::Fact> facts(posts);
    for (const auto& [post, choice] : gold)
        facts[post] = ml::isSought(choice, labels) ? stats::Fact::Yes : stats::Fact::No;
    return facts;
}

Truth readTruth(const Project& project, const PostCorpus& posts, std::size_t dimension) {
    const Scheme& scheme = project.scheme();
    Truth truth{.sought = scheme.dimensions[dimension].sought()};
    std::map<int, std::size_t> counts;
    for (const Ballot& ballot : readBallots(project)) {
        const auto post = posts.positionOf(ballot.post);
        const Answers decided = decidedIn(goldOf(scheme, ballot));
        if (!post || (!decided[dimension] && !isRuledOut(scheme, dimension, decided)))
            continue;
        Choice& choice = truth.gold[*post] = decided[dimension].value_or(Choice());
        if (scheme.dimensions[dimension].kind == Kind::Interval && choice.size() == 2) // A median between two labels.
            choice = {(choice.front() + choice.back()) / 2};
        for (const int label : choice)
            ++counts[label];
    }
    if (truth.sought.empty() && !counts.empty())
        truth.sought = {std::ranges::min_element(counts, {}, [](const auto& count) { return count.second; })->first};
    return truth;
}

} // namespace crivo
