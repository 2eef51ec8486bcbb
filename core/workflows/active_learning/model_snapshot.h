#pragma once

#include "core/ml/data/matrix.h"
#include "core/ml/filter/filter.h"
#include "core/ml/filter/side_inputs.h"
#include "core/sampling/goals.h"
#include "core/sampling/shortlist.h"
#include "core/workflows/pool/post_corpus.h"

namespace crivo {

struct AidTrials;
class DeepPredictions;

/// A prediction for each dimension that has one.
using Suggestion = std::vector<std::optional<ml::Prediction>>;

/// How sure a prediction is of its own choice. For several labels, that is the least sure of its yes-or-no calls.
float confidence(const ml::Prediction& prediction, Kind kind);

/// What the fast loop has made of the project at one moment. It never changes, so threads can share it.
struct ModelSnapshot {
    struct Model {
        std::size_t examples = 0;
        std::optional<ml::Filter> filter; ///< Empty until there are two different answers.
        bool suggests = false;            ///< It has seen enough for its suggestions to be worth showing.
        std::shared_ptr<const ml::AuxiliaryPredictions> auxiliary; ///< From the deep model in use. May be null.
    };

    Scheme scheme;
    std::shared_ptr<const PostCorpus> posts;
    std::shared_ptr<const ml::Embeddings> embeddings;   ///< Of as many posts as are embedded so far. Null without any.
    std::shared_ptr<const DeepPredictions> deep;        ///< The deep model in use. May be null.
    std::vector<std::shared_ptr<const AidTrials>> aids; ///< By dimension.
    std::vector<Model> models;                          ///< By dimension.
    ml::PoolScores scores;                              ///< From the primary dimension's filter. Empty if it has none.
    std::map<sampling::Goal, std::vector<sampling::Candidate>> shortlists;

    ml::SideInputs inputs(std::size_t dimension) const { return {embeddings.get(), models[dimension].auxiliary.get()}; }

    /// Nothing if no model suggests yet.
    std::optional<Suggestion> suggest(const Post& post) const;

    /// A row for each post, with a probability for each label. It has no rows if the dimension has no filter.
    ml::Matrix probabilities(std::size_t dimension) const;

    /// The probability that a post has a target label.
    std::optional<float> score(PostKey post) const;

    /// The models, for the record of a random draw. FrozenModel reads it.
    std::string frozen() const;

    /// What the model can do, or what it is waiting for, in a few words.
    QString summary() const;
};

/// Takes probabilities with a column for each of `labels`, and gives them one for each label that the dimension has
/// now.
ml::Matrix inTodaysLabels(const ml::Matrix& probabilities, const db::Labels& labels, const Dimension& dimension);

/// The predicted answers, less those to questions that the earlier ones make moot.
Answers answersOf(const Scheme& scheme, const Suggestion& suggestion);

} // namespace crivo
