#pragma once

#include <QWidget>

#include "core/stats/krippendorff.h"

namespace crivo::ui {

/// An estimate and its interval on a scale from 0 to 1, with marks at the values that matter.
class IntervalBar : public QWidget {
    Q_OBJECT

public:
    IntervalBar(std::optional<stats::Interval> interval, std::vector<double> marks, bool labelled);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<stats::Interval> interval_;
    std::vector<double> marks_;
    bool labelled_;
};

} // namespace crivo::ui
