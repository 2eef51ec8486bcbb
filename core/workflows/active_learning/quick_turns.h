#pragma once

#include "core/ml/filter/filter_trainer.h"
#include "core/workflows/active_learning/model_snapshot.h"
#include "core/workflows/pool/training_sets.h"

namespace crivo {

/// The turns between two full fits. Each reads only the posts that got a label, lets the filters of their dimensions
/// learn from them, and ranks again the contenders: the posts that the full fit ranked highest for some goal.
class QuickTurns {
public:
    static constexpr std::size_t contendersPerGoal = 3000;
    /// The most answers that may come between two full fits. With few labels it is fewer, as each one matters more.
    static constexpr std::size_t mostAnswers = 20;

    /// `fullFit` has a filter for its primary dimension. It learned `trainingData`, from the changes up to `seen`.
    QuickTurns(std::shared_ptr<const ModelSnapshot> fullFit, db::ChangeKey seen, std::vector<TrainingData> trainingData,
               ml::Positions contenders);

    /// `trainers` are those that made the full fit. Gives null if another is due, or if anything else has changed than
    /// that posts got their first gold answers. The object is then of no more use.
    std::shared_ptr<const ModelSnapshot> take(Project& project, std::map<DimensionId, ml::FilterTrainer>& trainers);

private:
    using NewExamples = std::vector<std::vector<ml::Example>>; ///< By dimension.

    std::optional<NewExamples> readChanges(const Project& project);
    bool readGold(const Project& project, std::size_t post, NewExamples& added);
    void rank(ModelSnapshot& snapshot) const;

    std::shared_ptr<const ModelSnapshot> fullFit_;
    std::vector<ModelSnapshot::Model> models_;
    db::ChangeKey seen_;
    std::vector<TrainingData> learned_;
    ml::Positions contenders_; // Ascending.
    std::size_t answersLeft_;
};

} // namespace crivo
