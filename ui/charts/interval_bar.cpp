#include "ui/charts/interval_bar.h"

#include <QPainter>

#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {
namespace {

constexpr int barHeight = 22;

} // namespace

IntervalBar::IntervalBar(std::optional<stats::Interval> interval, std::vector<double> marks, bool labelled)
    : interval_(interval), marks_(std::move(marks)), labelled_(labelled) {
    setFixedHeight(barHeight + (labelled ? fontMetrics().height() : 0));
    setMinimumWidth(220);
    if (interval)
        setToolTip(tr("%1, with an interval from %2 to %3")
                       .arg(decimal(interval->estimate, 3), decimal(interval->low, 3), decimal(interval->high, 3)));
    setAccessibleName(toolTip());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void IntervalBar::paintEvent(QPaintEvent* /*event*/) {
    constexpr double inset = 10;
    constexpr double middle = barHeight / 2.0;
    const auto xOf = [&](double value) { return inset + std::clamp(value, 0.0, 1.0) * (width() - 2 * inset); };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto span = [&](double from, double to, const QColor& color) {
        painter.setPen(QPen(color, 6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(xOf(from), middle), QPointF(xOf(to), middle));
    };

    span(0, 1, colors().hover);
    painter.setPen(colors().faint);
    for (const double mark : marks_)
        painter.drawLine(QPointF(xOf(mark), 1), QPointF(xOf(mark), barHeight - 1));
    if (labelled_) {
        std::vector<double> named = marks_;
        named.insert(named.end(), {0, 1});
        painter.setPen(colors().muted);
        for (const double value : named)
            painter.drawText(QRectF(xOf(value) - 30, barHeight, 60, height() - barHeight), Qt::AlignCenter,
                             QLocale().toString(value));
    }
    if (!interval_)
        return;

    QColor wash = colors().accent;
    wash.setAlpha(110);
    span(interval_->low, interval_->high, wash);
    painter.setPen(QPen(colors().surface, 2));
    painter.setBrush(colors().accent);
    painter.drawEllipse(QPointF(xOf(interval_->estimate), middle), 6.5, 6.5);
}

} // namespace crivo::ui
