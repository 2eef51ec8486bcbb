#include "ui/analysis/interval_chart.h"

#include <QPainter>
#include <cmath>

#include "ui/theme.h"

namespace crivo::ui {

IntervalChart::IntervalChart(const QString& accessibleName, Layout layout, std::vector<Point> points, bool shares)
    : Chart(accessibleName), layout_(layout), points_(std::move(points)), shares_(shares) {
    double least = 0;
    double most = 0;
    QStringList lines;
    for (const Point& point : points_) {
        least = std::min(least, point.value.value_or(stats::Interval()).low);
        most = std::max(most, point.value.value_or(stats::Interval()).high);
        lines << describe(point);
    }
    setAccessibleDescription(lines.join('\n'));

    // 1, 2 or 5 times a power of ten, so that there are about five steps.
    const double rough = most > least ? (most - least) / 6 : 0.2;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {10, 5, 2, 1})
        step_ = factor * power >= rough ? factor * power : step_;
    firstTick_ = static_cast<int>(std::floor(least / step_));
    lastTick_ = std::max(firstTick_ + 1, static_cast<int>(std::ceil(most / step_)));

    const int line = fontMetrics().height();
    setFixedHeight(layout == Layout::Rows ? (line + 10) * static_cast<int>(points_.size()) + 2 * line + 20 : 14 * line);
}

QString IntervalChart::format(double value) const {
    return shares_ ? tr("%1%").arg(QLocale().toString(100 * value, 'g', 3)) : QLocale().toString(value, 'g', 3);
}

QString IntervalChart::describe(const Point& point) const {
    const auto& value = point.value;
    return value ? tr("%1: %2, from %3 to %4")
                       .arg(point.name, format(value->estimate), format(value->low), format(value->high))
                 : tr("%1: no estimate").arg(point.name);
}

QString IntervalChart::tipAt(QPointF position) const {
    const auto distance = [&](std::size_t point) {
        const QPointF offset = place(point, 0) - position;
        return std::abs(layout_ == Layout::Rows ? offset.y() : offset.x());
    };
    return describe(points_[std::ranges::min(std::views::iota(0UZ, points_.size()), {}, distance)]);
}

QRectF IntervalChart::plot() const {
    const int line = fontMetrics().height();
    int names = 3 * line;
    if (layout_ == Layout::Rows)
        for (const Point& point : points_)
            names = std::max(names, std::min(fontMetrics().horizontalAdvance(point.name) + 20, width() / 3));
    return QRectF(rect()).adjusted(names, line + 10, -2 * line, -line - 10);
}

double IntervalChart::xOfTime(double time) const {
    const QRectF area = plot().adjusted(40, 0, -20, 0);
    const double span = points_.back().time - points_.front().time;
    return span > 0 ? area.left() + (time - points_.front().time) / span * area.width() : area.center().x();
}

QPointF IntervalChart::place(std::size_t point, double value) const {
    const QRectF area = plot();
    const double share = (value / step_ - firstTick_) / (lastTick_ - firstTick_);
    if (layout_ == Layout::Timeline)
        return {xOfTime(points_[point].time), area.bottom() - share * area.height()};
    return {area.left() + share * area.width(),
            area.top() + (static_cast<double>(point) + 0.5) / static_cast<double>(points_.size()) * area.height()};
}

void IntervalChart::paintScale(QPainter& painter) const {
    const QRectF area = plot();
    const int line = fontMetrics().height();
    for (int tick = firstTick_; tick <= lastTick_; ++tick) {
        const QPointF at = QPointF(place(0, tick * step_).toPoint()) + QPointF(0.5, 0.5);
        painter.setPen(tick == 0 ? colors().faint : colors().hover);
        painter.drawLine(layout_ == Layout::Rows ? QLineF(at.x(), area.top(), at.x(), area.bottom())
                                                 : QLineF(area.left(), at.y(), area.right(), at.y()));
        painter.setPen(colors().muted);
        if (layout_ == Layout::Rows)
            painter.drawText(QRectF(at.x() - 50, area.bottom() + 6, 100, line), Qt::AlignCenter, format(tick * step_));
        else
            painter.drawText(QRectF(0, at.y() - line, area.left() - 8, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                             format(tick * step_));
    }
}

void IntervalChart::paintNames(QPainter& painter) const {
    const QRectF area = plot();
    const int line = fontMetrics().height();
    painter.setPen(layout_ == Layout::Rows ? colors().text : colors().muted);
    double freeFrom = 0;
    for (std::size_t point = 0; point < points_.size(); ++point) {
        const QString& name = points_[point].name;
        const QPointF at = place(point, 0);
        const double half = fontMetrics().horizontalAdvance(name) / 2.0 + 8;
        if (layout_ == Layout::Rows) {
            painter.drawText(QRectF(0, at.y() - line, area.left(), 2 * line), Qt::AlignVCenter | Qt::TextSingleLine,
                             fontMetrics().elidedText(name, Qt::ElideRight, static_cast<int>(area.left()) - 12));
        } else if (at.x() - half >= freeFrom) {
            painter.drawText(QRectF(at.x() - half, area.bottom() + 6, 2 * half, line), Qt::AlignCenter, name);
            freeFrom = at.x() + half;
        }
    }
}

void IntervalChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintScale(painter);
    paintNames(painter);
    if (mark_) {
        painter.setPen(QPen(colors().warning, 1.5, Qt::DashLine));
        painter.drawLine(QLineF(xOfTime(*mark_), plot().top(), xOfTime(*mark_), plot().bottom()));
    }

    QColor wash = colors().accent;
    wash.setAlpha(110);
    const double size = layout_ == Layout::Timeline && points_.size() > 40 ? 2 : 5;
    for (std::size_t point = 0; point < points_.size(); ++point) {
        const auto& value = points_[point].value;
        if (!value)
            continue;
        painter.setPen(QPen(wash, size, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(place(point, value->low), place(point, value->high));
        painter.setPen(QPen(colors().accent, 1.5));
        if (layout_ == Layout::Timeline && point > 0 && points_[point - 1].value)
            painter.drawLine(place(point - 1, points_[point - 1].value->estimate), place(point, value->estimate));
        painter.setBrush(colors().accent);
        painter.drawEllipse(place(point, value->estimate), size - 0.5, size - 0.5);
    }
}

} // namespace crivo::ui
