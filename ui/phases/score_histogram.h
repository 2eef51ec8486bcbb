#pragma once

#include "ui/charts/chart.h"

namespace crivo::ui {

/// How the filter's probabilities are spread, with a threshold that the mouse or the arrow keys can move.
class ScoreHistogram : public Chart {
    Q_OBJECT

public:
    ScoreHistogram();

    /// The bins span 0 to 1. Without a threshold, the chart is read-only.
    void setScores(std::vector<std::size_t> bins, std::optional<float> threshold);

    QString tipAt(QPointF position) const override;

signals:
    void thresholdMoved(float threshold);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    void moveThreshold(double threshold);

    std::vector<std::size_t> bins_;
    std::optional<float> threshold_;
};

} // namespace crivo::ui
