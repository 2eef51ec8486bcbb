#pragma once

#include "ui/charts/chart.h"

namespace crivo::ui {

/// Values from 0 to 1 against a count. One point is selected, by mouse or by arrow keys.
class LineChart : public Chart {
    Q_OBJECT

public:
    struct Series {
        QString name;
        QList<QPointF> points; ///< By ascending x. The first series sets the range.
    };

    LineChart(const QString& accessibleName, QString xTitle);

    /// The first series is drawn solid, and the others dashed.
    void setSeries(QList<Series> series, qsizetype selected);
    qsizetype selected() const { return selected_; }

    QString tipAt(QPointF position) const override;

signals:
    void selectionChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    qsizetype nearest(QPointF position) const;
    QRectF plot() const;
    double xStep() const;
    QPointF place(QPointF value) const;
    void paintAxes(QPainter& painter) const;
    void select(qsizetype point);

    QString xTitle_;
    QList<Series> series_;
    qsizetype selected_ = 0;
};

} // namespace crivo::ui
