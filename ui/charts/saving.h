#pragma once

#include <QPushButton>

namespace crivo::ui {

/// Saves a chart as it is shown: as SVG if the path ends in .svg, and otherwise as a print-quality PNG. Throws Error.
void savePicture(QWidget& chart, const QString& path);

/// A small button on a chart that asks where to save it. The chart places it.
QPushButton* saveButton(QWidget& chart);

} // namespace crivo::ui
