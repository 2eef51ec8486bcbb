#include "core/workspace/opinion_loop.h"

namespace crivo {

OpinionLoop::OpinionLoop(Workspace& workspace) : workspace_(workspace) {
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::seconds(1));
    connect(&pause_, &QTimer::timeout, this, &OpinionLoop::update);
    connect(&workspace, &Workspace::changed, this, [this] {
        if (!pause_.isActive())
            pause_.start();
    });
    update();
}

void OpinionLoop::update() {
    workspace_.read(
        runner_, [](const Project& project, const Progress&) { return shortlistOpinions(project); },
        [this](OpinionShortlist found) {
            if (shortlist_ && *shortlist_ == found)
                return;
            shortlist_ = std::make_shared<OpinionShortlist>(std::move(found));
            emit advanced();
        });
}

} // namespace crivo
