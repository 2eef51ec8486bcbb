#include "core/workflows/active_learning/model_history.h"

#include <algorithm>

#include "core/ml/filter/filter_trainer.h"
#include "core/workflows/active_learning/score_intervals.h"
#include "core/workflows/pool/origins.h"
#include "core/workflows/pool/training_sets.h"

namespace crivo {
namespace {

void scoreModelInUse(ModelHistory& history, const Project& project, const ModelSnapshot& snapshot,
                     std::size_t dimension, const ml::Dataset& dataset) {
    const auto inUse = history.inUse(project.settings().learnUntil);
    if (!inUse)
        return;
    ml::CurvePoint& point = history.curve.points[*inUse];
    const ml::SideInputs inputs =
        snapshot.scheme == project.scheme() ? snapshot.inputs(dimension) : ml::SideInputs{snapshot.embeddings.get()};
    const auto predictions = ml::FilterTrainer().crossValidate(snapshot.posts->corpus, dataset, point.examples, inputs);
    if (!predictions)
        return;
    const ml::Positions tested = ml::testSetOf(dataset).examples;
    point.metrics = ml::evaluate(dataset, *predictions, tested);
    history.score = macroF1Interval(dataset, *predictions, tested);

    std::vector<PostKey> posts;
    for (const std::size_t example : tested)
        posts.push_back(snapshot.posts->keys[dataset.examples[example].post]);
    history.origins = Origins(project, readVotes(project)).inWords(posts);
}

} // namespace

std::optional<std::size_t> ModelHistory::inUse(std::optional<Clock> learnUntil) const {
    const auto end = learnUntil ? std::ranges::upper_bound(clocks, *learnUntil) : clocks.end();
    return end == clocks.begin() ? std::nullopt : std::optional<std::size_t>(end - clocks.begin() - 1);
}

QString ModelHistory::scoreInWords() const {
    if (!score)
        return {};
    return (curve.fair ? Message::tr("The model in use: macro-F1 %L1 (95% interval: %L2 to %L3)")
                       : Message::tr("The model in use, on the labelled posts only: macro-F1 %L1 (95% interval: %L2 "
                                     "to %L3)"))
        .arg(score->estimate, 0, 'f', 2)
        .arg(score->low, 0, 'f', 2)
        .arg(score->high, 0, 'f', 2);
}

QString ModelHistory::basis() const {
    QStringList words{Message::tr("Measured on %L1 labelled posts, each predicted by a model that did not train on it.")
                          .arg(curve.tested),
                      origins};
    if (!curve.fair)
        words << Message::tr(
            "Too few are a random sample of the corpus with blind answers, so the figures describe "
            "only these posts. Draw a random audit to measure the model on the corpus.");
    return words.join(' ');
}

QString ModelHistory::warning() const {
    if (!curve.beforeDrop)
        return {};
    return Message::tr(
               "The labels given after the first %L1 contradict the model far more often than the earlier ones. Some "
               "of them may be wrong.")
        .arg(curve.points[*curve.beforeDrop].examples);
}

ModelHistory modelHistory(const Project& project, const ModelSnapshot& snapshot, std::size_t dimension,
                          const Progress& progress) {
    const TrainingData training = readTrainingData(project, *snapshot.posts, std::nullopt).at(dimension);
    ModelHistory history{
        project.scheme().dimensions[dimension],
        ml::learningCurve(snapshot.posts->corpus, training.dataset, progress, {snapshot.embeddings.get()})};
    for (const ml::CurvePoint& point : history.curve.points)
        history.clocks.push_back(training.clocks.at(point.examples - 1));
    scoreModelInUse(history, project, snapshot, dimension, training.dataset);
    return history;
}

} // namespace crivo
