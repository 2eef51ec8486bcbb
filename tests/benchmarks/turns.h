#pragma once

#include <QElapsedTimer>

#include "core/project/desk.h"
#include "core/project/learner.h"
#include "support/projects.h"

namespace crivo::test {

inline double milliseconds(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

struct Turns {
    std::vector<double> times;              ///< In milliseconds, ascending.
    std::shared_ptr<const Outlook> outlook; ///< From the last turn.
};

/// Labels so many posts, and times the fast loop's turn after each.
inline Turns timeTurns(Project& project, int count) {
    Learner learner;
    Turns turns{.outlook = learner.update(project)};
    Desk desk(project, leadOf(project), 1);
    desk.resume();
    for (int turn = 0; turn < count; ++turn) {
        desk.setOutlook(turns.outlook);
        if (desk.accept())
            desk.choose(0, 0);
        turns.times.push_back(milliseconds([&] { turns.outlook = learner.update(project); }));
    }
    std::ranges::sort(turns.times);
    return turns;
}

} // namespace crivo::test
