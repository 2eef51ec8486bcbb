#include "app/terminal.h"

#include <QRegularExpression>
#include <cstdio>

#include <fmt/format.h>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace crivo::app {
namespace {

bool progressShown = false;

void write(std::FILE* stream, QString text) {
    static const QRegularExpression control(R"([^\P{Cc}\n])");
    if (std::exchange(progressShown, false))
        fmt::print(stderr, "\r    \r");
    fmt::println(stream, "{}", text.replace(control, " ").toStdString());
}

} // namespace

void print(const QString& line) {
    write(stdout, line);
}

void print(const Json& report) {
    write(stdout, QString::fromStdString(report.dump(-1, ' ', true)));
}

void printTable(const std::vector<std::vector<std::string>>& rows) {
    std::vector<QStringList> cells;
    std::vector<qsizetype> widths;
    for (const auto& row : rows) {
        cells.emplace_back();
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            cells.back() << QString::fromStdString(row[column]).simplified();
            widths[column] = std::max(widths[column], cells.back().back().size());
        }
    }
    for (QStringList& row : cells) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            row[column] = row[column].leftJustified(widths[column]);
        print(row.join("  "));
    }
}

void notice(const QString& line) {
    write(stderr, line);
}

QString localTime(const QDateTime& time) {
    return time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss");
}

Progress terminalProgress() {
    if (isatty(fileno(stderr)) == 0)
        return unwatched;
    return [shown = -1](double share) mutable {
        if (const int percent = static_cast<int>(share * 100); percent != std::exchange(shown, percent)) {
            fmt::print(stderr, "\r{:3}%", percent);
            progressShown = true;
        }
    };
}

} // namespace crivo::app
