#include "ui/charts/chart.h"

#include <QHelpEvent>
#include <QToolTip>

#include "ui/charts/saving.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {

Chart::Chart(const QString& accessibleName) : save_(saveButton(*this)) {
    setAccessibleName(accessibleName);
    setLayoutDirection(Qt::LeftToRight);
}

bool Chart::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        save_->move(width() - save_->width(), 0);
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

} // namespace crivo::ui
