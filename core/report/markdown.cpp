#include "core/report/markdown.h"

#include <QRegularExpression>

#include "core/report/markup.h"

namespace crivo::report {
namespace {

/// On one line, so that it also fits in a table's cell.
QString inlineText(const QString& text) {
    static const QRegularExpression marks(R"(([\\`*_\[\]|#~$]|^[-+=]|(?<=^\d|^\d\d|^\d\d\d)[.)](?= )))");
    return escaped(text.trimmed()).replace("&quot;", "\"").replace(marks, R"(\\1)").replace('\n', "<br>");
}

struct MarkdownWriter {
    QString operator()(const Heading& heading) const {
        return QString(heading.level, '#') + ' ' + inlineText(heading.text) + '\n';
    }

    QString operator()(const Paragraph& paragraph) const { return inlineText(paragraph.text) + '\n'; }

    QString operator()(const Table& table) const {
        const auto line = [&](const QStringList& cells) {
            QString markup = "|";
            for (qsizetype column = 0; column < table.header.size(); ++column)
                markup += ' ' + inlineText(cells.value(column)) + " |";
            return markup + '\n';
        };
        QString markup = line(table.header) + '|' + QString("---|").repeated(table.header.size()) + '\n';
        for (const QStringList& row : table.rows)
            markup += line(row);
        return markup;
    }

    QString operator()(const RowPlot& plot) const {
        Table table{{plot.title, ""}};
        for (const RowPlot::Row& row : plot.rows)
            table.rows.append({row.name, row.caption});
        return (*this)(table);
    }

    /// A row for each cell, since a map of many annotators is mostly empty.
    QString operator()(const HeatMap& map) const {
        Table table{{map.title, "", ""}};
        for (const HeatMap::Cell& cell : map.cells)
            table.rows.append({map.names[cell.row], map.names[cell.column], cell.text});
        return table.rows.isEmpty() ? QString() : (*this)(table);
    }
};

} // namespace

QString markdown(const std::vector<Block>& blocks) {
    QString page;
    for (const Block& block : blocks)
        page += std::visit(MarkdownWriter(), block) + '\n';
    return page;
}

} // namespace crivo::report
