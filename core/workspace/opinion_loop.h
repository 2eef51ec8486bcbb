#pragma once

#include <QTimer>

#include "core/workflows/annotation/second_opinions.h"
#include "core/workspace/workspace.h"

namespace crivo {

/// Lists the posts that need another reader, so that serving a post need not search for them.
class OpinionLoop : public QObject {
    Q_OBJECT

public:
    explicit OpinionLoop(Workspace& workspace);

    /// Null at first. It may lag behind the project by a second.
    const std::shared_ptr<const OpinionShortlist>& shortlist() const { return shortlist_; }

signals:
    /// The shortlist has changed.
    void advanced();

private:
    void update();

    Workspace& workspace_;
    std::shared_ptr<const OpinionShortlist> shortlist_;
    QTimer pause_;
    JobRunner runner_;
};

} // namespace crivo
