#include "core/ml/comparison/tables.h"

#include <QFileInfo>
#include <QSaveFile>

#include "core/formats/table_writer.h"

namespace crivo::ml {
namespace {

QString qt(const std::string& text) {
    return QString::fromStdString(text);
}

QString figure(const QLocale& locale, std::optional<double> value, int places = 3) {
    return value ? locale.toString(*value, 'f', places) : "-";
}

QString pValue(const QLocale& locale, double p) {
    return (p < 0.001 ? "<" + figure(locale, 0.001) : figure(locale, p)) + (p < significanceLevel ? " *" : "");
}

std::vector<ReportTable> allTables(const ComparisonReport& report) {
    std::vector tables{overviewTable(report, QLocale()), contrastTable(report, QLocale())};
    for (const MethodResult& result : report.finished())
        tables.push_back(labelTable(report, result, QLocale()));
    std::erase_if(tables, [](const ReportTable& table) { return table.rows.empty(); });
    return tables;
}

QString joined(QStringList cells, QString (*escape)(const QString&), const QString& between) {
    std::ranges::transform(cells, cells.begin(), escape);
    return cells.join(between);
}

QString forMarkdown(const QString& text) {
    static const QRegularExpression marks(R"(([\\`*_\[\]<>|&#~$!]))");
    return text.simplified().replace(marks, R"(\\1)");
}

QString forLatex(const QString& text) {
    static const QHash<QChar, QString> words{{'\\', R"(\textbackslash{})"},
                                             {'~', R"(\textasciitilde{})"},
                                             {'^', R"(\textasciicircum{})"},
                                             {'<', R"(\textless{})"},
                                             {'>', R"(\textgreater{})"},
                                             {'|', R"(\textbar{})"},
                                             {'[', "{[}"},
                                             {'*', "{*}"},
                                             {u'χ', R"($\chi$)"},
                                             {u'²', "$^2$"},
                                             {u'×', R"($\times$)"},
                                             {u'„', ",,"},
                                             {u'“', "``"},
                                             {u'”', "''"}};
    QString escaped;
    for (const QChar character : text.simplified())
        escaped +=
            words.value(character, QStringView(u"&%$#_{}").contains(character) ? QString('\\') + character : character);
    return escaped;
}

QString markdown(const ComparisonReport& report) {
    QString page = joined(QStringList(report.basis()) + remarks(report), forMarkdown, "\n\n") + '\n';
    for (const auto& [title, header, rows] : allTables(report)) {
        page += "\n## " + forMarkdown(title) + "\n\n| " + joined(header, forMarkdown, " | ") + " |\n|---|" +
                QString("--:|").repeated(header.size() - 1) + '\n';
        for (const QStringList& row : rows)
            page += "| " + joined(row, forMarkdown, " | ") + " |\n";
    }
    return page;
}

QString latex(const ComparisonReport& report) {
    QString page = "% Needs \\usepackage{booktabs}, and XeLaTeX or LuaLaTeX for any language but English.\n" +
                   joined(QStringList(report.basis()) + remarks(report), forLatex, "\n") + '\n';
    for (const auto& [title, header, rows] : allTables(report)) {
        page += "\n\\begin{table}[htbp]\n\\centering\n\\caption{" + forLatex(title) + "}\n\\begin{tabular}{l" +
                QString(header.size() - 1, 'r') + "}\n\\toprule\n" + joined(header, forLatex, " & ") +
                " \\\\\n\\midrule\n";
        for (const QStringList& row : rows)
            page += joined(row, forLatex, " & ") + " \\\\\n";
        page += "\\bottomrule\n\\end{tabular}\n\\end{table}\n";
    }
    return page;
}

/// A row for each method, with unrounded figures.
void writeCsv(const ComparisonReport& report, const QString& path) {
    std::vector<std::string> header{"method", "failure", "macro_f1", "deviation", "mcc", "auc", "r2", "mse", "seconds"};
    for (const std::string& label : report.labels)
        header.insert(header.end(), {"precision:" + label, "recall:" + label, "f1:" + label});
    for (int fold = 1; fold <= report.protocol.folds * report.protocol.repeats; ++fold)
        header.push_back("fold:" + std::to_string(fold));
    const auto writer = formats::writeTable(path, header, false);
    for (const MethodResult& result : report.results) {
        std::vector<formats::Cell> row{std::string_view(result.name), std::string_view(result.failure)};
        if (!result.folds.empty()) {
            row.insert(row.end(), {result.macroF1(), deviation(result.folds), result.mcc});
            for (const std::optional<double>& value : {result.auc, result.r2, result.meanSquaredError})
                row.push_back(value ? formats::Cell(*value) : formats::Cell());
            row.emplace_back(result.seconds);
            for (const LabelMetrics& label : result.labels)
                row.insert(row.end(), {label.precision, label.recall, label.f1});
            row.insert(row.end(), result.folds.begin(), result.folds.end());
        }
        row.resize(header.size());
        writer->write(row);
    }
    writer->commit();
}

} // namespace

ReportTable overviewTable(const ComparisonReport& report, const QLocale& locale) {
    const bool scale = !report.finished().empty() && report.results.front().meanSquaredError;
    ReportTable table{
        Message::tr("Means over the folds"),
        {Message::tr("Method"), Message::tr("Macro-F1"), Message::tr("SD"), Message::tr("MCC"), Message::tr("AUC")}};
    if (scale)
        table.header << Message::tr("R²") << Message::tr("MSE");
    table.header << Message::tr("Seconds");
    for (const MethodResult& result : report.finished()) {
        QStringList row{qt(result.name), figure(locale, result.macroF1()), figure(locale, deviation(result.folds)),
                        figure(locale, result.mcc), figure(locale, result.auc)};
        if (scale)
            row << figure(locale, result.r2) << figure(locale, result.meanSquaredError);
        table.rows << (row << figure(locale, result.seconds, result.seconds < 10 ? 2 : 0));
    }
    return table;
}

ReportTable labelTable(const ComparisonReport& report, const MethodResult& result, const QLocale& locale) {
    std::vector<std::size_t> used;
    for (std::size_t label = 0; label < report.labels.size(); ++label)
        if (result.labels[label].support > 0 ||
            std::ranges::any_of(result.confusion, [&](const auto& row) { return row[label] > 0; }))
            used.push_back(label);

    ReportTable table{Message::tr("%1, by label").arg(qt(result.name)),
                      {Message::tr("True label"), Message::tr("Precision"), Message::tr("Recall"), Message::tr("F1")}};
    for (const std::size_t label : used) {
        table.header << Message::tr("As %1").arg(qt(report.labels[label]));
        const LabelMetrics& metrics = result.labels[label];
        QStringList row{qt(report.labels[label]), figure(locale, metrics.precision), figure(locale, metrics.recall),
                        figure(locale, metrics.f1)};
        for (const std::size_t given : used)
            row << locale.toString(result.confusion[label][given]);
        table.rows << row;
    }
    return table;
}

ReportTable contrastTable(const ComparisonReport& report, const QLocale& locale, std::optional<std::size_t> result) {
    ReportTable table{Message::tr("Differences in macro-F1, with p-values corrected by Bonferroni's method"),
                      {Message::tr("Methods"), Message::tr("Difference"), Message::tr("Nadeau-Bengio")}};
    if (result)
        table.header.front() = Message::tr("Against");
    for (const Contrast& contrast : report.contrasts()) {
        const bool turned = result == contrast.worse;
        if (result && !turned && result != contrast.better)
            continue;
        const MethodResult& one = report.results[turned ? contrast.worse : contrast.better];
        const MethodResult& other = report.results[turned ? contrast.better : contrast.worse];
        table.rows << QStringList{result ? qt(other.name) : Message::tr("%1 over %2").arg(qt(one.name), qt(other.name)),
                                  figure(locale, one.macroF1() - other.macroF1()),
                                  pValue(locale, contrast.nadeauBengioCorrected)};
    }
    return table;
}

QStringList remarks(const ComparisonReport& report) {
    QStringList sentences;
    for (const MethodResult& result : std::span(report.results).subspan(report.finished().size()))
        sentences << Message::tr("%1 failed. %2").arg(qt(result.name), qt(result.failure));
    sentences << report.findings();
    for (const std::string& note : report.notes)
        sentences << qt(note);
    return sentences;
}

void requireReportFormat(const QString& path) {
    if (!QStringList{"csv", "md", "tex"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        throw Error(Message::tr("A comparison cannot be written as %1. End the name in .csv, .md or .tex.").arg(path));
}

void writeReport(const ComparisonReport& report, const QString& path) {
    requireReportFormat(path);
    if (path.endsWith(".csv", Qt::CaseInsensitive)) {
        writeCsv(report, path);
        return;
    }
    QSaveFile file(path);
    const QString page = path.endsWith(".md", Qt::CaseInsensitive) ? markdown(report) : latex(report);
    if (!file.open(QIODevice::WriteOnly) || file.write(page.toUtf8()) < 0 || !file.commit())
        throw Error(Message::tr("%1 could not be written: %2. Choose another place.").arg(path, file.errorString()));
}

} // namespace crivo::ml
