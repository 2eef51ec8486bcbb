#include "core/formats/tables/ods.h"

#include <algorithm>
#include <functional>
#include <set>

#include "core/formats/bad_input.h"
#include "core/formats/columns/names.h"
#include "core/formats/read_limits.h"
#include "core/formats/tables/sheets.h"
#include "core/formats/tables/xml_part.h"

namespace crivo::formats {

namespace {

constexpr std::string_view contentPart = "content.xml";

/// Reads the sheets in content.xml from front to back.
class OdsContent {
public:
    /// Returns whether to go on.
    using RowVisitor = std::function<bool(std::int64_t, std::span<const Field>)>;

    OdsContent(const Source& content, const Progress& progress)
        : xml_(content, progress), path_(content.path), allowance_(repeatAllowance(content.path)) {}

    /// Moves to the next sheet, if there is one.
    std::optional<SheetSummary> nextSheet() {
        QString style;
        while (xml_.nextWithin(0)) {
            if (xml_.is(u"style"))
                style = xml_.attribute(u"name");
            else if (xml_.is(u"table-properties") && xml_.attribute(u"display") == u"false" &&
                     hiddenStyles_.size() < limits::archiveMembers)
                hiddenStyles_.insert(style);
            else if (xml_.is(u"table"))
                return SheetSummary{xml_.attribute(u"name").left(256).toStdString(),
                                    hiddenStyles_.contains(xml_.attribute(u"style-name"))};
        }
        return std::nullopt;
    }

    /// Visits the rows of that sheet that are not blank, and moves to its end.
    void readRows(const RowVisitor& visit) {
        bool wanted = static_cast<bool>(visit);
        std::vector<std::string> cells;
        std::vector<Field> fields;
        MergedCells merged(path_);
        std::int64_t line = 1;
        for (const int depth = xml_.depth(); xml_.nextWithin(depth);) {
            if (!wanted || !xml_.is(u"table-row"))
                continue;
            const std::int64_t copies = countIn(u"number-rows-repeated");
            const std::vector<std::string> own = readCells(line, copies, merged);
            for (std::int64_t copy = 0; copy < copies && wanted && !own.empty(); ++copy) {
                cells = own;
                merged.fill(line + copy, cells);
                fields.clear();
                for (const std::string& cell : cells)
                    fields.push_back({cell});
                wanted = visit(line + copy, fields);
            }
            line += copies;
        }
    }

private:
    std::int64_t countIn(QStringView attribute) const { return std::max(1, xml_.attribute(attribute).toInt()); }

    void spend(std::int64_t bytes) {
        allowance_ -= bytes;
        if (allowance_ < 0)
            refuseRepeats();
    }

    std::vector<std::string> readCells(std::int64_t line, std::int64_t rowCopies, MergedCells& merged) {
        std::vector<std::string> cells;
        std::size_t bytes = 0;
        std::size_t column = 0;
        for (const int depth = xml_.depth(); xml_.nextWithin(depth);) {
            if (!xml_.is(u"table-cell") && !xml_.is(u"covered-table-cell"))
                continue;
            const std::size_t copies = countIn(u"number-columns-repeated");
            merged.add(column, line, line + countIn(u"number-rows-spanned") - 1);
            if (const std::string cell = readCell(); !cell.empty()) {
                checkColumnCount(column + copies, line);
                bytes += copies * cell.size();
                if (bytes > limits::rowBytes)
                    refuseDamagedWorkbook();
                cells.resize(column);
                cells.resize(column + copies, cell);
            }
            column += copies;
        }
        if (!cells.empty())
            spend(rowCopies * static_cast<std::int64_t>(bytes + cells.size() + 16));
        return cells;
    }

    std::string readCell() {
        const QString type = xml_.attribute(u"value-type");
        QString stored;
        if (type == u"float" || type == u"percentage" || type == u"currency")
            stored = xml_.attribute(u"value");
        else if (type == u"date")
            stored = xml_.attribute(u"date-value");
        else if (type == u"boolean")
            stored = xml_.attribute(u"boolean-value").toUpper();

        QString shown;
        int paragraphs = 0;
        for (const int depth = xml_.depth(); xml_.nextWithin(depth); checkCellSize(shown.size())) {
            if (!xml_.is(u"p")) { // Such as a comment on the cell
                xml_.skip();
                continue;
            }
            if (paragraphs++ > 0)
                shown += u'\n';
            shown += xml_.text([this] { return spacing(); });
        }
        return (stored.isEmpty() ? shown : stored).toStdString();
    }

    /// The white space that the current element stands for, if any.
    QString spacing() const {
        if (xml_.is(u"s")) {
            checkCellSize(countIn(u"c"));
            return QStringLiteral(" ").repeated(countIn(u"c"));
        }
        if (xml_.is(u"tab"))
            return QStringLiteral("\t");
        return xml_.is(u"line-break") ? QStringLiteral("\n") : QString();
    }

    XmlPart xml_;
    QString path_;
    std::int64_t allowance_;
    std::set<QString> hiddenStyles_;
};

std::vector<SheetSummary> surveySheets(const Source& part, const Input& input) {
    const Progress stillAtStart = [&](double) { input.progress(0); };
    OdsContent content(part, stillAtStart);
    std::vector<SheetSummary> sheets;
    while (auto sheet = content.nextSheet()) {
        SheetSample sample;
        content.readRows([&](std::int64_t line, std::span<const Field> cells) { return sample.add(line, cells); });
        sheet->promise = sample.promise(input.options.columns);
        sheets.push_back(std::move(*sheet));
        if (sheets.size() > limits::archiveMembers)
            refuseDamagedWorkbook();
    }
    if (sheets.empty())
        refuseDamagedWorkbook();
    return sheets;
}

} // namespace

bool isOdsArchive(const QString& path) {
    const std::vector<Source> parts = zipMembers(path);
    return std::ranges::contains(parts, contentPart, &Source::member) &&
           std::ranges::contains(parts, std::string_view("mimetype"), &Source::member);
}

bool isOds(const Input& input) {
    return input.source.member.empty() && isZip(input.source) && isOdsArchive(input.source.path);
}

void readOds(const Input& input, RowSink& sink) {
    if (!isOds(input))
        refuseDamagedWorkbook();
    const std::vector<Source> parts = zipMembers(input.source.path);
    const Source& part = *std::ranges::find(parts, contentPart, &Source::member);
    const std::size_t chosen = chooseSheet(surveySheets(part, input), input.options, sink);

    OdsContent content(part, input.progress);
    for (std::size_t i = 0; content.nextSheet() && i < chosen; ++i)
        content.readRows({});
    Grid grid(input.options, sink, Grid::Width::Open);
    content.readRows([&](std::int64_t line, std::span<const Field> cells) {
        grid.add(line, cells);
        return true;
    });
    grid.finish();
}

} // namespace crivo::formats
