#pragma once

#include <QHeaderView>
#include <QShortcut>
#include <QTableWidget>

namespace crivo::ui {

/// Makes a table as tall as its rows. With more than `mostRows` it scrolls.
inline void fitHeight(QTableWidget* table, int mostRows) {
    table->ensurePolished();
    const int frameAndScrollBar = 2 * table->frameWidth() + (table->columnCount() > 8 ? 10 : 0);
    const int header = table->horizontalHeader()->isHidden() ? 0 : table->horizontalHeader()->sizeHint().height();
    const int most = mostRows * table->verticalHeader()->defaultSectionSize();
    table->setFixedHeight(header + std::min(most, table->verticalHeader()->length()) + frameAndScrollBar);
}

/// Calls `open` when a cell is clicked, or Enter is pressed on it.
inline void onOpen(QTableWidget* table, const std::function<void(int row, int column)>& open) {
    table->viewport()->setCursor(Qt::PointingHandCursor);
    QObject::connect(table, &QTableWidget::cellClicked, table, open);
    const auto openCurrent = [table, open] {
        if (table->currentRow() >= 0)
            open(table->currentRow(), table->currentColumn());
    };
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, table, table, openCurrent, Qt::WidgetShortcut);
}

} // namespace crivo::ui
