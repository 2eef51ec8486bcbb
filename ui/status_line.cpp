#include "ui/status_line.h"

#include "core/project/status.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {

StatusLine::StatusLine(Workspace& workspace) : workspace_(workspace) {
    named("status", withRole("muted", this));
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setIndent(12);

    // Counting is delayed briefly, to leave the processor to the next post and the model.
    pause_.setSingleShot(true);
    pause_.setInterval(150);
    connect(&pause_, &QTimer::timeout, this, &StatusLine::count);
    connect(&workspace, &Workspace::changed, this, [this] {
        if (!pause_.isActive())
            pause_.start();
    });
    connect(&workspace, &Workspace::memberChanged, this, &StatusLine::count);
    connect(&workspace.loop(), &FastLoop::advanced, this, &StatusLine::compose);
    connect(&workspace, &Workspace::statusChanged, this, &StatusLine::compose);
    count();
    compose();
}

void StatusLine::count() {
    workspace_.read(
        runner_,
        [member = workspace_.member().id](const Project& project, const Progress&) {
            const Status counts = status(project);
            Figures figures{.posts = counts.posts, .labelled = counts.labelled};
            for (const MemberCounts& tally : counts.members)
                if (tally.member.id == member)
                    figures.own = tally.labelled;
            return figures;
        },
        [this](const Figures& figures) {
            figures_ = figures;
            compose();
        });
}

void StatusLine::compose() {
    QStringList parts{qt(workspace_.member().name)};
    if (figures_)
        parts << tr("%L1 by you").arg(figures_->own)
              << tr("%L1 of %L2 labelled and saved").arg(figures_->labelled).arg(figures_->posts);
    parts << workspace_.loop().summary() << workspace_.status();
    setText(parts.join("  ·  "));
}

} // namespace crivo::ui
