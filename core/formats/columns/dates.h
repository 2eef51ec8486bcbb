#pragma once

#include <string>
#include <string_view>

#include "core/formats/records.h"

namespace crivo::formats {

/// The two ways to read a cell as a date, in ISO 8601. Both are empty if the cell is not a date.
struct DateReadings {
    std::string dayFirst, monthFirst;

    bool ambiguous() const { return !dayFirst.empty() && !monthFirst.empty() && dayFirst != monthFirst; }
    /// The only order in which the cell is a valid date, if it rules one out. For example, 25/12/2025 must be day
    /// first.
    DateOrder evidence() const;
    /// The only reading or, if there are two, the one in this order.
    const std::string& in(DateOrder order) const;
};

/// Knows ISO 8601, numbers in any order, English month names, 12-hour clocks, Unix times and spreadsheets' day numbers.
DateReadings readDate(std::string_view cell);

/// The ISO 8601 form of a spreadsheet's count of days since the end of 1899. Empty if that is out of range.
std::string dateOfDayNumber(double days);

} // namespace crivo::formats
