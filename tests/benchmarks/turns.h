#pragma once

#include <QElapsedTimer>

#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/annotation/controller.h"
#include "support/projects.h"

namespace crivo::test {

inline double milliseconds(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

struct Turns {
    std::vector<double> times;                     ///< In milliseconds, ascending.
    std::shared_ptr<const ModelSnapshot> snapshot; ///< From the last turn.
};

/// Labels so many posts, and times the fast loop's turn after each.
inline Turns timeTurns(Project& project, int count) {
    ActiveLearningCycle cycle;
    Turns turns{.snapshot = cycle.update(project)};
    AnnotationController controller(project, leadOf(project), 1);
    controller.resume();
    for (int turn = 0; turn < count; ++turn) {
        controller.setSnapshot(turns.snapshot);
        if (controller.accept())
            controller.choose(0, 0);
        turns.times.push_back(milliseconds([&] { turns.snapshot = cycle.update(project); }));
    }
    std::ranges::sort(turns.times);
    return turns;
}

} // namespace crivo::test
