#pragma once

#include <QLocale>

#include "core/lab/report.h"

// A report as tables, for the window, the terminal and files alike.

namespace crivo::lab {

struct Table {
    QString title;
    QStringList header;
    QList<QStringList> rows;
};

/// A row for each method that finished.
Table overviewTable(const Report& report, const QLocale& locale);

/// A row for each label: how often it was given each label, and its precision, recall and F1.
Table labelTable(const Report& report, const Result& result, const QLocale& locale);

/// A row for each pair of methods, or for those that one result is in.
Table contrastTable(const Report& report, const QLocale& locale, std::optional<std::size_t> result = {});

/// Why methods failed, what the tests found, and what else a reader should know.
QStringList remarks(const Report& report);

/// Throws Error unless the path ends in .csv, .md or .tex.
void requireReportFormat(const QString& path);

/// The file appears whole or not at all.
void writeReport(const Report& report, const QString& path);

} // namespace crivo::lab
