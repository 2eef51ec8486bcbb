#pragma once

#include "core/ml/augmentation/selection.h"
#include "core/workflows/head_start/augmentation_sources.h"
#include "core/workflows/pool/training_sets.h"

namespace crivo {

/// The aids of one dimension as they were last evaluated. It never changes, so threads can share it.
struct AidEvaluation {
    struct Entry {
        Aid aid = Aid::Borrowed;
        std::string name; ///< The name of the corpus or the model, if it has one.
        ml::AugmentationCandidate candidate;
        ml::AugmentationResult result;
    };

    ml::Dataset dataset; ///< The labels that they were evaluated on, and the posts of all the entries.
    std::shared_ptr<const ml::Embeddings> embeddings; ///< Of the project's posts. May be null.
    std::vector<Entry> entries;

    /// What the results are based on, or why there are none, in a sentence or two.
    QString basis() const;
};

/// The aids' part in the fast loop. They are made and evaluated only at each ml::selectionCheckpoint() and after a
/// change to them, so an ordinary turn just passes on what was kept.
class HeadStart {
public:
    /// Gives the embeddings of the texts with these stableHash()es, or null.
    using Embed = std::function<std::shared_ptr<const ml::Embeddings>(std::span<const std::uint64_t>)>;

    /// Adds to each dataset the examples of the aids that help. Returns the evaluations by dimension, none of them
    /// null. `own` are the embeddings of the project's posts, if it has any.
    std::vector<std::shared_ptr<const AidEvaluation>> extend(const Project& project, const PostCorpus& posts,
                                                             std::vector<TrainingData>& trainingData,
                                                             const std::shared_ptr<const ml::Embeddings>& own,
                                                             const Embed& embed, const Progress& progress);

    /// A ranking of the posts, by position, for as long as the primary dimension has no filter. It may be empty.
    const std::vector<float>& coldScores(const Project& project, const PostCorpus& posts, const ml::Dataset& primary);

private:
    struct State {
        std::optional<std::vector<AugmentationSource>> sources;
        std::shared_ptr<const AidEvaluation> evaluation;
        std::vector<std::uint64_t> textKeys; // Of the augmented posts.
    };

    void forgetIfStale(const Project& project, const PostCorpus& posts);
    static AidEvaluation prepare(const Project& project, const PostCorpus& posts, ml::Dataset dataset, State& state);

    std::string stamp_;
    Scheme scheme_;
    std::vector<State> states_; // By dimension.
    std::optional<std::vector<std::size_t>> coldExamples_;
    std::vector<float> coldScores_;
};

/// Macro-F1 within a borrowed corpus, and from it to the project. Each is missing while there is too little to measure.
struct TransferScores {
    std::string corpus;
    std::optional<double> inDomain;    ///< Cross-validated on the borrowed posts.
    std::optional<double> crossDomain; ///< Trained on those alone, and tested on the project's labels.
};
std::vector<TransferScores> transferScores(const PostCorpus& posts, const AidEvaluation& evaluation,
                                           const Progress& progress = unwatched);

/// Whether an aid is in use and why, in a few words.
QString describeResult(const AidEvaluation::Entry& entry);

/// The labelled posts of a dataset, as AugmentationSource::examples() takes them.
std::vector<ml::LabelledText> labelledTexts(const Project& project, const PostCorpus& posts,
                                            const ml::Dataset& dataset);

} // namespace crivo
