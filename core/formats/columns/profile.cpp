#include "core/formats/columns/profile.h"

#include <algorithm>
#include <set>

#include "core/formats/cell_text.h"
#include "core/formats/columns/ids.h"
#include "core/formats/markup.h"

namespace crivo::formats {

namespace {

bool opensWith(std::string_view cell, std::string_view first, std::string_view second) {
    if (cell.empty() || !first.contains(cell.front()))
        return false;
    cell = trimmed(cell.substr(1));
    return !cell.empty() && second.contains(cell.front());
}

bool isJsonCell(std::string_view cell) {
    return (opensWith(cell, "{", "\"'") && cell.ends_with('}') && cell.contains(':')) ||
           (opensWith(cell, "[", "{[") && cell.ends_with(']') && cell.find_first_of("\"'") != std::string_view::npos);
}

bool isFlagCell(std::string_view cell) {
    const std::string word = cell.size() <= 5 ? asciiLower(withoutZeroFraction(cell)) : "";
    return word == "0" || word == "1" || word == "true" || word == "false";
}

} // namespace

bool isSentence(std::string_view cell) {
    cell = trimmed(cell);
    const auto isLetter = [](unsigned char c) { return c >= 0x80 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); };
    const auto letters = std::ranges::count_if(cell, isLetter);
    // In UTF-8 these bytes start the characters of Thai, Chinese, Japanese and their neighbours.
    const auto unspaced = std::ranges::count_if(cell, [](unsigned char c) { return c >= 0xE0 && c < 0xF0; });
    // The share of letters rules out dates and lists of numbers.
    return (std::ranges::count(cell, ' ') >= 2 && 2 * letters > std::ssize(cell)) || unspaced >= 6;
}

ColumnProfile profileOf(const RowSample& sample, std::size_t column) {
    ColumnProfile profile{.rows = sample.rows.size()};
    std::set<std::string_view> values;
    for (const std::vector<std::string>& row : sample.rows) {
        const std::string_view cell = column < row.size() ? trimmed(row[column]) : "";
        if (cell.empty() || isMissingMark(cell))
            continue;
        ++profile.filled;
        profile.bytes += cell.size();
        values.insert(cell);
        profile.flags += isFlagCell(cell);
        if (isNumber(cell))
            ++profile.numbers;
        else if (isJsonCell(cell))
            ++profile.json;
        else if (isHtml(cell))
            ++profile.html;
        else if (sample.lists.contains(column) || (opensWith(cell, "[", "\"'") && cell.ends_with(']')))
            ++profile.wordLists;
        else if (isSentence(cell))
            ++profile.sentences;
    }
    profile.distinct = values.size();
    return profile;
}

std::size_t distinctPairs(const RowSample& sample, std::size_t first, std::size_t second) {
    std::set<std::pair<std::string_view, std::string_view>> pairs;
    for (const std::vector<std::string>& row : sample.rows)
        if (std::max(first, second) < row.size() && !trimmed(row[first]).empty() && !isMissingMark(trimmed(row[first])))
            pairs.emplace(trimmed(row[first]), trimmed(row[second]));
    return pairs.size();
}

} // namespace crivo::formats
