#include "core/workflows/estimates/model_history.h"

#include <algorithm>

#include "core/ml/filter/filter_trainer.h"
#include "core/workflows/estimates/score_intervals.h"
#include "core/workflows/head_start/kept_examples.h"
#include "core/workflows/pool/origins.h"

namespace crivo {
namespace {

void scoreModelInUse(ModelHistory& history, const Project& project, const ModelSnapshot& snapshot,
                     std::size_t dimension, TestPosts test) {
    const auto inUse = history.inUse(project.settings().learnUntil);
    if (!inUse)
        return;
    ml::CurvePoint& point = history.curve.points[*inUse];
    ml::Dataset& dataset = test.dataset;
    ml::SideInputs inputs{snapshot.embeddings.get()};
    if (snapshot.scheme == project.scheme()) {
        inputs = snapshot.inputs(dimension);
        const AidEvaluation& aids = *snapshot.aids.at(dimension);
        dataset.augmented = keptExamples(aids, dataset);
        dataset.augmentedPosts = aids.dataset.augmentedPosts;
        dataset.augmentedEmbeddings = aids.dataset.augmentedEmbeddings;
    }
    const auto predictions = ml::FilterTrainer().crossValidate(snapshot.posts->corpus, dataset, point.examples, inputs);
    if (!predictions)
        return;
    point.metrics = ml::evaluate(dataset, *predictions, test.tests.examples);
    history.score = macroF1Interval(test, *predictions);
    history.undecided = test.undecided.size();

    std::vector<PostKey> posts;
    posts.reserve(test.tests.examples.size());
    for (const std::size_t example : test.tests.examples)
        posts.push_back(snapshot.posts->keys[dataset.examples[example].post]);
    const Origins origins(project, readVotes(project));
    history.origins = origins.inWords(posts);
    history.ofUnlabelled = test.unlabelled > 0 &&
                           std::ranges::any_of(posts, [&](PostKey post) { return origins.of(post).clock != Clock{}; });
}

} // namespace

std::optional<std::size_t> ModelHistory::inUse(std::optional<Clock> learnUntil) const {
    const auto end = learnUntil ? std::ranges::upper_bound(clocks, *learnUntil) : clocks.end();
    return end == clocks.begin() ? std::nullopt : std::optional<std::size_t>(end - clocks.begin() - 1);
}

QString ModelHistory::scoreInWords() const {
    if (!score)
        return {};
    QString words = Message::tr("The model in use: macro-F1 %L1 (95% interval: %L2 to %L3)");
    if (!curve.fair)
        words = Message::tr("The model in use, on the labelled posts only: macro-F1 %L1 (95% interval: %L2 to %L3)");
    else if (ofUnlabelled)
        words = Message::tr("The model in use, on unlabelled posts: macro-F1 %L1 (95% interval: %L2 to %L3)");
    return words.arg(score->estimate, 0, 'f', 2).arg(score->low, 0, 'f', 2).arg(score->high, 0, 'f', 2);
}

QString ModelHistory::basis() const {
    QStringList words{Message::tr("Measured on %L1 labelled posts, each predicted by a model that did not train on it.")
                          .arg(curve.tested),
                      origins};
    if (undecided > 0)
        words << Message::tr(
                     "The interval allows for any decision on random posts that are tied or were skipped "
                     "(posts: %L1).")
                     .arg(undecided);
    if (!curve.fair)
        words << Message::tr(
            "Too few are a random sample of the corpus with blind answers, so the figures describe "
            "only these posts. Draw a random audit to measure the model on the others.");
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
    TestPosts test = readTestPosts(project, *snapshot.posts, dimension);
    ModelHistory history{project.scheme().dimensions[dimension],
                         ml::learningCurve(snapshot.posts->corpus, test.dataset, test.trained(), test.tests, progress,
                                           {snapshot.embeddings.get()})};
    for (const ml::CurvePoint& point : history.curve.points)
        history.clocks.push_back(test.clocks.at(point.examples - 1));
    scoreModelInUse(history, project, snapshot, dimension, std::move(test));
    return history;
}

ModelHistory modelInUse(const Project& project, const ModelSnapshot& snapshot, std::size_t dimension,
                        const Progress& progress) {
    if (project.settings().learnUntil)
        return modelHistory(project, snapshot, dimension, progress);
    TestPosts test = readTestPosts(project, *snapshot.posts, dimension);
    ModelHistory history{project.scheme().dimensions[dimension],
                         {.tested = test.tests.examples.size(), .fair = test.tests.fair}};
    if (test.trained() > 0) {
        history.curve.points.push_back({test.trained()});
        history.clocks.push_back(test.clocks.at(test.trained() - 1));
    }
    scoreModelInUse(history, project, snapshot, dimension, std::move(test));
    return history;
}

} // namespace crivo
