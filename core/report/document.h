#pragma once

#include <QStringList>
#include <optional>
#include <variant>
#include <vector>

/// A report as plain values. Every string is text, never markup.
namespace crivo::report {

struct Heading {
    QString text;
    int level = 2; ///< The title has level 1.
};

struct Paragraph {
    QString text;
    bool aside = false; ///< In smaller, paler type.
};

/// Columns that hold only numbers are right-aligned.
struct Table {
    QStringList header;
    QList<QStringList> rows;
};

/// Named values on a common scale from 0: bars, or estimates with their intervals.
struct RowPlot {
    struct Row {
        QString name;
        std::optional<double> value;
        QString caption; ///< The value as text.
        std::optional<std::pair<double, double>> interval;
    };

    QString title;
    std::vector<Row> rows;
    double highest = 1;
    std::vector<double> marks; ///< Values that are marked with a line and a number.
};

/// A square table of shaded cells.
struct HeatMap {
    struct Cell {
        int row = 0;
        int column = 0;
        double strength = 0; ///< From 0 to 1.
        QString text;
    };

    QString title;
    QStringList names; ///< Of the rows, and of the columns.
    std::vector<Cell> cells;
};

using Block = std::variant<Heading, Paragraph, Table, RowPlot, HeatMap>;

struct Document {
    QString title;
    std::vector<Block> blocks;
};

} // namespace crivo::report
