#include "core/project/gold_rule.h"

#include <algorithm>

#include "core/base/error.h"
#include "db/settings.h"

namespace crivo {
namespace {

constexpr std::string_view setting = "gold-rule";

/// The votes that count, as the label chosen, or as yes or no to one label.
stats::Ratings ratingsOf(const std::vector<Vote>& votes, std::optional<int> label) {
    stats::Ratings ratings;
    for (const Vote& vote : votes)
        if (vote.counts)
            ratings.push_back(
                {static_cast<std::int64_t>(vote.annotator),
                 label ? static_cast<int>(std::ranges::count(vote.choice, *label)) : vote.choice.front()});
    return ratings;
}

stats::DawidSkene fit(const std::vector<PostVotes>& allVotes, std::size_t position, std::optional<int> label,
                      int labels) {
    std::vector<stats::Ratings> posts;
    for (const PostVotes& postVotes : allVotes)
        if (stats::Ratings ratings = ratingsOf(postVotes.votes[position], label); ratings.size() > 1)
            posts.push_back(std::move(ratings));
    return {posts, labels};
}

} // namespace

std::span<const GoldRuleEntry> goldRules() {
    static constexpr std::array table{
        GoldRuleEntry{GoldRule::Majority, "majority", [] { return Message::tr("Majority"); },
                      [] { return Message::tr("The label with the most votes, or the median of a scale."); }},
        GoldRuleEntry{GoldRule::Unanimity, "unanimity", [] { return Message::tr("Unanimity"); },
                      [] { return Message::tr("Any disagreement stays open until a lead rules on it."); }},
        GoldRuleEntry{GoldRule::AtLeastOne, "at-least-one", [] { return Message::tr("At least one vote"); },
                      [] {
                          return Message::tr(
                              "One vote is enough for a label that the scheme asks to find, and for any label of a "
                              "multiple choice.");
                      }},
        GoldRuleEntry{GoldRule::DawidSkene, "dawid-skene", [] { return Message::tr("Dawid-Skene"); },
                      [] {
                          return Message::tr(
                              "Votes that differ are weighed by how each person tends to err. Scales keep the median.");
                      }},
    };
    return table;
}

const GoldRuleEntry& entryOf(GoldRule rule) {
    return goldRules()[static_cast<std::size_t>(rule)];
}

GoldRule goldRule(const Project& project) {
    const std::string name = db::readSetting<std::string>(project.file(), setting).value_or("");
    const auto found = std::ranges::find(goldRules(), name, &GoldRuleEntry::name);
    return found == goldRules().end() ? GoldRule::Majority : found->rule;
}

void setGoldRule(Project& project, MemberId author, GoldRule rule) {
    project.write([&] {
        project.requireLead(author);
        if (rule != goldRule(project))
            project.record(author, db::Configure{std::string(setting), std::string(entryOf(rule).name)});
    });
}

VoteAggregator::VoteAggregator(GoldRule rule, const Scheme& scheme, const std::vector<PostVotes>& allVotes)
    : rule_(rule), models_(scheme.dimensions.size()) {
    for (std::size_t position = 0; rule == GoldRule::DawidSkene && position < models_.size(); ++position) {
        const Dimension& dimension = scheme.dimensions[position];
        const auto labels = static_cast<int>(dimension.labels.size());
        if (dimension.kind == Kind::Single)
            models_[position].push_back(fit(allVotes, position, std::nullopt, labels));
        for (int label = 0; dimension.kind == Kind::Multi && label < labels; ++label)
            models_[position].push_back(fit(allVotes, position, label, 2));
    }
}

stats::Consensus VoteAggregator::count(const Dimension& dimension, std::size_t position,
                                       const PostVotes& postVotes) const {
    // Most posts have one vote or are agreed on, so the votes are copied only where they differ.
    const std::vector<Vote>& votes = postVotes.votes[position];
    const auto first = std::ranges::find_if(votes, &Vote::counts);
    const auto dissents = [&](const Vote& vote) { return vote.counts && static_cast<const Answer&>(vote) != *first; };
    if (first != votes.end() && std::none_of(first + 1, votes.end(), dissents))
        return {std::ranges::count_if(votes, &Vote::counts) == 1 ? stats::Source::Single : stats::Source::Unanimous,
                *first};
    if (rule_ == GoldRule::Unanimity)
        return {};
    if (rule_ == GoldRule::DawidSkene && !models_[position].empty())
        return weigh(dimension, position, postVotes);
    const KindEntry& kind = entryOf(dimension.kind);
    return (rule_ == GoldRule::AtLeastOne ? kind.atLeastOne : kind.majority)(postVotes.countedAnswers(position),
                                                                             dimension);
}

stats::Consensus VoteAggregator::weigh(const Dimension& dimension, std::size_t position,
                                       const PostVotes& postVotes) const {
    const std::vector<Vote>& votes = postVotes.votes[position];
    if (dimension.kind == Kind::Single) {
        const auto label = models_[position].front().likeliest(ratingsOf(votes, std::nullopt));
        return label ? stats::Consensus{stats::Source::DawidSkene, Choice{*label}} : stats::Consensus{};
    }
    stats::Consensus weighed{stats::Source::DawidSkene};
    const std::vector<double> shares = stats::voteShares(postVotes.counted(position), std::ssize(dimension.labels));
    for (int label = 0; label < std::ssize(shares); ++label) {
        const bool agreed = shares[label] == 0 || shares[label] == 1;
        const auto carried =
            agreed ? static_cast<int>(shares[label]) : models_[position][label].likeliest(ratingsOf(votes, label));
        if (!carried)
            return {};
        if (*carried == 1)
            weighed.choice.push_back(label);
    }
    return weighed;
}

} // namespace crivo
