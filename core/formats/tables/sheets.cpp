#include "core/formats/tables/sheets.h"

#include <QStringList>
#include <algorithm>

#include "core/formats/bad_input.h"
#include "core/formats/read_limits.h"
#include "core/text/fold.h"

namespace crivo::formats {

namespace {

const SheetSummary& sheetNamed(std::span<const SheetSummary> sheets, const std::string& name) {
    QStringList names;
    for (const SheetSummary& sheet : sheets) {
        if (text::nameKey(sheet.name) == text::nameKey(name))
            return sheet;
        names << excerpt(sheet.name);
    }
    throw BadInput(
        BadInput::wholeFile,
        Message::tr("There is no sheet “%1”. Choose one of these: %2.").arg(excerpt(name), names.join(u", ")),
        Remedy::Sheet);
}

} // namespace

bool SheetSample::add(std::int64_t line, std::span<const Field> cells) {
    const auto wantsMore = [this] { return rows_.size() <= headerSearchRows && bytes_ < limits::megabyte; };
    if (!wantsMore() || isBlank(cells))
        return wantsMore();
    rows_.emplace_back(line, cells);
    for (const Field& cell : cells)
        bytes_ += cell.text.size();
    return wantsMore();
}

std::tuple<bool, bool, bool> SheetSample::promise(const Columns& asked) const {
    const auto header = findNamedHeader(rows_, asked);
    return {header.has_value(), header && rows_[*header].cells.size() > 1, !rows_.empty()};
}

std::size_t chooseSheet(std::span<const SheetSummary> sheets, const ReadOptions& options, RowSink& sink) {
    const auto rank = [](const SheetSummary& sheet) { return std::pair(!sheet.hidden, sheet.promise); };
    const SheetSummary& chosen =
        options.sheet.empty() ? *std::ranges::max_element(sheets, {}, rank) : sheetNamed(sheets, options.sheet);
    sink.sheet(chosen.name);
    for (const SheetSummary& other : sheets) {
        if (&other != &chosen) {
            sink.sheet(other.name);
            sink.skip(Message::tr("sheets other than “%1”").arg(excerpt(chosen.name)));
        }
    }
    return &chosen - sheets.data();
}

} // namespace crivo::formats
