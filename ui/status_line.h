#pragma once

#include <QLabel>

#include "ui/workspace.h"

namespace crivo::ui {

/// Who is labelling, how far they are, and what the model is doing. It is in view while people answer, so it must show
/// no figure that depends on what their colleagues answered.
class StatusLine : public QLabel {
    Q_OBJECT

public:
    explicit StatusLine(Workspace& workspace);

private:
    struct Figures {
        std::int64_t posts = 0;
        std::int64_t labelled = 0;
        std::int64_t own = 0;
    };

    void count();
    void compose();

    Workspace& workspace_;
    std::optional<Figures> figures_;
    QTimer pause_;
    JobRunner runner_;
};

} // namespace crivo::ui
