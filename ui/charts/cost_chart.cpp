#include "ui/charts/cost_chart.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {
namespace {

constexpr double shortestTime = 0.001;

double powerOf(double seconds) {
    return std::log10(std::clamp(seconds, shortestTime, 1e9));
}

} // namespace

CostChart::CostChart() : Chart(tr("Macro-F1 against time")) {
    setMinimumSize(300, 210);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CostChart::setPoints(QList<Point> points) {
    points_ = std::move(points);
    if (points_.isEmpty())
        return;
    const auto [quickest, slowest] = std::ranges::minmax(points_, {}, &Point::seconds);
    firstPower_ = static_cast<int>(std::floor(powerOf(quickest.seconds)));
    lastPower_ = static_cast<int>(std::floor(powerOf(slowest.seconds))) + 1;
    const auto [worst, best] = std::ranges::minmax(points_, {}, &Point::score);
    const double from = std::clamp(100 * worst.score - 1, 0.0, 99.0);
    const double to = std::clamp(100 * best.score + 1, 1.0, 100.0);
    for (const int step : {20, 10, 5, 2, 1})
        step_ = to - from <= 5 * step ? step : step_;
    lowest_ = static_cast<int>(from / step_) * step_;
    highest_ = static_cast<int>(std::ceil(to / step_)) * step_;
    update();
}

void CostChart::select(int point) {
    selected_ = point;
    update();
}

QString CostChart::tipAt(QPointF position) const {
    if (points_.isEmpty())
        return {};
    const Point& point = points_[nearest(position)];
    return tr("%1: macro-F1 %2 ± %3, in %4 processor seconds")
        .arg(point.name, decimal(point.score, 3), decimal(point.deviation, 3),
             QLocale().toString(point.seconds, 'g', 3));
}

int CostChart::nearest(QPointF position) const {
    const auto distance = [&](const Point& point) { return QLineF(place(point), position).length(); };
    return static_cast<int>(std::ranges::min_element(points_, {}, distance) - points_.begin());
}

QRectF CostChart::plot() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(42, line + 12, -18, -2 * line - 10);
}

QPointF CostChart::place(double seconds, double score) const {
    const QRectF area = plot();
    return {area.left() + (powerOf(seconds) - firstPower_) / (lastPower_ - firstPower_) * area.width(),
            area.bottom() - std::clamp((100 * score - lowest_) / (highest_ - lowest_), 0.0, 1.0) * area.height()};
}

void CostChart::paintAxes(QPainter& painter) const {
    const QRectF area = plot();
    const int line = fontMetrics().height();
    for (int score = lowest_; score <= highest_; score += step_) {
        const double y = std::round(place(1, score / 100.0).y()) + 0.5;
        painter.setPen(score == lowest_ ? colors().border : colors().hover);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(colors().muted);
        painter.drawText(QRectF(0, y - line, area.left() - 10, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                         decimal(score / 100.0));
    }
    for (int power = firstPower_; power <= lastPower_; ++power)
        painter.drawText(QRectF(place(std::pow(10, power), 0).x() - 40, area.bottom() + 6, 80, line), Qt::AlignCenter,
                         decimal(std::pow(10, power), std::max(0, -power)));
    painter.drawText(QRectF(0, 0, width(), line), tr("Macro-F1"));
    painter.drawText(QRectF(area.left(), height() - line, area.width(), line), Qt::AlignCenter,
                     tr("Processor seconds"));
}

void CostChart::paintNames(QPainter& painter) const {
    QList<QRectF> taken;
    for (const Point& point : points_)
        taken << QRectF(place(point) - QPointF(4, 4), QSizeF(8, 8));
    const auto isFree = [&](const QRectF& box) {
        return plot().adjusted(0, -20, 18, 0).contains(box) &&
               std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); });
    };
    const auto name = [&](const Point& point, bool selected) {
        const QSizeF size(fontMetrics().horizontalAdvance(point.name) + 2, fontMetrics().ascent() + 2);
        QList<QRectF> boxes;
        for (const QPointF side : {QPointF(0, -1), QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(1, -1),
                                   QPointF(-1, -1), QPointF(1, 1), QPointF(-1, 1)})
            boxes.emplace_back(QPointF(), size)
                .moveCenter(place(point) +
                            QPointF(side.x() * (size.width() / 2 + 7), side.y() * (size.height() / 2 + 6)));
        const auto free = std::ranges::find_if(boxes, isFree);
        if (free == boxes.end() && !selected)
            return;
        taken << (free == boxes.end() ? boxes.front() : *free);
        painter.setPen(selected ? colors().text : colors().muted);
        painter.drawText(taken.back(), Qt::AlignCenter | Qt::TextDontClip, point.name);
    };
    name(points_[selected_], true);
    for (int i = 0; i < points_.size(); ++i)
        if (i != selected_)
            name(points_[i], false);
}

void CostChart::paintEvent(QPaintEvent* /*event*/) {
    if (selected_ < 0 || selected_ >= points_.size())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter);

    QPolygonF frontier;
    for (const Point& point : std::as_const(points_))
        if (point.efficient)
            frontier << place(point);
    std::ranges::sort(frontier, {}, &QPointF::x);
    painter.setPen(QPen(colors().accent, 1, Qt::DashLine));
    painter.drawPolyline(frontier);
    const QPointF legend(fontMetrics().horizontalAdvance(tr("Macro-F1")) + 24, fontMetrics().height() / 2.0);
    painter.drawLine(legend, legend + QPointF(22, 0));
    painter.setPen(colors().muted);
    painter.drawText(QRectF(legend.x() + 30, 0, width(), 2 * legend.y()), tr("Best for their time"));

    const Point& chosen = points_.at(selected_);
    painter.setPen(QPen(colors().faint, 1.5));
    painter.drawLine(place(chosen.seconds, chosen.score - chosen.deviation),
                     place(chosen.seconds, chosen.score + chosen.deviation));
    painter.setPen(Qt::NoPen);
    for (const Point& point : std::as_const(points_)) {
        const double radius = &point == &chosen ? 5.5 : 3.5;
        painter.setBrush(point.efficient ? colors().accent : colors().muted);
        painter.drawEllipse(place(point), radius, radius);
    }
    paintNames(painter);
}

void CostChart::mousePressEvent(QMouseEvent* event) {
    if (!points_.isEmpty())
        emit picked(nearest(event->position()));
}

} // namespace crivo::ui
