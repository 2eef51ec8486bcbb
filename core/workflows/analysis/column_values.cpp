#include "core/workflows/analysis/column_values.h"

#include <QRegularExpression>
#include <algorithm>
#include <charconv>
#include <cmath>

namespace crivo {
namespace {

constexpr std::size_t mostWords = 400;
constexpr std::size_t mostNumberedGroups = 12;

std::string_view trimmed(std::string_view cell) {
    while (cell.starts_with(' '))
        cell.remove_prefix(1);
    while (cell.ends_with(' '))
        cell.remove_suffix(1);
    return cell;
}

Error notANumber(const std::string& column, std::string_view cell) {
    return Error(Message::tr("The column “%1” has too many different values to be groups, but “%2” is not a number. "
                             "Correct that value, or choose another column.")
                     .arg(column, QString::fromUtf8(cell).left(60)));
}

/// As in 1,234 and 12,345,678.9.
bool marksThousands(std::string_view cell) {
    static const QRegularExpression pattern(R"(^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$)");
    return pattern.match(QString::fromUtf8(cell)).hasMatch();
}

std::optional<double> withDecimalComma(std::string_view cell) {
    std::string digits(cell);
    std::ranges::replace(digits, ',', '.');
    return numberInCell(digits);
}

} // namespace

std::optional<double> numberInCell(std::string_view cell) {
    double number = 0;
    const char* last = cell.data() + cell.size();
    const auto [end, error] = std::from_chars(cell.data() + (cell.starts_with('+') ? 1 : 0), last, number);
    if (error == std::errc() && end == last && !std::isinf(number))
        return number;
    constexpr std::array blanks{"na", "n/a", "#n/a", "null", "none", "."};
    const auto spells = [&](const char* blank) {
        return QByteArrayView(cell).compare(blank, Qt::CaseInsensitive) == 0;
    };
    return std::ranges::any_of(blanks, spells) ? std::optional(missingValue) : std::nullopt;
}

ColumnValues::ColumnValues(std::string name, bool asGroups, std::size_t posts)
    : predictor_{std::move(name)}, asGroups_(asGroups) {
    predictor_.values.reserve(posts);
}

// 1,234 may be either. Among decimals that all have three places, no number would lack its comma.
ColumnValues::Commas ColumnValues::commasOfWords() const {
    bool anyComma = false;
    bool anyWithout = false;
    for (ml::WordId word = 0; word < words_.size(); ++word) {
        const std::string_view cell = words_.form(word);
        const auto commas = std::ranges::count(cell, ',');
        if (commas > 0 && !marksThousands(cell) && withDecimalComma(cell))
            return Commas::Decimal;
        anyComma = anyComma || commas > 0;
        anyWithout =
            anyWithout || commas > 1 || cell.contains('.') || !std::isnan(numberInCell(cell).value_or(missingValue));
    }
    return anyComma && anyWithout ? Commas::Thousands : Commas::None;
}

std::optional<double> ColumnValues::numberIn(std::string_view cell) const {
    const std::optional<double> plain = numberInCell(cell);
    if (commas_ == Commas::Decimal && plain && !std::isnan(*plain) && cell.contains('.'))
        return std::nullopt; // Its point may mark thousands.
    if (plain || commas_ == Commas::None)
        return plain;
    if (commas_ == Commas::Decimal)
        return withDecimalComma(cell);
    std::string digits(cell);
    std::erase(digits, ',');
    return marksThousands(cell) ? numberInCell(digits) : std::nullopt;
}

void ColumnValues::add(std::string_view cell) {
    cell = trimmed(cell);
    if (cell.empty()) {
        predictor_.values.push_back(missingValue);
    } else if (numeric_) {
        const auto number = numberIn(cell);
        if (!number)
            throw notANumber(predictor_.name, cell);
        predictor_.values.push_back(*number);
    } else {
        predictor_.values.push_back(words_.intern(cell));
        if (words_.size() > mostWords)
            convertToNumbers();
    }
}

void ColumnValues::convertToNumbers() {
    if (asGroups_)
        throw Error(Message::tr("The column “%1” has too many different values to be groups.").arg(predictor_.name));
    commas_ = commasOfWords();
    std::vector<double> numbers;
    for (ml::WordId word = 0; word < words_.size(); ++word) {
        const auto number = numberIn(words_.form(word));
        if (!number)
            throw notANumber(predictor_.name, words_.form(word));
        numbers.push_back(*number);
    }
    for (double& value : predictor_.values)
        value = std::isnan(value) ? value : numbers[static_cast<std::size_t>(value)];
    numeric_ = true;
}

stats::Predictor ColumnValues::finish() && {
    if (numeric_)
        return std::move(predictor_);
    std::vector<std::string> words;
    words.reserve(words_.size());
    for (ml::WordId word = 0; word < words_.size(); ++word)
        words.emplace_back(words_.form(word));
    commas_ = commasOfWords();
    const auto numbers = static_cast<std::size_t>(
        std::ranges::count_if(words, [this](const std::string& word) { return numberIn(word).has_value(); }));
    if (!asGroups_ && (numbers == words.size() || numbers > mostNumberedGroups))
        convertToNumbers();
    else
        predictor_.groups = std::move(words);
    return std::move(predictor_);
}

} // namespace crivo
