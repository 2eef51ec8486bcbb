#include "core/formats/writers/workbook_writer.h"

#include <QFileInfo>
#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include "core/formats/label_cell.h"
#include "core/formats/spans/span_cell.h"
#include "core/formats/writers/output_file.h"
#include "core/text/code_points.h"

namespace crivo::formats {

namespace {

// Excel's limits. It counts a text in UTF-16 units.
constexpr std::int64_t rowsInSheet = 1'048'576;
constexpr std::size_t unitsInCell = 32'767;

constexpr std::string_view xmlDeclaration = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)";

/// The parts that every workbook has alike. Style 1 is the format "Text", and style 2 is that in bold.
constexpr std::array<std::pair<const char*, std::string_view>, 5> fixedParts{{
    {"[Content_Types].xml", R"(
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml"
 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml"
 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"/>
<Override PartName="/xl/styles.xml"
 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml"/>
</Types>)"},
    {"_rels/.rels", R"(
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="rId1" Target="xl/workbook.xml"
 Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/>
</Relationships>)"},
    {"xl/workbook.xml", R"(
<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"
 xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<bookViews><workbookView/></bookViews><sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets>
</workbook>)"},
    {"xl/_rels/workbook.xml.rels", R"(
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="rId1" Target="worksheets/sheet1.xml"
 Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/>
<Relationship Id="rId2" Target="styles.xml"
 Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/styles"/>
</Relationships>)"},
    {"xl/styles.xml", R"(
<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>)"},
}};

constexpr std::string_view sheetOpening = R"(
<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
)";

/// A, B, …, Z, AA and so on.
std::string columnLetters(std::size_t column) {
    return (column < 26 ? "" : columnLetters(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

/// The longest start of a text that fits in a cell.
std::string_view fitted(std::string_view text) {
    std::size_t units = 0;
    for (std::size_t at = 0; text.size() > unitsInCell && at < text.size(); ++at) {
        if (text::startsCodePoint(text[at]))
            units += static_cast<unsigned char>(text[at]) >= 0xF0 ? 2 : 1;
        if (units > unitsInCell)
            return text.substr(0, at);
    }
    return text;
}

/// Whether a text starts with `_x` and four hex digits, which a spreadsheet may take for an escaped character.
bool looksEscaped(std::string_view text) {
    return text.size() > 6 && text[1] == 'x' &&
           std::ranges::all_of(text.substr(2, 4), [](unsigned char c) { return std::isxdigit(c) != 0; });
}

/// Characters that XML forbids are written as in `_x001B_`.
void appendXmlText(std::string& xml, std::string_view text) {
    for (; !text.empty(); text.remove_prefix(1)) {
        const auto c = static_cast<unsigned char>(text.front());
        if (c == '&' || c == '<' || c == '>' || c == '\r') {
            fmt::format_to(std::back_inserter(xml), "&#{};", int{c});
        } else if ((c < ' ' && c != '\n' && c != '\t') || (c == '_' && looksEscaped(text))) {
            fmt::format_to(std::back_inserter(xml), "_x{:04X}_", int{c});
        } else if (c == 0xEF && (text.starts_with("\xEF\xBF\xBE") || text.starts_with("\xEF\xBF\xBF"))) {
            xml += text[2] == '\xBE' ? "_xFFFE_" : "_xFFFF_";
            text.remove_prefix(2);
        } else {
            xml += text.front();
        }
    }
}

class WorkbookWriter final : public TableWriter {
public:
    WorkbookWriter(const QString& path, const std::vector<std::string>& header) : path_(path), file_(path) {
        openZip();
        for (const auto& [name, content] : fixedParts) {
            startPart(name);
            xml_ += content;
        }
        startPart("xl/worksheets/sheet1.xml");
        xml_.append(sheetOpening).append("<cols>");
        for (std::size_t column = 0; column < header.size(); ++column) {
            letters_.push_back(columnLetters(column));
            fmt::format_to(std::back_inserter(xml_), R"(<col min="{0}" max="{0}" width="{1}" customWidth="1"/>)",
                           column + 1, header[column] == "text" ? 80 : 20);
        }
        xml_ += "</cols><sheetData>";
        addRow(std::vector<Cell>(header.begin(), header.end()));
    }

    void write(std::span<const Cell> row) override {
        if (rows_ == rowsInSheet)
            throw Error(Message::tr("A sheet holds at most %L1 rows, and there are more. Write Parquet or CSV instead.")
                            .arg(rowsInSheet));
        addRow(row);
    }

    std::int64_t commit() override {
        xml_ += "</sheetData></worksheet>";
        compress();
        check(archive_write_close(zip_.get()));
        file_.commit();
        return 0;
    }

    QStringList notes() const override {
        if (cutCells_ == 0)
            return {};
        return {Message::tr("Texts cut at %L1 characters, the most that a cell holds: %L2. In %3 they are at %4. The "
                            "other formats keep them whole.")
                    .arg(unitsInCell)
                    .arg(cutCells_)
                    .arg(QFileInfo(path_).fileName(), cut_.join(u", ") + (cutCells_ > cut_.size() ? ", …" : ""))};
    }

private:
    static constexpr std::size_t blockBytes = 1 << 18;
    static constexpr qsizetype cutCellsNamed = 20;

    void openZip() {
        if (!zip_)
            throw std::bad_alloc();
        const auto send = [](archive*, void* file, const void* bytes, std::size_t size) -> la_ssize_t {
            const bool sent = static_cast<OutputFile*>(file)->tryToWrite({static_cast<const char*>(bytes), size});
            return sent ? static_cast<la_ssize_t>(size) : -1;
        };
        check(archive_write_set_format_zip(zip_.get()));
        // A part of unknown size would get ZIP64 fields, which some spreadsheets take for damage.
        check(archive_write_set_options(zip_.get(), "zip:!zip64,zip:compression-level=2"));
        check(archive_write_set_bytes_in_last_block(zip_.get(), 1));
        check(archive_write_open(zip_.get(), &file_, nullptr, send, nullptr));
    }

    void startPart(const char* name) {
        compress();
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name);
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        check(archive_write_header(zip_.get(), entry.get()));
        xml_ = xmlDeclaration;
    }

    void addRow(std::span<const Cell> row) {
        Q_ASSERT(row.size() == letters_.size());
        number_ = std::to_string(++rows_);
        xml_.append("<row r=\"").append(number_).append("\">");
        for (std::size_t column = 0; column < row.size(); ++column) {
            const Cell& cell = row[column];
            if (const auto* text = std::get_if<std::string_view>(&cell))
                addText(column, *text);
            else if (const auto* labels = std::get_if<std::vector<std::string>>(&cell))
                addText(column, joinLabels(*labels));
            else if (const auto* spans = std::get_if<SpanList>(&cell))
                addText(column, jsonOf(*spans));
            else if (const auto* json = std::get_if<JsonText>(&cell))
                addText(column, json->text);
            else if (const auto* value = std::get_if<double>(&cell); value && std::isfinite(*value))
                fmt::format_to(std::back_inserter(xml_), R"(<c r="{}{}"><v>{}</v></c>)", letters_[column], number_,
                               *value);
        }
        xml_ += "</row>";
        if (xml_.size() >= blockBytes)
            compress();
    }

    void addText(std::size_t column, std::string_view text) {
        if (text.empty())
            return;
        const std::string_view kept = fitted(text);
        if (kept.size() < text.size() && ++cutCells_ <= cutCellsNamed)
            cut_ << QString::fromStdString(letters_[column] + number_);
        xml_.append("<c r=\"").append(letters_[column]).append(number_).append(rows_ == 1 ? "\" s=\"2" : "\" s=\"1");
        xml_ += R"(" t="inlineStr"><is><t xml:space="preserve">)";
        appendXmlText(xml_, kept);
        xml_ += "</t></is></c>";
    }

    void compress() {
        if (!xml_.empty())
            check(archive_write_data(zip_.get(), xml_.data(), xml_.size()));
        xml_.clear();
    }

    void check(la_ssize_t status) const {
        if (status < ARCHIVE_OK)
            throw file_.failure(QString::fromUtf8(archive_error_string(zip_.get())));
    }

    QString path_;
    OutputFile file_;
    std::unique_ptr<archive, decltype(&archive_write_free)> zip_{archive_write_new(), archive_write_free};
    std::string xml_; ///< What is not yet compressed.
    std::vector<std::string> letters_;
    std::int64_t rows_ = 0;
    std::string number_; ///< Of the current row.
    std::int64_t cutCells_ = 0;
    QStringList cut_; ///< The first of those cells, such as B17.
};

} // namespace

std::unique_ptr<TableWriter> writeWorkbook(const QString& path, const std::vector<std::string>& header) {
    return std::make_unique<WorkbookWriter>(path, header);
}

} // namespace crivo::formats
