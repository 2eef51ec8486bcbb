#pragma once

#include "core/scheme/scheme.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {

/// Lists the dimensions that are still asked, and hides the box if there are fewer than two.
inline void offerDimensions(QComboBox* box, const Scheme& scheme) {
    QList<std::pair<QString, QVariant>> dimensions;
    for (const Dimension& dimension : scheme.dimensions)
        if (!dimension.retired)
            dimensions.emplace_back(qt(dimension.name), static_cast<qlonglong>(dimension.id));
    refill(box, dimensions);
    box->setVisible(dimensions.size() > 1);
}

inline std::size_t chosenDimension(const QComboBox* box, const Scheme& scheme) {
    return scheme.positionOf(DimensionId{box->currentData().toLongLong()}).value_or(0);
}

} // namespace crivo::ui
