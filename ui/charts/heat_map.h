#pragma once

#include <QTableWidget>

namespace crivo::ui {

/// A square table of shaded cells, the same on both sides of its diagonal.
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
    /// A cell was clicked, or Enter pressed on it. The lower place is first.
    void opened(std::pair<int, int> place);
};

} // namespace crivo::ui
