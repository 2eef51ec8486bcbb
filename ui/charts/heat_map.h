#pragma once

#include <QTableWidget>

namespace crivo::ui {

/// A symmetric square table of shaded cells.
class HeatMap : public QTableWidget {
    Q_OBJECT

public:
    struct Cell {
        std::pair<int, int> place;
        double strength = 0; ///< From 0 to 1.
        QString text;
        QString tip;
    };

    HeatMap(const QString& accessibleName, const QStringList& names, const std::vector<Cell>& cells);

signals:
    /// A cell was clicked, or Enter was pressed on it. `place` has the lower index first.
    void opened(std::pair<int, int> place);
};

} // namespace crivo::ui
