#include "core/formats/tables/row_scanner.h"

#include <algorithm>

#include "core/formats/cell_text.h"
#include "core/formats/read_limits.h"

namespace crivo::formats {

namespace {

constexpr std::size_t npos = std::string_view::npos;
/// A spreadsheet may pad each row with empty cells up to its own last column.
constexpr std::size_t mostCells = std::max<std::size_t>(limits::columns, 16384);

std::size_t afterSpaces(std::string_view text, std::size_t at) {
    while (at < text.size() && text[at] == ' ')
        ++at;
    return at;
}

} // namespace

RowScanner::Outcome RowScanner::scan(std::string_view text, bool complete) {
    cells_.clear();
    withEscapes_.clear();
    for (position_ = 0;; ++position_) {
        if (cells_.size() == mostCells)
            return Outcome::TooManyCells;
        const std::size_t first = afterSpaces(text, position_);
        if (dialect_.padded)
            position_ = first;
        if (!dialect_.quoted || first == text.size() || text[first] != '"')
            scanPlain(text);
        else if (const auto fault = scanQuoted(text, first, complete))
            return *fault;
        if (position_ == text.size() || isLineEnd(text[position_]))
            break;
    }
    if (position_ == text.size() && !complete)
        return Outcome::Incomplete;
    position_ = std::min(text.size(), position_ + (text.substr(position_, 2) == "\r\n" ? 2 : 1));
    removeEscapes();
    return Outcome::Row;
}

bool RowScanner::hadLooseQuote() const {
    const auto withQuotes = std::ranges::count_if(cells_, [](const Field& cell) { return cell.text.contains('"'); });
    return withQuotes > std::ssize(withEscapes_);
}

bool RowScanner::endsCell(std::string_view text, std::size_t at) const {
    return at == text.size() || text[at] == dialect_.separator || isLineEnd(text[at]);
}

void RowScanner::scanPlain(std::string_view text) {
    std::size_t end = position_;
    while (!endsCell(text, end))
        ++end;
    cells_.push_back({text.substr(position_, end - position_)});
    position_ = end;
}

std::size_t RowScanner::findClosingQuote(std::string_view text, std::size_t open, bool& escapes) const {
    const auto findMark = [&](std::size_t from) {
        return dialect_.backslashes ? text.find_first_of("\"\\", from) : text.find('"', from);
    };
    std::size_t mark = findMark(open + 1);
    while (mark != npos && (text[mark] == '\\' || text.substr(mark + 1).starts_with('"'))) {
        escapes = true;
        mark = findMark(mark + 2);
    }
    return mark;
}

std::optional<RowScanner::Outcome> RowScanner::scanQuoted(std::string_view text, std::size_t open, bool complete) {
    bool escapes = false;
    const std::size_t close = findClosingQuote(text, open, escapes);
    if (close == npos)
        return complete ? Outcome::OpenQuote : Outcome::Incomplete;

    const std::string_view inside = text.substr(open + 1, close - open - 1);
    if (const std::size_t end = afterSpaces(text, close + 1); endsCell(text, end)) {
        if (escapes)
            withEscapes_.push_back(cells_.size());
        cells_.push_back({inside});
        position_ = end;
        return std::nullopt;
    }

    if (inside.ends_with('\\') && !dialect_.backslashes)
        return Outcome::BackslashQuote;
    // In `"Fine" he said` the quotes are part of the post. It is safe to assume so only if there is no separator or
    // line end between them.
    if (std::ranges::any_of(inside, [this](char c) { return c == dialect_.separator || isLineEnd(c); }))
        return Outcome::TextAfterQuote;
    scanPlain(text);
    return std::nullopt;
}

void RowScanner::removeEscapes() {
    if (withEscapes_.empty())
        return;
    unescaped_.clear();
    unescaped_.reserve(position_); // Reserving the whole row keeps the earlier cells' views valid.
    for (const std::size_t column : withEscapes_) {
        std::string_view rest = cells_[column].text;
        const std::size_t start = unescaped_.size();
        const auto findMark = [&] { return dialect_.backslashes ? rest.find_first_of("\"\\") : rest.find('"'); };
        for (std::size_t mark = findMark(); mark != npos; mark = findMark()) {
            unescaped_ += rest.substr(0, mark);
            if (rest[mark + 1] != '"' && rest[mark + 1] != '\\') // Any other backslash is part of the text.
                unescaped_ += '\\';
            unescaped_ += rest[mark + 1];
            rest.remove_prefix(mark + 2);
        }
        unescaped_ += rest;
        cells_[column].text = std::string_view(unescaped_).substr(start);
    }
}

} // namespace crivo::formats
