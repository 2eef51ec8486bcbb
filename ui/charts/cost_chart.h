#pragma once

#include "ui/charts/chart.h"

namespace crivo::ui {

/// Silva's plot: each method's effectiveness against its time, which is on a logarithmic axis. A line joins the methods
/// on the Pareto front.
class CostChart : public Chart {
    Q_OBJECT

public:
    struct Point {
        QString name;
        double seconds = 0;
        double score = 0;
        double deviation = 0;
        bool efficient = false;
    };

    CostChart();

    /// Where names would overlap, the earlier one is shown.
    void setPoints(QList<Point> points);
    void select(int point);

    QString tipAt(QPointF position) const override;

signals:
    void picked(int point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int nearest(QPointF position) const;
    QRectF plot() const;
    QPointF place(double seconds, double score) const;
    QPointF place(const Point& point) const { return place(point.seconds, point.score); }
    void paintAxes(QPainter& painter) const;
    void paintNames(QPainter& painter) const;

    QList<Point> points_;
    int selected_ = 0;
    int firstPower_ = 0, lastPower_ = 1;         ///< The time axis, in powers of ten seconds.
    int lowest_ = 0, highest_ = 100, step_ = 20; ///< The score axis, in hundredths.
};

} // namespace crivo::ui
