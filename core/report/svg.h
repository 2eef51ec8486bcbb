#pragma once

#include "core/report/document.h"

/// Plots as SVG elements that stand alone: no style sheet, no script, nothing fetched. They read well in grey too.
namespace crivo::report {

inline constexpr int plotWidth = 680;

QString svg(const RowPlot& plot);
QString svg(const HeatMap& map);

} // namespace crivo::report
