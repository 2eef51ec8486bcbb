#include "core/workflows/estimates/stopping.h"

#include <QLocale>
#include <algorithm>

namespace crivo {
namespace {

constexpr std::size_t fewestLabels = 200;
constexpr int fewestOfTheRarest = 10;
constexpr double smallGain = 0.01;

} // namespace

bool Plateau::flat() const {
    return gain && *gain < smallGain;
}

QString Plateau::inWords() const {
    if (!gain)
        return Message::tr("There are too few labels yet to tell whether the learning curve has flattened.");
    return (flat() ? Message::tr("The learning curve has flattened: the last %L1 labels changed macro-F1 by %2.")
                   : Message::tr("The learning curve is still rising: the last %L1 labels added %2 to macro-F1."))
        .arg(labels)
        .arg(QLocale().toString(*gain, 'f', 3));
}

// The curve is also flat before the filter has seen enough of a rare label to learn it, so a minimum is required.
Plateau plateauOf(const ml::LearningCurve& curve) {
    if (curve.points.empty() || curve.points.back().examples < fewestLabels)
        return {};
    const ml::CurvePoint& last = curve.points.back();
    const auto isCommon = [](const ml::LabelMetrics& label) { return label.support >= fewestOfTheRarest; };
    Plateau plateau;
    if (std::ranges::count_if(last.metrics.labels, isCommon) >= 2)
        for (const ml::CurvePoint& point : curve.points)
            if (3 * point.examples <= 2 * last.examples)
                plateau = {last.examples - point.examples, last.metrics.macroF1 - point.metrics.macroF1};
    return plateau;
}

} // namespace crivo
