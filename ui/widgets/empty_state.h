#pragma once

#include "ui/widgets/parts.h"

namespace crivo::ui {

/// Stands in for content that does not exist yet, and says what to do next.
class EmptyState : public QWidget {
public:
    explicit EmptyState(const QString& iconName, QPushButton* action = nullptr);

    void setText(const QString& title, const QString& advice);

private:
    QLabel* title_ = label({}, "heading");
    QLabel* advice_ = paragraph({}, "muted");
};

} // namespace crivo::ui
