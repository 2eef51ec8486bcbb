#pragma once

#include <string>
#include <string_view>

#include "core/formats/records.h"

namespace crivo::formats {

/// Every way to read a cell as a date, in ISO 8601. Both are empty if it is none.
struct DateReadings {
    std::string dayFirst, monthFirst;

    bool ambiguous() const { return !dayFirst.empty() && !monthFirst.empty() && dayFirst != monthFirst; }
    /// The order that the cell proves its column to have, as 25/12/2025 does.
    DateOrder evidence() const;
    /// The only reading or, if there are two, the one in this order.
    const std::string& in(DateOrder order) const;
};

/// Knows ISO 8601, numbers in any order, English month names, 12-hour clocks, Unix times and spreadsheets' day numbers.
DateReadings readDate(std::string_view cell);

/// The ISO 8601 form of a spreadsheet's count of days since the end of 1899. Empty if that is out of range.
std::string dateOfDayNumber(double days);

} // namespace crivo::formats
