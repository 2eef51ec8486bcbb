#include "core/formats/columns/ids.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <limits>
#include <set>

#include "core/formats/cell_text.h"

namespace crivo::formats {

namespace {

/// A double holds any whole number with this many digits, and a spreadsheet keeps no more.
constexpr std::size_t safeDigits = 15;

struct Scientific {
    std::string digits;
    std::size_t exponent = 0;
    bool asShown = false; ///< `E+` is how a spreadsheet shows a number that is too long for its cell.
};

std::optional<Scientific> readScientific(std::string_view cell) {
    if (cell.size() < 4 || !isDigit(cell[0]) || isDigit(cell[1]))
        return std::nullopt;
    const std::size_t e = cell.find_first_of("eE");
    if (e == std::string_view::npos)
        return std::nullopt;
    const bool plus = cell.substr(e + 1).starts_with('+');
    const std::string_view power = cell.substr(e + (plus ? 2 : 1));
    const std::string_view fraction = e > 1 ? cell.substr(2, e - 2) : "";
    // With neither a point nor a plus, as in 1e45, it is more likely a hash.
    const bool wellFormed = e == 1 ? plus : (cell[1] == '.' || cell[1] == ',') && isDigits(fraction);
    if (!wellFormed || !isDigits(power) || power.size() > 3)
        return std::nullopt;
    Scientific number{std::string(1, cell[0]).append(fraction), 0, plus && cell[e] == 'E'};
    std::from_chars(std::to_address(power.begin()), std::to_address(power.end()), number.exponent);
    return number;
}

/// Whether a whole number is so long that a double may have changed it, and is one that a double can hold.
bool mayBeRounded(std::string_view digits) {
    std::uint64_t number = 0;
    const auto read = std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), number);
    constexpr int precision = std::numeric_limits<double>::digits;
    const int width = std::bit_width(number);
    return read.ec != std::errc() || (width > precision && width - std::countr_zero(number) <= precision);
}

} // namespace

bool isMissingMark(std::string_view cell) {
    static constexpr auto marks = std::to_array<std::string_view>(
        {"NA",  "N/A", "n/a", "#N/A", "<NA>",   "NaN",   "nan",     "NaT",    "null",  "NULL",   "None",
         "\\N", ".",   "-",   "--",   "#NULL!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#DIV/0!"});
    return cell.size() <= 7 && std::ranges::contains(marks, cell);
}

std::optional<std::string_view> exactId(std::string_view cell, std::string& buffer) {
    cell = trimmed(cell);
    if (isMissingMark(cell))
        return "";
    if (const std::string_view whole = withoutZeroFraction(cell); whole.size() < cell.size())
        return mayBeRounded(whole) ? std::nullopt : std::optional(whole);
    const std::optional<Scientific> number = readScientific(cell);
    if (!number)
        return cell;
    const std::size_t length = number->exponent + 1;
    if (length > safeDigits || (number->asShown && number->digits.size() < length))
        return std::nullopt;
    if (number->digits.find_first_not_of('0', length) != std::string::npos)
        return cell; // It is no whole number.
    buffer = number->digits;
    buffer.resize(length, '0');
    return buffer;
}

std::optional<std::string_view> findZeroPadded(const RowSample& sample, std::size_t column) {
    std::set<std::string_view> padded;
    for (const std::vector<std::string>& row : sample.rows) {
        const std::string_view cell = column < row.size() ? trimmed(row[column]) : "";
        if (cell.size() < safeDigits + 3 || !isDigits(cell))
            continue;
        if (cell.find_first_not_of('0', safeDigits) != std::string_view::npos)
            return std::nullopt;
        padded.insert(cell);
    }
    return padded.size() >= 3 ? std::optional(*padded.begin()) : std::nullopt;
}

std::optional<std::string_view> redditId(std::string_view prefix, std::string_view cell) {
    return cell.starts_with(prefix) ? std::optional(cell.substr(prefix.size())) : std::nullopt;
}

} // namespace crivo::formats
