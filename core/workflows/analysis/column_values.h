#pragma once

#include <limits>

#include "core/ml/features/vocabulary.h"
#include "core/stats/regression/regression.h"

namespace crivo {

inline constexpr double missingValue = std::numeric_limits<double>::quiet_NaN();

/// Turns the cells of one column into a predictor: numbers if they all are numbers, and otherwise groups.
///
/// A blank cell is missing. Among numbers, so are NA, NaN and the like. A column that has many numbers and a few words
/// is refused, since the words are more likely mistakes than groups. Commas may mark thousands or decimals, as long as
/// the column shows which.
class ColumnValues {
public:
    ColumnValues(std::string name, bool asGroups, std::size_t posts);

    /// Takes the next post's cell.
    void add(std::string_view cell);

    /// The groups are in no order yet.
    stats::Predictor finish() &&;

private:
    enum class Commas { None, Thousands, Decimal };

    Commas commasOfWords() const;
    std::optional<double> numberIn(std::string_view cell) const;
    void convertToNumbers();

    stats::Predictor predictor_;
    bool asGroups_;
    bool numeric_ = false; // Until it is set, a value is a word's number in words_.
    Commas commas_ = Commas::None;
    ml::Vocabulary words_;
};

/// The number that a whole cell spells, `missingValue` for NA and the like, or else nothing.
std::optional<double> numberInCell(std::string_view cell);

} // namespace crivo
