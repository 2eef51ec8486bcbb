#pragma once

#include <QPushButton>

namespace crivo::ui {

/// A painted chart that explains what the pointer is on, and can be saved. Its axes run left to right in any language.
class Chart : public QWidget {
    Q_OBJECT

public:
    /// Plain text.
    virtual QString tipAt(QPointF position) const = 0;

protected:
    explicit Chart(const QString& accessibleName);

    bool event(QEvent* event) override;

private:
    QPushButton* save_;
};

} // namespace crivo::ui
