#pragma once

#include <span>

#include "core/project/votes.h"
#include "core/stats/dawid_skene.h"

namespace crivo {

/// How votes that differ become gold. A project has one rule, which exports, estimates, reports and models all follow.
enum class GoldRule { Majority, Unanimity, AtLeastOne, DawidSkene };

struct GoldRuleEntry {
    GoldRule rule;
    std::string_view name;
    QString (*title)();
    QString (*description)();
};

/// In the order of the enumeration.
std::span<const GoldRuleEntry> goldRules();
const GoldRuleEntry& entryOf(GoldRule rule);

GoldRule goldRule(const Project& project);
void setGoldRule(Project& project, MemberId author, GoldRule rule);

/// Counts votes by a rule.
class VoteAggregator {
public:
    /// Only Dawid-Skene reads the ballots. It learns how each person errs from the posts with two votes or more.
    VoteAggregator(GoldRule rule, const Scheme& scheme, const std::vector<PostVotes>& allVotes);

    /// The ballot has a vote that counts for this dimension. Votes that agree always stand.
    stats::Consensus count(const Dimension& dimension, std::size_t position, const PostVotes& postVotes) const;

private:
    stats::Consensus weigh(const Dimension& dimension, std::size_t position, const PostVotes& postVotes) const;

    GoldRule rule_;
    /// By dimension: one model for a single choice, one for each label of a multiple choice, and none for a scale.
    std::vector<std::vector<stats::DawidSkene>> models_;
};

} // namespace crivo
