// FreeXL is the usual library for this, but it leaves inline strings out, reads a formula's text as 0, and rounds long
// ids to doubles, all without a warning.

#include "core/formats/tables/workbook.h"

#include <QRegularExpression>
#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "core/formats/bad_input.h"
#include "core/formats/cell_text.h"
#include "core/formats/columns/dates.h"
#include "core/formats/columns/names.h"
#include "core/formats/read_limits.h"
#include "core/formats/tables/sheets.h"
#include "core/formats/tables/xml_part.h"

namespace crivo::formats {

namespace {

constexpr std::string_view workbookPart = "xl/workbook.xml";

/// The container format of xls files. An xlsx file with a password uses it too.
bool isCompoundFile(const Source& source) {
    return source.head(4) == "\xD0\xCF\x11\xE0";
}

/// Undoes `_x000D_`, which is how a workbook spells a character that XML cannot hold.
std::string withoutXmlEscapes(QStringView text) {
    QString plain;
    for (qsizetype at = text.indexOf(u"_x"); at >= 0 && at + 6 < text.size(); at = text.indexOf(u"_x")) {
        bool escape = false;
        const ushort code = text.sliced(at + 2, 4).toUShort(&escape, 16);
        escape &= text[at + 6] == u'_';
        plain.append(text.first(at)).append(escape ? QChar(code) : QChar(u'_'));
        text = text.sliced(at + (escape ? 7 : 1));
    }
    return plain.append(text).toStdString();
}

/// Reads a string. It may be split into runs of different styles, and may come with a pronunciation guide.
std::string readString(XmlPart& xml) {
    QString text;
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        if (xml.is(u"rPh"))
            xml.skip();
        else if (xml.is(u"t"))
            text += xml.text();
        checkCellSize(text.size());
    }
    return withoutXmlEscapes(text);
}

bool showsDate(const QString& numberFormat) {
    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|\\.)");
    const QString code = numberFormat.left(256).remove(literals).toLower();
    return code.contains(u'y') || (code.contains(u'd') && code.contains(u'm'));
}

/// The zero-based column of a reference such as `AB12`.
std::size_t columnOf(QStringView reference) {
    std::size_t number = 0;
    for (const QChar c : reference.left(4))
        if (c >= u'A' && c <= u'Z')
            number = 26 * number + (c.unicode() - u'A' + 1);
    return std::max<std::size_t>(number, 1) - 1;
}

/// The row of a reference such as `AB12`.
std::int64_t lineOf(QStringView reference) {
    while (!reference.isEmpty() && !reference.front().isDigit())
        reference = reference.sliced(1);
    return reference.toInt();
}

/// Much quicker than parsing the sheet, which few sheets need.
bool mentionsMergedCells(const Source& sheet, const Progress& progress) {
    constexpr std::string_view word = "mergeCell";
    const auto bytes = sheet.open();
    std::string block(1 << 16, ' ');
    while (const std::size_t size = bytes->read(std::span(block).subspan(word.size()))) {
        if (std::string_view(block).substr(0, word.size() + size).contains(word))
            return true;
        block.replace(0, word.size(), block.substr(size, word.size())); // The word may lie across two blocks.
        progress(0);
    }
    return false;
}

/// A sheet lists them after its rows.
MergedCells mergedCellsOf(const Source& sheet, const Progress& progress) {
    MergedCells merged(sheet.path);
    if (!mentionsMergedCells(sheet, progress))
        return merged;
    const Progress stillAtStart = [&](double) { progress(0); };
    for (XmlPart xml(sheet, stillAtStart); xml.nextWithin(0);) {
        const QStringList corners = xml.is(u"mergeCell") ? xml.attribute(u"ref").split(u':') : QStringList();
        if (corners.size() == 2)
            merged.add(columnOf(corners[0]), lineOf(corners[0]), lineOf(corners[1]));
    }
    return merged;
}

class Workbook {
public:
    struct Sheet {
        std::string name;
        const Source* part;
        bool hidden;
    };
    /// Returns whether to go on.
    using RowVisitor = std::function<bool(std::int64_t, std::span<const Field>)>;

    explicit Workbook(const Input& input) : parts_(zipMembers(input.source.path)), progress_(input.progress) {
        readSheetList();
        readDateStyles();
        readSharedStrings();
    }

    const std::vector<Sheet>& sheets() const { return sheets_; }

    void readRows(const Sheet& sheet, const Progress& progress, MergedCells merged, const RowVisitor& visit) const {
        XmlPart xml(*sheet.part, progress);
        std::vector<Field> fields;
        for (std::int64_t line = 0; xml.nextWithin(0);) {
            if (!xml.is(u"row"))
                continue;
            line = std::max<std::int64_t>(line + 1, xml.attribute(u"r").toInt());
            std::vector<std::string> cells = readCells(xml, line);
            merged.fill(line, cells);
            fields.clear();
            for (const std::string& cell : cells)
                fields.push_back({cell});
            if (!visit(line, fields))
                return;
        }
    }

private:
    const Source* part(std::string_view name) const {
        const auto found =
            std::ranges::find(parts_, asciiLower(name), [](const Source& each) { return asciiLower(each.member); });
        return found == parts_.end() ? nullptr : &*found;
    }

    /// Visits every element of a part, if the workbook has that part.
    void scan(std::string_view name, const std::function<void(XmlPart&)>& visit) const {
        const Progress stillAtStart = [this](double) { progress_(0); };
        if (const Source* source = part(name))
            for (XmlPart xml(*source, stillAtStart); xml.nextWithin(0);)
                visit(xml);
    }

    void readSheetList() {
        std::map<QString, const Source*> targets;
        scan("xl/_rels/workbook.xml.rels", [&](XmlPart& xml) {
            const std::string target = xml.attribute(u"Target").toStdString();
            if (xml.attribute(u"Type").endsWith(u"/worksheet") && targets.size() < parts_.size())
                targets[xml.attribute(u"Id")] = part(target.starts_with('/') ? target.substr(1) : "xl/" + target);
        });
        scan(workbookPart, [&](XmlPart& xml) {
            if (xml.is(u"workbookPr"))
                from1904_ = xml.attribute(u"date1904") == u"1" || xml.attribute(u"date1904") == u"true";
            const auto target =
                xml.is(u"sheet") ? targets.extract(xml.attribute(u"id")) : decltype(targets)::node_type();
            if (target && target.mapped())
                sheets_.push_back({xml.attribute(u"name").toStdString(), target.mapped(),
                                   xml.attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive)});
        });
        if (sheets_.empty())
            refuseDamagedWorkbook();
    }

    void readDateStyles() {
        std::set<ushort> dateFormats{14, 15, 16, 17, 22};
        scan("xl/styles.xml", [&](XmlPart& xml) {
            if (xml.is(u"numFmt") && showsDate(xml.attribute(u"formatCode")))
                dateFormats.insert(xml.attribute(u"numFmtId").toUShort());
            if (xml.is(u"cellXfs"))
                for (const int depth = xml.depth(); xml.nextWithin(depth);)
                    if (xml.is(u"xf"))
                        dateStyles_.push_back(dateFormats.contains(xml.attribute(u"numFmtId").toUShort()));
        });
    }

    void readSharedStrings() {
        scan("xl/sharedStrings.xml", [&](XmlPart& xml) {
            if (!xml.is(u"si"))
                return;
            strings_ += readString(xml);
            stringEnds_.push_back(strings_.size());
            if (strings_.size() + sizeof(std::size_t) * stringEnds_.size() > limits::workbookTextBytes)
                throw BadInput(
                    BadInput::wholeFile,
                    Message::tr("The workbook has more than %1 MB of text, which is the limit. Save it as CSV.")
                        .arg(limits::workbookTextBytes / limits::megabyte));
        });
    }

    std::vector<std::string> readCells(XmlPart& xml, std::int64_t line) const {
        std::vector<std::string> cells;
        std::size_t bytes = 0;
        std::size_t column = 0;
        for (const int depth = xml.depth(); xml.nextWithin(depth);) {
            if (!xml.is(u"c"))
                continue;
            column = std::max(column, columnOf(xml.attribute(u"r")));
            if (std::string cell = readCell(xml); !cell.empty()) {
                checkColumnCount(column + 1, line);
                bytes += cell.size();
                if (bytes > limits::rowBytes)
                    refuseDamagedWorkbook();
                cells.resize(column);
                cells.push_back(std::move(cell));
            }
            ++column;
        }
        return cells;
    }

    std::string readCell(XmlPart& xml) const {
        const QString type = xml.attribute(u"t");
        const std::size_t style = xml.attribute(u"s").toUInt();
        std::string cell;
        for (const int depth = xml.depth(); xml.nextWithin(depth);) {
            if (xml.is(u"is"))
                cell = readString(xml);
            else if (xml.is(u"v"))
                cell = valueOf(xml.text(), type, style < dateStyles_.size() && dateStyles_[style]);
        }
        return cell;
    }

    std::string valueOf(const QString& value, const QString& type, bool dateStyle) const {
        if (value.isEmpty())
            return {};
        if (type == u"s") {
            const std::size_t index = value.toUInt();
            if (index + 1 >= stringEnds_.size())
                refuseDamagedWorkbook();
            return strings_.substr(stringEnds_[index], stringEnds_[index + 1] - stringEnds_[index]);
        }
        if (type == u"b")
            return value == u"1" ? "TRUE" : "FALSE";
        if (dateStyle && (type.isEmpty() || type == u"n"))
            if (std::string date = dateOfDayNumber(value.toDouble() + (from1904_ ? 1462 : 0)); !date.empty())
                return date;
        return withoutXmlEscapes(value);
    }

    std::vector<Source> parts_;
    const Progress& progress_;
    std::vector<Sheet> sheets_;
    bool from1904_ = false;
    std::vector<bool> dateStyles_;
    std::string strings_;
    std::vector<std::size_t> stringEnds_{0};
};

std::vector<SheetSummary> summarise(const Workbook& workbook, const ReadOptions& options) {
    std::vector<SheetSummary> sheets;
    sheets.reserve(workbook.sheets().size());
    for (const Workbook::Sheet& sheet : workbook.sheets()) {
        SheetSample sample;
        if (options.sheet.empty() && workbook.sheets().size() > 1)
            workbook.readRows(sheet, unwatched, MergedCells(sheet.part->path),
                              [&](std::int64_t line, std::span<const Field> cells) { return sample.add(line, cells); });
        sheets.push_back({sheet.name, sheet.hidden, sample.promise(options.columns)});
    }
    return sheets;
}

} // namespace

bool isWorkbookArchive(const QString& path) {
    return std::ranges::count(zipMembers(path), workbookPart, &Source::member) > 0;
}

bool isWorkbook(const Input& input) {
    return isZip(input.source) || isCompoundFile(input.source);
}

void readWorkbook(const Input& input, RowSink& sink) {
    if (isCompoundFile(input.source))
        throw BadInput(BadInput::wholeFile, Message::tr("This is a workbook of the old xls kind, or one with a "
                                                        "password. Save it as xlsx with no password, or as CSV."));
    if (!isZip(input.source))
        refuseDamagedWorkbook();
    if (!input.source.member.empty())
        throw BadInput(BadInput::wholeFile,
                       Message::tr("A workbook cannot be read inside an archive. Unpack it first."));

    const Workbook workbook(input);
    const Workbook::Sheet& sheet =
        workbook.sheets()[chooseSheet(summarise(workbook, input.options), input.options, sink)];
    Grid grid(input.options, sink, Grid::Width::Open);
    workbook.readRows(sheet, input.progress, mergedCellsOf(*sheet.part, input.progress),
                      [&](std::int64_t line, std::span<const Field> cells) {
                          grid.add(line, cells);
                          return true;
                      });
    grid.finish();
}

} // namespace crivo::formats
