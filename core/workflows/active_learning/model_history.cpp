#include "core/workflows/active_learning/model_history.h"

#include <algorithm>

#include "core/workflows/pool/training_sets.h"

namespace crivo {

std::optional<std::size_t> ModelHistory::inUse(std::optional<Clock> learnUntil) const {
    const auto end = learnUntil ? std::ranges::upper_bound(clocks, *learnUntil) : clocks.end();
    return end == clocks.begin() ? std::nullopt : std::optional<std::size_t>(end - clocks.begin() - 1);
}

QString ModelHistory::basis() const {
    return (curve.fair
                ? Message::tr("Measured on %L1 labelled posts that no model or search picked, each predicted by "
                              "a model that did not train on it.")
                : Message::tr(
                      "Measured on all %L1 labelled posts, each predicted by a model that did not train "
                      "on it. Too few were drawn at random yet, so the figures may not hold for the whole corpus."))
        .arg(curve.tested);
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
    return history;
}

} // namespace crivo
