#include "core/formats/tables/delimited.h"

#include <algorithm>
#include <tuple>

#include "core/formats/bad_input.h"
#include "core/formats/cell_text.h"
#include "core/formats/columns/names.h"
#include "core/formats/read_limits.h"
#include "core/formats/tables/grid.h"
#include "core/formats/tables/row_scanner.h"
#include "core/formats/text_stream.h"

namespace crivo::formats {

namespace {

using Outcome = RowScanner::Outcome;

constexpr std::string_view separators = ",\t;|";
constexpr std::size_t sampleBytes = 1 << 16;

/// Scans the next row, reading more text as needed. Returns nothing at the end of the file.
std::optional<Outcome> scanNext(TextStream& text, RowScanner& scanner) {
    if (text.peek(1).empty())
        return std::nullopt;
    Outcome outcome = scanner.scan(text.window(), text.complete());
    while (outcome == Outcome::Incomplete && text.widen())
        outcome = scanner.scan(text.window(), text.complete());
    return outcome;
}

/// How well one separator fits the first rows.
struct Fit {
    Dialect dialect;
    bool named = false;    ///< Some row looks like a header.
    bool titled = false;   ///< Other rows come before it.
    std::size_t width = 0; ///< Of that header, or else of most rows.
    double regularity = 0; ///< The share of the rows that have this width.
    std::size_t rows = 0;
    bool tight = false; ///< No space follows a separator in the first row.

    auto rank() const { return std::tuple(named && width > 1, named, width > 1, regularity, width); }
};

std::vector<KeptRow> firstRows(const TextStream& text, Dialect dialect) {
    std::vector<KeptRow> rows;
    RowScanner scanner(dialect);
    RowScanner literal({dialect.separator, false});
    std::string_view rest = text.window();
    while (!rest.empty() && rows.size() <= headerSearchRows) {
        // A row with wrong quoting still shows what the separator is.
        const RowScanner* scanned = &scanner;
        if (scanner.scan(rest, true) != Outcome::Row) {
            literal.scan(rest, true);
            scanned = &literal;
        }
        rest.remove_prefix(scanned->position());
        const bool cutShort = rest.empty() && !text.complete() && !rows.empty();
        if (!isBlank(scanned->cells()) && !cutShort)
            rows.emplace_back(0, scanned->cells());
    }
    return rows;
}

Fit fitOf(const TextStream& text, char separator, const ReadOptions& options) {
    Fit fit{{separator}};
    const std::vector<KeptRow> rows = firstRows(text, fit.dialect);
    if (rows.empty())
        return fit;
    const auto withWidth = [&](std::size_t width) {
        return std::ranges::count(rows, width, [](const KeptRow& row) { return row.cells.size(); });
    };
    const auto header = options.header ? findNamedHeader(rows, options.columns) : std::nullopt;
    const KeptRow& model = header ? rows[*header] : *std::ranges::max_element(rows, {}, [&](const KeptRow& row) {
        return std::pair(withWidth(row.cells.size()), row.cells.size());
    });
    fit.named = header.has_value();
    fit.titled = header.value_or(0) > 0;
    fit.width = model.cells.size();
    fit.regularity = double(withWidth(fit.width)) / double(rows.size());
    const auto isPadded = [](const std::string& cell) { return cell.starts_with(' '); };
    fit.rows = rows.size();
    fit.tight = std::ranges::none_of(rows.front().cells, isPadded);
    fit.dialect.padded = header && fit.width > 1 && std::all_of(model.cells.begin() + 1, model.cells.end(), isPadded);
    return fit;
}

/// Takes the line `sep=;` with which a file tells Excel its separator.
std::optional<char> takeDeclaredSeparator(TextStream& text) {
    const std::string_view start = text.peek(6);
    if (start.size() < 6 || asciiLower(start.substr(0, 4)) != "sep=" || !isLineEnd(start[5]) || start[4] == '"')
        return std::nullopt;
    const char separator = start[4];
    text.takeLine();
    return separator;
}

Fit bestFit(TextStream& text, const ReadOptions& options) {
    const auto declared = takeDeclaredSeparator(text);
    text.peek(sampleBytes);
    if (declared)
        return fitOf(text, *declared, options);
    Fit best;
    for (const char separator : separators)
        if (const Fit fit = fitOf(text, separator, options); fit.rank() > best.rank())
            best = fit;
    if (best.width == 1)
        best.dialect.separator = Dialect::oneColumn;
    return best;
}

/// The result of reading a whole file in one way.
struct Survey {
    bool regular = true; ///< Below any title, every row has the table's width.
    bool looseQuotes = false;
    std::int64_t rows = 0;
};

Survey survey(const Input& input, Dialect dialect, std::size_t width) {
    const Progress stillAtStart = [&](double) { input.progress(0); };
    const Input again{input.source, input.options, stillAtStart};
    TextStream text(again);
    RowScanner scanner(dialect);
    Survey found;
    for (; const auto outcome = scanNext(text, scanner); text.consume(scanner.position())) {
        if (outcome != Outcome::Row)
            return {.regular = false};
        found.looseQuotes |= scanner.hadLooseQuote();
        if (scanner.cells().size() == width)
            ++found.rows;
        else if (found.rows > 0 && !isBlank(scanner.cells()))
            return {.regular = false};
    }
    return found;
}

/// Files separated by tabs or bars come both with and without quoting, and any row may be the one that shows which.
bool isQuoted(const Input& input, const Fit& fit) {
    if (fit.dialect.separator != '\t' && fit.dialect.separator != '|')
        return true;
    const Survey literal = survey(input, {fit.dialect.separator, false}, fit.width);
    if (!literal.regular || !literal.looseQuotes)
        return true;
    try {
        const Survey quoted = survey(input, fit.dialect, fit.width);
        return quoted.regular && !quoted.looseQuotes && quoted.rows == literal.rows;
    } catch (const BadInput&) {
        return false; // An unclosed quote made a row longer than the limit.
    }
}

/// Whether quotes are escaped as `\"`. A file that doubles its quotes has those two characters only before another
/// quote or at the end of a cell, so most files need no survey.
bool escapesWithBackslashes(const Input& input, const Fit& fit) {
    const std::string head = input.source.head(4 * limits::megabyte);
    std::size_t at = head.find("\\\"");
    while (at != std::string::npos &&
           (head[at + 2] == '"' || head[at + 2] == fit.dialect.separator || isLineEnd(head[at + 2])))
        at = head.find("\\\"", at + 2);
    if (at == std::string::npos)
        return false;
    const auto isClean = [&](bool backslashes) {
        Dialect dialect = fit.dialect;
        dialect.backslashes = backslashes;
        try {
            const Survey found = survey(input, dialect, fit.width);
            return found.regular && !found.looseQuotes;
        } catch (const BadInput&) {
            return false; // Reading the file will say why.
        }
    };
    return !isClean(false) && isClean(true);
}

QString describe(Outcome fault) {
    if (fault == Outcome::BackslashQuote)
        return Message::tr(
            "A quote in this cell is escaped with a backslash, but the file does not do that "
            "throughout. Save it with each quote inside a text doubled, or as JSON Lines.");
    if (fault == Outcome::TooManyCells)
        return tooManyColumns();
    if (fault == Outcome::OpenQuote)
        return Message::tr("A quote opens here and is never closed. Close it, and double any quote inside the text.");
    return Message::tr(
        "A quote opens here, and the next one does not end the cell. Close it, and double any quote "
        "inside the text.");
}

} // namespace

bool isDelimited(const Input& input) {
    const std::string& extension = input.source.extension;
    if (extension == "csv" || extension == "tsv" || extension == "tab")
        return true;
    TextStream text(input);
    const Fit fit = bestFit(text, input.options);
    // A post may read like a header, as "Like, comment, subscribe" does. The lines below it then do not fit.
    const bool mayBeProse = fit.width > 1 && fit.dialect.padded && fit.dialect.separator != '\t';
    if (fit.named && !fit.titled)
        return !mayBeProse || fit.regularity > 0.8;
    if (fit.named)
        return fit.width > 1 && fit.regularity > 0.5;
    // In prose, a space follows the commas, and their number varies.
    const std::string& asked = input.options.columns.text;
    const bool columnsExpected =
        !input.options.header || (!asked.empty() && asked != "text") || (fit.rows >= 5 && fit.tight);
    return fit.width > 1 && fit.regularity == 1 && (fit.dialect.separator == '\t' || columnsExpected);
}

void readDelimited(const Input& input, RowSink& sink) {
    TextStream text(input);
    Fit fit = bestFit(text, input.options);
    fit.dialect.backslashes = escapesWithBackslashes(input, fit);
    fit.dialect.quoted = fit.dialect.backslashes || isQuoted(input, fit);
    if (fit.dialect.separator == '\t')
        sink.describe(Message::tr("TSV"));

    RowScanner scanner(fit.dialect);
    Grid grid(input.options, sink, Grid::Width::Fixed);
    for (; const auto outcome = scanNext(text, scanner); text.consume(scanner.position())) {
        if (outcome != Outcome::Row)
            throw BadInput(text.lineAt(scanner.position()), describe(*outcome));
        grid.add(text.line(), scanner.cells());
    }
    grid.finish();
}

} // namespace crivo::formats
