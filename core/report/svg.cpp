#include "core/report/svg.h"

#include <QLocale>
#include <algorithm>
#include <utility>

#include "core/report/markup.h"

namespace crivo::report {
namespace {

constexpr auto ink = "#1f2933";
constexpr auto pale = "#66727f";
constexpr auto track = "#edf0f2";
constexpr auto accent = "#0f766e";
constexpr auto wash = "#8cc5bf";

constexpr double nameWidth = 230;

class Canvas {
public:
    void box(double x, double y, double width, double height, const char* color, double opacity = 1) {
        body_ += QString(R"(<rect x="%1" y="%2" width="%3" height="%4" rx="2" fill="%5" fill-opacity="%6"/>)")
                     .arg(number(x), number(y), number(width), number(height), color, number(opacity));
    }

    void dot(double x, double y) {
        body_ += QString(R"(<circle cx="%1" cy="%2" r="5" fill="%3"/>)").arg(number(x), number(y), accent);
    }

    /// `y` is the middle of the line.
    void text(double x, double y, const QString& text, const char* anchor, const char* color = ink) {
        body_ += QString(R"(<text x="%1" y="%2" text-anchor="%3" fill="%4">%5</text>)")
                     .arg(number(x), number(y + 4), anchor, color, escaped(text));
    }

    QString finish(const QString& title, double height) const {
        return QString(R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %1 %2" )"
                       R"(role="img" font-family="sans-serif" font-size="12"><title>%3</title>%4</svg>)")
            .arg(number(plotWidth), number(height), escaped(title), body_);
    }

private:
    static QString number(double value) { return QString::number(value, 'g', 5); }

    QString body_;
};

QString shortened(const QString& name, qsizetype longest) {
    const QList<uint> characters = name.simplified().toUcs4();
    if (characters.size() <= longest)
        return name.simplified();
    const std::u32string start(characters.begin(), characters.begin() + longest - 1);
    return QString::fromStdU32String(start) + "…";
}

/// Breaks a name between words, or inside a word that is longer than a line. The last line may be shortened.
QStringList linesOf(const QString& name, qsizetype longest) {
    constexpr qsizetype mostLines = 5;
    QStringList lines;
    std::u32string rest = name.simplified().toStdU32String();
    while (std::ssize(rest) > longest && lines.size() < mostLines - 1) {
        const std::size_t end = std::min<std::size_t>(rest.rfind(U' ', longest), longest);
        lines << QString::fromStdU32String(rest.substr(0, end));
        rest.erase(0, rest[end] == U' ' ? end + 1 : end);
    }
    return lines << shortened(QString::fromStdU32String(rest), longest);
}

} // namespace

QString svg(const RowPlot& plot) {
    constexpr qsizetype longestLine = 32;
    constexpr double lineHeight = 15;
    const auto heightOf = [](const QStringList& lines) { return 9 + lineHeight * static_cast<double>(lines.size()); };
    constexpr double width = plotWidth - nameWidth - 150;
    const auto xOf = [&](double value) {
        return nameWidth + (plot.highest > 0 ? std::clamp(value / plot.highest, 0.0, 1.0) : 0) * width;
    };
    double bottom = 0;
    for (const RowPlot::Row& row : plot.rows)
        bottom += heightOf(linesOf(row.name, longestLine));
    Canvas canvas;
    for (const double mark : plot.marks) {
        canvas.box(xOf(mark) - 0.5, 0, 1, bottom, pale, 0.5);
        canvas.text(xOf(mark), bottom + 10, QLocale().toString(mark, 'g', 3), "middle", pale);
    }
    double top = 0;
    for (const auto& [name, value, caption, interval] : plot.rows) {
        const QStringList lines = linesOf(name, longestLine);
        const double y = top + heightOf(lines) / 2;
        for (double lineY = top + 12; const QString& line : lines)
            canvas.text(nameWidth - 12, std::exchange(lineY, lineY + lineHeight), line, "end");
        canvas.box(nameWidth, y - 3, width, 6, track);
        if (value && interval) {
            canvas.box(xOf(interval->first), y - 3, xOf(interval->second) - xOf(interval->first), 6, wash);
            canvas.dot(xOf(*value), y);
        } else if (value) {
            canvas.box(nameWidth, y - 7, xOf(*value) - nameWidth, 14, accent);
        }
        canvas.text(nameWidth + width + 14, y, caption, "start");
        top += heightOf(lines);
    }
    return canvas.finish(plot.title, bottom + (plot.marks.empty() ? 0 : 20));
}

// The columns are labelled with the rows' numbers, since names would not fit above them.
QString svg(const HeatMap& map) {
    const auto count = static_cast<double>(map.names.size());
    const double width = std::min(64.0, (plotWidth - nameWidth) / std::max(1.0, count));
    const double height = std::clamp(width, 14.0, 26.0);
    const int everyColumn = width < 20 ? 5 : 1;
    constexpr double top = 20;
    Canvas canvas;
    for (int place = 0; place < count; ++place) {
        canvas.text(nameWidth - 34, top + (place + 0.5) * height, shortened(map.names[place], 30), "end");
        canvas.text(nameWidth - 10, top + (place + 0.5) * height, QString::number(place + 1), "end", pale);
        if ((place + 1) % everyColumn == 0)
            canvas.text(nameWidth + (place + 0.5) * width, top / 2, QString::number(place + 1), "middle", pale);
    }
    for (const auto& [row, column, strength, text] : map.cells) {
        const double x = nameWidth + column * width;
        const double y = top + row * height;
        canvas.box(x + 1, y + 1, width - 2, height - 2, accent, 0.05 + 0.55 * std::clamp(strength, 0.0, 1.0));
        if (width >= 34)
            canvas.text(x + width / 2, y + height / 2, text, "middle");
    }
    return canvas.finish(map.title, top + count * height);
}

} // namespace crivo::report
