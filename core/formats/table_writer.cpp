#include "core/formats/table_writer.h"

#include <array>
#include <cmath>
#include <ranges>

#include <fmt/compile.h>

#include "core/base/error.h"
#include "core/formats/formula_guard.h"
#include "core/formats/json_string.h"
#include "core/formats/label_cell.h"
#include "core/formats/parquet/parquet.h"
#include "core/formats/spans/span_cell.h"
#include "core/formats/writers/output_file.h"
#include "core/formats/writers/workbook_writer.h"

namespace crivo::formats {

namespace {

using Labels = std::vector<std::string>;

/// Gathers lines, and writes them in blocks.
class LineFile {
public:
    explicit LineFile(OutputFile file) : file_(std::move(file)) {}

    std::string& pending() { return pending_; }

    void endLine() {
        pending_ += '\n';
        if (pending_.size() >= blockBytes)
            flush();
    }

    void flush() {
        file_.write(pending_);
        pending_.clear();
    }

    void commit() {
        flush();
        file_.commit();
    }

private:
    static constexpr std::size_t blockBytes = 1 << 18;

    OutputFile file_;
    std::string pending_;
};

/// Appends the cell if it is a number that is valid in both CSV and JSON.
bool appendNumber(std::string& out, const Cell& cell) {
    const auto* number = std::get_if<double>(&cell);
    if (!number || !std::isfinite(*number))
        return false;
    std::array<char, 32> digits{}; // A double takes at most 24.
    out.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), *number));
    return true;
}

class CsvWriter final : public TableWriter {
public:
    CsvWriter(OutputFile file, std::vector<std::string> header, bool exact)
        : file_(std::move(file)), header_(std::move(header)), guarding_(!exact) {
        for (std::string& name : header_) {
            if (guarding_ && guard::neededInHeader(name)) {
                name.insert(0, 1, '\'');
                ++guardedCells_;
            }
            if (&name != &header_.front())
                file_.pending() += ',';
            append(name);
        }
        endRow(guard::column);
    }

    void write(std::span<const Cell> row) override {
        Q_ASSERT(row.size() == header_.size());
        guardedColumns_.clear();
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (column > 0)
                file_.pending() += ',';
            if (const auto* text = std::get_if<std::string_view>(&row[column]))
                appendGuarded(*text, column);
            else if (const auto* labels = std::get_if<Labels>(&row[column]))
                appendGuarded(joinLabels(*labels), column);
            else if (const auto* spans = std::get_if<SpanList>(&row[column]))
                append(jsonOf(*spans));
            else if (const auto* json = std::get_if<JsonText>(&row[column]))
                append(json->text);
            else
                appendNumber(file_.pending(), row[column]);
        }
        endRow(guardedColumns_);
    }

    void flush() override { file_.flush(); }

    std::int64_t commit() override {
        file_.commit();
        return guardedCells_;
    }

private:
    void appendGuarded(std::string_view text, std::size_t column) {
        if (!guarding_ || !guard::needed(text)) {
            append(text);
            return;
        }
        append(text, "'");
        appendLabel(guardedColumns_, header_[column]);
        ++guardedCells_;
    }

    void append(std::string_view text, std::string_view prefix = "") {
        std::string& out = file_.pending();
        // Semicolons and tabs are quoted too. A spreadsheet set to split at them could start a formula in mid-cell.
        char quoted = 0;
        for (const char c : text)
            quoted |= (c == ',') | (c == '"') | (c == '\n') | (c == '\r') | (c == ';') | (c == '\t');
        if (!quoted) {
            out.append(prefix).append(text);
            return;
        }
        out.append(1, '"').append(prefix);
        for (std::size_t quote = text.find('"'); quote != std::string_view::npos; quote = text.find('"')) {
            out.append(text.substr(0, quote + 1)).append(1, '"');
            text.remove_prefix(quote + 1);
        }
        out.append(text).append(1, '"');
    }

    void endRow(std::string_view guardCell) {
        if (guarding_) {
            file_.pending() += ',';
            append(guardCell);
        }
        file_.endLine();
    }

    LineFile file_;
    std::vector<std::string> header_;
    bool guarding_;
    std::string guardedColumns_;
    std::int64_t guardedCells_ = 0;
};

class JsonLinesWriter final : public TableWriter {
public:
    JsonLinesWriter(OutputFile file, const std::vector<std::string>& header) : file_(std::move(file)) {
        for (const std::string& name : header) {
            std::string key = keys_.empty() ? "" : ",";
            appendJsonString(key, name);
            keys_.push_back(key + ':');
        }
    }

    void write(std::span<const Cell> row) override {
        Q_ASSERT(row.size() == keys_.size());
        std::string& out = file_.pending();
        out += '{';
        for (std::size_t column = 0; column < row.size(); ++column) {
            out += keys_[column];
            if (const auto* text = std::get_if<std::string_view>(&row[column]))
                appendJsonString(out, *text);
            else if (const auto* labels = std::get_if<Labels>(&row[column]))
                appendArray(out, *labels);
            else if (const auto* spans = std::get_if<SpanList>(&row[column]))
                appendSpans(out, *spans);
            else if (const auto* json = std::get_if<JsonText>(&row[column]))
                out += json->text;
            else if (!appendNumber(out, row[column]))
                out += "null";
        }
        out += '}';
        file_.endLine();
    }

    void flush() override { file_.flush(); }

    std::int64_t commit() override {
        file_.commit();
        return 0;
    }

private:
    static void appendArray(std::string& out, const Labels& labels) {
        out += '[';
        for (const std::string& label : labels) {
            if (&label != &labels.front())
                out += ',';
            appendJsonString(out, label);
        }
        out += ']';
    }

    LineFile file_;
    std::vector<std::string> keys_;
};

std::vector<std::string> headerOf(std::span<const TableColumn> columns) {
    return columns | std::views::transform(&TableColumn::name) | std::ranges::to<std::vector>();
}

std::unique_ptr<TableWriter> writeLines(OutputFile file, LineFormat format, std::span<const TableColumn> columns,
                                        bool exact) {
    if (format == LineFormat::Csv)
        return std::make_unique<CsvWriter>(std::move(file), headerOf(columns), exact);
    return std::make_unique<JsonLinesWriter>(std::move(file), headerOf(columns));
}

} // namespace

std::unique_ptr<TableWriter> writeTable(const QString& path, std::vector<std::string> header, bool exact) {
    std::vector<TableColumn> columns;
    columns.reserve(header.size());
    for (std::string& name : header)
        columns.push_back({std::move(name), TableColumn::Type::Any});
    return writeTypedTable(path, columns, exact);
}

std::unique_ptr<TableWriter> writeTypedTable(const QString& path, std::span<const TableColumn> columns, bool exact) {
    const auto named = [&](QStringView extension) { return path.endsWith(extension, Qt::CaseInsensitive); };
    if (named(u".csv"))
        return writeLines(OutputFile(path), LineFormat::Csv, columns, exact);
    if (named(u".jsonl") || named(u".ndjson"))
        return writeLines(OutputFile(path), LineFormat::JsonLines, columns, exact);
    if (named(u".parquet"))
        return writeParquet(path, columns);
    if (named(u".xlsx"))
        return writeWorkbook(path, headerOf(columns));
    throw Error(
        Message::tr("Cannot tell which format to write %1 in. End its name with .csv, .jsonl, .parquet or .xlsx.")
            .arg(path));
}

bool wouldGuard(const QString& path, bool exact, std::string_view text) {
    return !exact && guard::needed(text) && path.endsWith(u".csv", Qt::CaseInsensitive);
}

std::unique_ptr<TableWriter> writeStandardOutput(LineFormat format, std::span<const TableColumn> columns, bool exact) {
    return writeLines(OutputFile(), format, columns, exact);
}

} // namespace crivo::formats
