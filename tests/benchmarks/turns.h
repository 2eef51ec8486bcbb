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
    std::vector<double> times;                     ///< From a label to the new ranking, in milliseconds, ascending.
    std::vector<double> fullFits;                  ///< Likewise for the full fit that follows when the labels pause.
    std::shared_ptr<const ModelSnapshot> snapshot; ///< From the last full fit.
};

/// Labels posts as a person does who accepts every suggestion, and times the calls that FastLoop makes. The first
/// `count` labels come without a pause, so their times include the full fits that this forces.
inline Turns timeTurns(Project& project, int count) {
    constexpr int pauses = 7;
    ActiveLearningCycle cycle;
    Turns turns{.snapshot = cycle.update(project)};
    AnnotationController controller(project, leadOf(project), 1);
    controller.resume();
    const auto label = [&] {
        controller.setSnapshot(turns.snapshot);
        AnnotationItem item = controller.item().value();
        while (const auto open = item.unanswered(project.scheme()))
            item.choose(project.scheme(), *open, isChoice(project.scheme().dimensions[*open].kind) ? 0 : noLabel);
        if (!controller.setDraft(item.draft) || controller.accept())
            throw std::logic_error("The post could not be labelled.");
    };
    for (int turn = 0; turn < count; ++turn) {
        label();
        turns.times.push_back(milliseconds([&] { turns.snapshot = cycle.advance(project); }));
    }
    for (int pause = 0; pause < pauses; ++pause) {
        label();
        turns.fullFits.push_back(milliseconds([&] { turns.snapshot = cycle.update(project); }));
    }
    std::ranges::sort(turns.times);
    std::ranges::sort(turns.fullFits);
    return turns;
}

} // namespace crivo::test
