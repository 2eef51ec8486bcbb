#include "ui/charts/line_chart.h"

#include <QKeyEvent>
#include <QPainter>
#include <cmath>

#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {

LineChart::LineChart(const QString& accessibleName, QString xTitle)
    : Chart(accessibleName), xTitle_(std::move(xTitle)) {
    setMinimumHeight(220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
}

void LineChart::setSeries(QList<Series> series, qsizetype selected) {
    series_ = std::move(series);
    select(selected);
}

QString LineChart::tipAt(QPointF position) const {
    if (series_.isEmpty())
        return {};
    const double x = series_.front().points[nearest(position)].x();
    QStringList lines{tr("%1: %2").arg(xTitle_, decimal(x, 0))};
    for (const auto& [name, points] : series_)
        if (const auto point = std::ranges::find(points, x, &QPointF::x); point != points.end())
            lines << tr("%1: %2").arg(name, decimal(point->y()));
    return lines.join('\n');
}

qsizetype LineChart::nearest(QPointF position) const {
    const QList<QPointF> points = series_.value(0).points;
    const auto distance = [&](QPointF point) { return std::abs(place(point).x() - position.x()); };
    return std::ranges::min_element(points, {}, distance) - points.begin();
}

QRectF LineChart::plot() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(38, line + 16, -22, -2 * line - 10);
}

/// The step of the x axis: 1, 2 or 5 times a power of ten, so that there are at most eight steps.
double LineChart::xStep() const {
    const double least = std::max(1.0, series_.front().points.back().x() / 8);
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (factor * power >= least)
            return factor * power;
    return 10 * power;
}

QPointF LineChart::place(QPointF value) const {
    const double most = std::ceil(series_.front().points.back().x() / xStep()) * xStep();
    return {plot().left() + value.x() / most * plot().width(), plot().bottom() - value.y() * plot().height()};
}

void LineChart::paintAxes(QPainter& painter) const {
    const QRectF area = plot();
    const int line = fontMetrics().height();
    for (int tenths = 0; tenths <= 10; tenths += 2) {
        const double y = std::round(place({0, tenths / 10.0}).y()) + 0.5;
        painter.setPen(tenths == 0 ? colors().border : colors().hover);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(colors().muted);
        painter.drawText(QRectF(0, y - line, area.left() - 10, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                         decimal(tenths / 10.0, 1));
    }
    for (int step = 0; place({step * xStep(), 0}).x() <= area.right() + 1; ++step)
        painter.drawText(QRectF(place({step * xStep(), 0}).x() - 50, area.bottom() + 6, 100, line), Qt::AlignCenter,
                         decimal(step * xStep(), 0));
    painter.drawText(QRectF(area.left(), height() - line, area.width(), line), Qt::AlignCenter, xTitle_);
}

void LineChart::paintEvent(QPaintEvent* /*event*/) {
    if (series_.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter);
    const double selectedX = place(series_.front().points[selected_]).x();
    painter.setPen(QPen(hasFocus() ? colors().accent : colors().faint, 1, Qt::DotLine));
    painter.drawLine(QPointF(selectedX, plot().top()), QPointF(selectedX, plot().bottom()));

    double legendX = plot().left();
    const double legendY = fontMetrics().height() / 2.0;
    for (const Series& series : std::as_const(series_)) {
        const bool first = &series == &series_.constFirst();
        const QColor color = first ? colors().accent : colors().warning;
        QPolygonF line;
        for (const QPointF point : series.points)
            line << place(point);
        painter.setPen(QPen(color, 2, first ? Qt::SolidLine : Qt::DashLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        painter.drawLine(QPointF(legendX, legendY), QPointF(legendX + 22, legendY));

        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        for (const QPointF point : std::as_const(line)) {
            const double radius = point.x() == selectedX ? 5.5 : 2.8;
            painter.drawEllipse(point, radius, radius);
        }
        painter.setPen(colors().text);
        painter.drawText(QRectF(legendX + 30, 0, width(), 2 * legendY), Qt::AlignVCenter, series.name);
        legendX += fontMetrics().horizontalAdvance(series.name) + 56;
    }
}

void LineChart::mousePressEvent(QMouseEvent* event) {
    select(nearest(event->position()));
}

void LineChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        select(selected_ + (event->key() == Qt::Key_Left ? -1 : 1));
    else
        QWidget::keyPressEvent(event);
}

void LineChart::select(qsizetype point) {
    if (series_.isEmpty())
        return;
    selected_ = std::clamp<qsizetype>(point, 0, series_.front().points.size() - 1);
    update();
    emit selectionChanged();
}

} // namespace crivo::ui
