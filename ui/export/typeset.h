#pragma once

#include <QTextDocument>

#include "core/report/document.h"

namespace crivo::ui {

/// Lays a report out as rich text, with its plots as pictures of `sharpness` pixels to the point.
void typeset(const report::Document& report, QTextDocument& into, double sharpness);

/// Renders a report as a PDF with A4 pages. Any thread may call it.
QByteArray pdfOf(const report::Document& report);

} // namespace crivo::ui
