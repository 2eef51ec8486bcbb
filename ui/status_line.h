#pragma once

#include <QLabel>

#include "core/stats/krippendorff.h"
#include "ui/workspace.h"

namespace crivo::ui {

/// Who is labelling, how far they are, what the model is doing, and agreement so far.
class StatusLine : public QLabel {
    Q_OBJECT

public:
    explicit StatusLine(Workspace& workspace);

private:
    struct Figures {
        std::int64_t posts = 0;
        std::int64_t labelled = 0;
        std::int64_t own = 0;
        stats::Alpha alpha;
    };

    void count();
    void compose();

    Workspace& workspace_;
    std::optional<Figures> figures_;
    QTimer pause_;
    JobRunner runner_;
};

} // namespace crivo::ui
