#include "core/workflows/estimates/stopping.h"

#include <QLocale>
#include <algorithm>

#include "core/ml/filter/filter_trainer.h"
#include "core/workflows/estimates/score_intervals.h"

namespace crivo {
namespace {

constexpr std::size_t fewestLabels = 200;
constexpr std::size_t fewestOfTheRarest = 30;
constexpr double smallGain = 0.01;
constexpr double clearGain = 0.02;

} // namespace

bool Plateau::flat() const {
    return gain && gain->estimate < smallGain && gain->high < clearGain;
}

QString Plateau::inWords() const {
    if (!gain)
        return Message::tr(
                   "There are too few random posts with a rarer label to tell whether the learning curve has "
                   "flattened. It takes %L1. Draw a random audit.")
            .arg(fewestOfTheRarest);
    QString verdict = gain->low > 0 ? Message::tr("The learning curve is still rising.")
                                    : Message::tr("It is too early to tell whether the curve has flattened.");
    if (flat())
        verdict = Message::tr("The learning curve has flattened.");
    const auto figure = [](double value) { return QLocale().toString(value, 'f', 3); };
    return verdict + ' ' +
           Message::tr("The last %L1 labels changed macro-F1 by %2 (95% interval: %3 to %4), on %L5 random test posts.")
               .arg(labels)
               .arg(figure(gain->estimate), figure(gain->low), figure(gain->high))
               .arg(tested);
}

// The curve is also flat before the filter has seen enough of a rare label to learn it, so a minimum is required.
Plateau plateauOf(const Project& project, const ModelSnapshot& snapshot, std::size_t dimension,
                  const Progress& progress) {
    const TestPosts test = readTestPosts(project, *snapshot.posts, dimension);
    const ml::Dataset& dataset = test.dataset;
    const ml::Positions& tested = test.tests.examples;
    if (test.trained() < fewestLabels || !test.tests.fair || dataset.select(tested).minority() < fewestOfTheRarest)
        return {};

    ml::FilterTrainer trainer;
    const std::size_t earlier = 2 * test.trained() / 3;
    const ml::SideInputs inputs{snapshot.embeddings.get()};
    const auto before = trainer.crossValidate(snapshot.posts->corpus, dataset, earlier, inputs);
    progress(0.5);
    const auto after = trainer.crossValidate(snapshot.posts->corpus, dataset, test.trained(), inputs);
    if (!before || !after)
        return {};
    return {test.trained() - earlier, tested.size(), macroF1Gain(test, *before, *after)};
}

} // namespace crivo
