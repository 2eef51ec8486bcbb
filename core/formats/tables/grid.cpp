#include "core/formats/tables/grid.h"

#include <algorithm>

#include "core/formats/bad_input.h"
#include "core/formats/cell_text.h"
#include "core/formats/columns/names.h"
#include "core/formats/read_limits.h"

namespace crivo::formats {

namespace {

bool isFilled(std::string_view cell) {
    return !trimmed(cell).empty();
}

/// The width of a row, not counting the empty cells at its end.
std::size_t usedWidth(const KeptRow& row) {
    std::size_t width = row.cells.size();
    while (width > 0 && !isFilled(row.cells[width - 1]))
        --width;
    return width;
}

std::size_t findHeader(std::span<const KeptRow> rows, const Columns& asked) {
    if (const auto named = findNamedHeader(rows, asked))
        return *named;
    // A title fills one cell. So does the header of a table whose first column is an index without a name.
    const auto header = std::ranges::find_if(rows, [](const KeptRow& row) { return usedWidth(row) > 1; });
    return header == rows.end() ? 0 : header - rows.begin();
}

} // namespace

KeptRow::KeptRow(std::int64_t at, std::span<const Field> fields) : line(at) {
    for (const Field& field : fields)
        cells.emplace_back(field.text);
}

bool isBlank(std::span<const Field> cells) {
    return std::ranges::none_of(cells, isFilled, &Field::text);
}

std::optional<std::size_t> findNamedHeader(std::span<const KeptRow> rows, const Columns& asked) {
    std::optional<std::size_t> lone;
    std::ptrdiff_t fullestAbove = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::vector<std::string>& cells = rows[i].cells;
        const auto filled = std::ranges::count_if(cells, isFilled);
        const bool belowTitles = filled > fullestAbove && !lone && std::ranges::none_of(cells, isDigits);
        fullestAbove = std::max(fullestAbove, filled);
        if (std::ranges::none_of(cells, [&](const std::string& cell) { return namesTextOrId(cell, asked); }))
            continue;
        // A data cell may also say "comment", so below the first row one such word is not enough to mark a header.
        const auto isKnown = [&](const std::string& cell) { return isKnownName(cell, asked); };
        if (i > 0 && !belowTitles && std::ranges::count_if(cells, isKnown) < 2)
            continue;
        if (usedWidth(rows[i]) > 1)
            return i;
        lone = i; // On its own, "Text" may be a title above the real header.
    }
    return lone;
}

void Grid::add(std::int64_t line, std::span<const Field> cells) {
    if (isBlank(cells))
        return;
    if (started_) {
        pass(line, cells);
        return;
    }
    waiting_.emplace_back(line, cells);
    for (const Field& cell : cells)
        waitingBytes_ += cell.text.size();
    if (waiting_.size() > headerSearchRows || waitingBytes_ > limits::megabyte)
        start();
}

void Grid::finish() {
    if (!started_ && !waiting_.empty())
        start();
}

void Grid::start() {
    started_ = true;
    std::span<const KeptRow> rows = waiting_;
    std::size_t width = 0;
    if (options_.header) {
        const std::size_t header = findHeader(rows, options_.columns);
        for (std::size_t i = 0; i < header; ++i)
            sink_.skip(Message::tr("rows above the header"));
        headerCells_ = rows[header].cells;
        width = headerCells_.size() > limits::columns ? usedWidth(rows[header]) : headerCells_.size();
        rows = rows.subspan(header + 1);
    } else {
        for (const KeptRow& row : rows)
            width = std::max(width, row.cells.size());
    }
    setWidth(width, waiting_.front().line);

    std::vector<Field> fields;
    for (const KeptRow& row : rows) {
        fields.clear();
        for (const std::string& cell : row.cells)
            fields.push_back({cell});
        pass(row.line, fields);
    }
    waiting_.clear();
}

void Grid::setWidth(std::size_t width, std::int64_t line) {
    checkColumnCount(width, line);
    headerCells_.resize(width);
    sink_.header(distinctNames(headerCells_, line));
}

void Grid::pass(std::int64_t line, std::span<const Field> cells) {
    if (cells.size() > headerCells_.size() && kind_ == Width::Open)
        setWidth(cells.size(), line);
    const std::size_t width = headerCells_.size();
    if (cells.size() > width && !isBlank(cells.subspan(width)))
        throw BadInput(line, Message::tr("This row has %1 cells, but the table has %2 columns. Put quotes around any "
                                         "text that holds the separator, or give every column a name.")
                                 .arg(cells.size())
                                 .arg(width));
    if (cells.size() < width) {
        padded_.assign(cells.begin(), cells.end());
        padded_.resize(width);
        cells = padded_;
    }
    cells = cells.first(width);
    if (repeatsHeader(cells))
        sink_.skip(Message::tr("repeats of the header"));
    else
        sink_.row({line, cells});
}

bool Grid::repeatsHeader(std::span<const Field> cells) const {
    // Where two files were concatenated, the second may still have its byte-order mark.
    const auto same = [](const Field& cell, std::string_view name) {
        return cell.text.substr(cell.text.starts_with("\uFEFF") ? 3 : 0) == name;
    };
    return cells.size() > 1 && std::ranges::equal(cells, headerCells_, same);
}

} // namespace crivo::formats
