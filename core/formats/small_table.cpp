#include "core/formats/small_table.h"

#include <algorithm>

#include "core/formats/bad_input.h"
#include "core/formats/cell_text.h"
#include "core/formats/columns/names.h"
#include "core/formats/read_limits.h"
#include "core/formats/tables/lines.h"

namespace crivo::formats {

namespace {

class TableKeeper final : public RowSink {
public:
    SmallTable table;

    void header(std::span<const std::string> names) override {
        table.header.assign(names.begin(), names.end());
        checkSize();
    }

    void row(const Row& row) override {
        std::vector<SmallTable::Cell>& cells = table.rows.emplace_back();
        cells.reserve(row.fields.size());
        for (const Field& field : row.fields) {
            cells.push_back({std::string(field.text), field.list});
            textBytes_ += field.text.size();
        }
        checkSize();
    }

private:
    void checkSize() const {
        if (textBytes_ + table.rows.size() * (table.header.size() + 1) * sizeof(SmallTable::Cell) >
            limits::smallTableBytes)
            throw BadInput(BadInput::wholeFile, Message::tr("It takes more than %1 MB, which is the limit for a list "
                                                            "of labels or terms. Split it into several files.")
                                                    .arg(limits::smallTableBytes / limits::megabyte));
    }

    std::size_t textBytes_ = 0;
};

} // namespace

void SmallTable::takeHeader(std::size_t row) {
    std::vector<std::string> cells;
    std::ranges::transform(rows[row], std::back_inserter(cells), &Cell::text);
    header = distinctNames(cells, static_cast<std::int64_t>(row) + 1);
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(row) + 1);
    named = true;
}

SmallTable readSmallTable(const Source& source, const std::string& encoding) {
    const ReadOptions options{.encoding = encoding, .header = false};
    const Input input{source, options, unwatched};
    const Format& format = formatOf(input);
    TableKeeper keeper;
    format.read(input, keeper);

    SmallTable table = std::move(keeper.table);
    const auto isFilled = [](const SmallTable::Cell& cell) { return cell.list || !trimmed(cell.text).empty(); };
    while (!table.rows.empty() && std::ranges::none_of(table.rows.back(), isFilled))
        table.rows.pop_back();
    for (std::vector<SmallTable::Cell>& row : table.rows)
        row.resize(table.header.size());
    table.lines = format.read == readLines;
    if (table.lines)
        table.header = {"1"};
    table.named = !table.header.empty() && table.header.front() != "1";
    return table;
}

} // namespace crivo::formats
