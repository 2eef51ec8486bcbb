#include "core/formats/tables/sheets.h"

#include <QFileInfo>
#include <QStringList>
#include <algorithm>

#include "core/formats/bad_input.h"
#include "core/formats/columns/names.h"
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

MergedCells::MergedCells(const QString& path) : allowance_(repeatAllowance(path)) {}

void MergedCells::add(std::size_t column, std::int64_t firstLine, std::int64_t lastLine) {
    constexpr std::size_t entryBytes = 64;
    if (lastLine <= firstLine)
        return;
    spend(entryBytes);
    waiting_[{firstLine, column}] = lastLine;
}

void MergedCells::fill(std::int64_t line, std::vector<std::string>& cells) {
    if (cells.empty())
        return;
    std::erase_if(open_, [&](const auto& entry) { return entry.second.lastLine < line; });
    for (const auto& [column, merged] : open_) {
        spend(merged.value.size());
        cells.resize(std::max(cells.size(), column + 1));
        if (cells[column].empty())
            cells[column] = merged.value;
    }
    for (auto next = waiting_.begin(); next != waiting_.end() && next->first.first <= line;
         next = waiting_.erase(next)) {
        const auto [firstLine, column] = next->first;
        // In a header of two rows, the second must not become a post.
        if (firstLine < line || column >= cells.size() || namesTextOrId(cells[column], {}))
            continue;
        spend(cells[column].size());
        open_[column] = {next->second, cells[column]};
    }
}

void MergedCells::spend(std::size_t bytes) {
    allowance_ -= static_cast<std::int64_t>(bytes);
    if (allowance_ < 0)
        refuseRepeats();
}

std::int64_t repeatAllowance(const QString& path) {
    return std::max<std::int64_t>(limits::unpackedBytes, limits::unpackedRatio * QFileInfo(path).size());
}

void refuseRepeats() {
    throw BadInput(BadInput::wholeFile,
                   Message::tr("Its repeated cells come to more than %1 times its size, which is the limit. "
                               "If you trust it, save it as CSV.")
                       .arg(limits::unpackedRatio));
}

} // namespace crivo::formats
