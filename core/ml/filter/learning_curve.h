#pragma once

#include <optional>
#include <vector>

#include "core/base/progress.h"
#include "core/ml/data/dataset.h"
#include "core/ml/evaluation/metrics.h"
#include "core/ml/features/corpus.h"
#include "core/ml/filter/side_inputs.h"

namespace crivo::ml {

struct CurvePoint {
    std::size_t examples = 0; ///< The filter learned from this many of the dataset's oldest examples.
    Metrics metrics;
    /// Of the examples added since the point before, picked or not, the share whose answers that point's filter gave.
    std::optional<double> accuracyOnNew;
};

/// How the filter did as its examples arrived. Every point is measured on the same examples, each predicted by a model
/// that trained neither on it nor on its group.
struct LearningCurve {
    std::vector<CurvePoint> points; ///< Dense at both ends, so a recent drop shows. The last has every example.
    std::size_t tested = 0;
    /// Whether only examples that were not picked were tested. With too few of those, all are.
    bool fair = false;
    /// The point after which the newest examples contradict the filter far more often than chance allows, if they do.
    ///
    /// A few wrong labels hardly move `metrics`: they count against every point alike, and the filter is robust to most
    /// of them. It is here and in `accuracyOnNew` that they show. True labels of a new kind of post can show too.
    std::optional<std::size_t> beforeDrop;
};

LearningCurve learningCurve(const Corpus& corpus, const Dataset& dataset, const Progress& progress = unwatched,
                            const SideInputs& inputs = {});

/// The same for the `trained` oldest examples. Any later ones are only there for `tests`.
LearningCurve learningCurve(const Corpus& corpus, const Dataset& dataset, std::size_t trained, const TestSet& tests,
                            const Progress& progress, const SideInputs& inputs);

} // namespace crivo::ml
