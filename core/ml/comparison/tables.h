#pragma once

#include <QLocale>

#include "core/ml/comparison/report.h"

// A report as tables, for the window, the terminal and files alike.

namespace crivo::ml {

struct ReportTable {
    QString title;
    QStringList header;
    QList<QStringList> rows;
};

/// A row for each method that finished.
ReportTable overviewTable(const ComparisonReport& report, const QLocale& locale);

/// A row for each label: how often it was given each label, and its precision, recall and F1.
ReportTable labelTable(const ComparisonReport& report, const MethodResult& result, const QLocale& locale);

/// A row for each pair of methods, or for those that one result is in.
ReportTable contrastTable(const ComparisonReport& report, const QLocale& locale,
                          std::optional<std::size_t> result = {});

/// Why methods failed, what the tests found, and what else a reader should know.
QStringList remarks(const ComparisonReport& report);

/// Throws Error unless the path ends in .csv, .md or .tex.
void requireReportFormat(const QString& path);

/// The file appears whole or not at all.
void writeReport(const ComparisonReport& report, const QString& path);

} // namespace crivo::ml
