#pragma once

#include <QCoreApplication>

#include "core/stats/krippendorff.h"
#include "ui/charts/chart.h"

namespace crivo::ui {

/// Estimates with their intervals, on a scale that fits them all and holds zero.
class IntervalChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(IntervalChart)

public:
    enum class Layout {
        Rows,     ///< One below another, each with its name.
        Timeline, ///< From left to right, joined by a line.
    };

    struct Point {
        QString name;
        std::optional<stats::Interval> value;
        double time = 0; ///< For a timeline, in any unit. Ascending.
    };

    /// With `shares`, values are shown as percentages. `points` must not be empty.
    IntervalChart(const QString& accessibleName, Layout layout, std::vector<Point> points, bool shares);

    /// Draws a line across a timeline.
    void mark(double time) { mark_ = time; }

    QString tipAt(QPointF position) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF plot() const;
    double xOfTime(double time) const;
    QPointF place(std::size_t point, double value) const;
    QString format(double value) const;
    QString describe(const Point& point) const;
    void paintScale(QPainter& painter) const;
    void paintNames(QPainter& painter) const;

    Layout layout_;
    std::vector<Point> points_;
    bool shares_;
    std::optional<double> mark_;
    double step_ = 1; // The scale runs from firstTick_ to lastTick_ times this.
    int firstTick_ = 0;
    int lastTick_ = 1;
};

} // namespace crivo::ui
