#pragma once

#include <set>

#include "core/stats/prevalence.h"
#include "core/workflows/estimates/audit_record.h"
#include "core/workflows/pool/ground_truth.h"

namespace crivo {

/// For each set of labels, what the audit's frozen models said of every post having one of them.
std::vector<std::vector<stats::Forecast>> forecastsFor(const Project& project, const PostCorpus& posts,
                                                       const AuditRecord& record, const Dimension& dimension,
                                                       const std::vector<Choice>& sets, const Progress& progress);

/// What a dimension's answers say about each post, for an estimate. Blind answers and rulings are facts. Open ties and
/// answers given under a suggestion are only evidence.
class AnswerEvidence {
public:
    /// The `hidden` posts count as if nobody had answered them.
    AnswerEvidence(const Project& project, const PostCorpus& posts, const AuditRecord& record, std::size_t dimension,
                   const std::set<PostKey>& hidden);

    /// The gold from every answer.
    const GroundTruth& gold() const { return gold_; }

    /// Whether a post has gold from blind answers or a ruling.
    bool isSettled(std::size_t post) const { return settled_.gold.contains(post); }

    /// Whether an answer under a suggestion can be checked against the audit. If not, it counts at its worst.
    bool isChecked(std::size_t post) const { return suggested_.contains(post); }

    /// How many of the hidden posts have answers.
    std::int64_t withheld() const { return withheld_; }

    /// For stats::estimateShares(): whether each post has one of these labels.
    std::pair<std::vector<stats::Fact>, stats::Evidence> about(const Choice& labels) const;

private:
    struct Prediction {
        std::size_t draw = 0; ///< The draw whose frozen model made it.
        std::vector<float> probabilities;
        Choice choice;
    };

    void readPredictions(const Project& project, const PostCorpus& posts, const AuditRecord& record,
                         std::size_t dimension, const std::map<std::size_t, std::vector<std::size_t>>& postsOfDraw);
    void guessTies(const Choice& labels, stats::Evidence& evidence) const;

    GroundTruth gold_;
    GroundTruth settled_;
    std::vector<bool> inSample_;
    std::map<std::size_t, stats::Unit> blindVotes_; ///< Of the posts that have two or more, oldest first.
    std::map<std::size_t, Choice> shown_;           ///< The suggestions on record for posts that are not settled.
    std::map<std::size_t, Prediction> suggested_;   ///< Of the model that picked the post.
    /// Of each model that picked posts, for the audit posts that were drawn with it or later.
    std::vector<std::pair<std::size_t, Prediction>> audited_;
    std::int64_t withheld_ = 0;
};

} // namespace crivo
