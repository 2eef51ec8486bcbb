#pragma once

#include <QPushButton>

namespace crivo::ui {

/// A painted chart that has tooltips and can be saved. Its axes run left to right in any language.
class Chart : public QWidget {
    Q_OBJECT

public:
    /// The tooltip at a position, as plain text.
    virtual QString tipAt(QPointF position) const = 0;

protected:
    explicit Chart(const QString& accessibleName);

    bool event(QEvent* event) override;

private:
    QPushButton* save_;
};

} // namespace crivo::ui
