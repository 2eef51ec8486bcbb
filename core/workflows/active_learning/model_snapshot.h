#pragma once

#include "core/base/span.h"
#include "core/ml/data/matrix.h"
#include "core/ml/filter/filter.h"
#include "core/ml/filter/side_inputs.h"
#include "core/sampling/goals.h"
#include "core/sampling/shortlist.h"
#include "core/workflows/pool/post_corpus.h"

namespace crivo {

namespace ml {
class FastTagger;
} // namespace ml

struct AidEvaluation;
class DeepPredictions;
struct DeepTaggers;
class ReplacementFilter;

/// A prediction for each dimension that has a filter. Those of spans and free text have none.
using Suggestion = std::vector<std::optional<ml::Prediction>>;

/// The result of one active learning cycle: the models, and their scores of the posts. It never changes, so threads can
/// share it.
struct ModelSnapshot {
    struct Model {
        std::size_t examples = 0;
        std::optional<ml::Filter> filter; ///< Empty until there are two different answers.
        bool suggests = false;            ///< The filter has seen enough for its suggestions to be worth showing.
        std::shared_ptr<const ml::AuxiliaryPredictions> auxiliary; ///< From the deep model in use. May be null.
        /// The method that a lead made the filter. It then gives `filter` its margins of words. May be null.
        std::shared_ptr<const ReplacementFilter> replacement;
        std::optional<ml::Filter> ownFilter; ///< As `filter` is without a replacement. Random draws freeze this one.
        std::shared_ptr<const ml::FastTagger> tagger; ///< Null but for a span dimension with a few marked posts.

        bool predicts() const { return filter || tagger; }
    };

    Scheme scheme;
    std::shared_ptr<const PostCorpus> posts;
    std::shared_ptr<const ml::Embeddings> embeddings; ///< Of as many posts as are embedded so far. Null without any.
    std::shared_ptr<const DeepPredictions> deep;      ///< The deep model in use. May be null.
    std::vector<std::shared_ptr<const AidEvaluation>> aids; ///< By dimension.
    std::vector<Model> models;                              ///< By dimension.
    ml::PoolScores scores; ///< From the primary dimension's filter. Empty if it has none.
    std::map<sampling::Goal, std::vector<sampling::Candidate>> shortlists;
    std::shared_ptr<const DeepTaggers> deepTaggers; ///< Those in use. May be null.
    /// Null unless this comes from a quick turn, and then the full fit that it builds on. Such a snapshot is for the
    /// queue: only `filter` and `shortlists` are newer than that fit, and `scores` is empty.
    std::shared_ptr<const ModelSnapshot> fullFit;

    ml::SideInputs inputs(std::size_t dimension) const;

    /// Nothing if no model suggests yet.
    std::optional<Suggestion> suggest(const Post& post) const;

    /// Spans of whole graphemes, with no retired label. None is the suggestion that there is nothing to mark. Nothing
    /// if the dimension has no tagger.
    std::optional<Spans> suggestSpans(std::size_t dimension, const Post& post) const;

    /// The same with other deep taggers than those in use, or with none.
    std::optional<Spans> suggestSpans(std::size_t dimension, const Post& post, const DeepTaggers* with) const;

    /// A row for each post, with a probability for each label. It has no rows if the dimension has no filter.
    ml::Matrix probabilities(std::size_t dimension) const;

    /// The probability that a post has a target label, by the last full fit.
    std::optional<float> score(PostKey post) const;

    /// The models, for the record of a random draw. FrozenModel reads it.
    std::string frozen() const;

    /// What the model can do, or what it is waiting for, in a few words.
    QString summary() const;
};

/// Takes probabilities with a column for each of `labels`, and gives them one for each label that the dimension has
/// now.
ml::Matrix inTodaysLabels(const ml::Matrix& probabilities, const db::Labels& labels, const Dimension& dimension);

/// The predicted answers, without those to dimensions that are not asked, given the earlier answers.
Answers answersOf(const Scheme& scheme, const Suggestion& suggestion);

} // namespace crivo
