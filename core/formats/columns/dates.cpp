#include "core/formats/columns/dates.h"

#include <QByteArrayView>
#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "core/formats/cell_text.h"

namespace crivo::formats {

namespace {

namespace chrono = std::chrono;

constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                  "may",       "june",     "july",     "august",
                                                  "september", "october",  "november", "december"};
constexpr std::array<std::string_view, 7> weekdays{"monday", "tuesday",  "wednesday", "thursday",
                                                   "friday", "saturday", "sunday"};

int numberIn(std::string_view digits) {
    int number = -1;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

struct Time {
    int hour = 0, minute = 0, second = 0;
    std::string_view fraction;
    std::string zone;
};

std::string iso(int year, int month, int day, const Time& time) {
    const bool inRange = year >= 1000 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
    if (!inRange || !(chrono::year(year) / month / day).ok() || time.hour > 23 || time.minute > 59 || time.second > 60)
        return {};
    std::string text = fmt::format("{}-{:02}-{:02}", year, month, day);
    const bool fractional = time.fraction.find_first_not_of('0') != std::string_view::npos;
    // A spreadsheet adds midnight to any bare date.
    if (time.hour > 0 || time.minute > 0 || time.second > 0 || fractional || !time.zone.empty())
        fmt::format_to(std::back_inserter(text), "T{:02}:{:02}:{:02}{}{}{}", time.hour, time.minute, time.second,
                       fractional ? "." : "", fractional ? time.fraction : "", time.zone);
    return text;
}

std::string isoOfSeconds(std::int64_t sinceEpoch, std::string zone) {
    const chrono::sys_seconds moment{chrono::seconds(sinceEpoch)};
    const auto midnight = chrono::floor<chrono::days>(moment);
    const chrono::year_month_day date(midnight);
    const int seconds = static_cast<int>((moment - midnight).count());
    return iso(int(date.year()), int(unsigned(date.month())), int(unsigned(date.day())),
               {seconds / 3600, seconds / 60 % 60, seconds % 60, "", std::move(zone)});
}

/// Reads a cell that is a single number. For any date since social media began, the number of digits tells the unit.
std::string dateOfNumber(std::string_view whole, std::string_view cell) {
    const double number = QByteArrayView(cell).toDouble();
    switch (whole.size()) {
    case 5:
        return number >= 30000 && number < 60000 ? dateOfDayNumber(number) : "";
    case 8:
        return iso(numberIn(whole.substr(0, 4)), numberIn(whole.substr(4, 2)), numberIn(whole.substr(6)), {});
    case 9:
    case 10:
        return isoOfSeconds(static_cast<std::int64_t>(number), "Z");
    case 12:
    case 13:
        return isoOfSeconds(static_cast<std::int64_t>(number / 1000), "Z");
    default:
        return {};
    }
}

/// Sorts the pieces of a written date into its numbers, its month's name and its time.
class DateScanner {
public:
    explicit DateScanner(std::string_view cell) : rest_(cell) {}

    DateReadings read() {
        while (!rest_.empty())
            if (!takePiece())
                return {};
        if (numbers_.size() != (month_ ? 2 : 3))
            return {};
        const bool yearFirst = numbers_.front().size() == 4;
        const int year = yearOf(yearFirst ? numbers_.front() : numbers_.back());
        const int first = numberIn(numbers_[yearFirst ? 1 : 0]);
        if (month_)
            return only(iso(year, month_, first, time_));
        const int second = numberIn(numbers_[yearFirst ? 2 : 1]);
        if (yearFirst)
            return only(iso(year, first, second, time_));
        return {iso(year, second, first, time_), iso(year, first, second, time_)};
    }

    static DateReadings only(const std::string& date) { return {date, date}; }

private:
    static bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

    static int yearOf(std::string_view digits) {
        const int year = numberIn(digits);
        return digits.size() == 2 ? year + (year < 69 ? 2000 : 1900) : year;
    }

    std::string_view takeWhile(bool (*fits)(char)) {
        const std::string_view run = rest_.substr(0, std::ranges::find_if_not(rest_, fits) - rest_.begin());
        rest_.remove_prefix(run.size());
        return run;
    }

    bool take(std::string_view mark) {
        const bool there = rest_.starts_with(mark);
        rest_.remove_prefix(there ? mark.size() : 0);
        return there;
    }

    bool takePiece() {
        if (const std::string_view digits = takeWhile(isDigit); !digits.empty()) {
            if (take(":"))
                return takeTime(digits);
            numbers_.push_back(digits);
            return digits.size() <= 4 && numbers_.size() <= 3;
        }
        if (const std::string_view word = takeWhile(isLetter); !word.empty())
            return takeWord(asciiLower(word));
        if (timed_ && (rest_.starts_with('+') || rest_.starts_with('-')))
            return takeOffset();
        return take(" ") || take("-") || take("/") || take(".") || take(",") || take("\u00a0") || take("\u202f");
    }

    bool takeTime(std::string_view hour) {
        time_.hour = numberIn(hour);
        time_.minute = numberIn(takeWhile(isDigit));
        time_.second = take(":") ? numberIn(takeWhile(isDigit)) : 0;
        if (take("."))
            time_.fraction = takeWhile(isDigit);
        return !std::exchange(timed_, true) && time_.hour >= 0 && time_.minute >= 0 && time_.second >= 0;
    }

    bool takeOffset() {
        const char sign = rest_.front();
        rest_.remove_prefix(1);
        std::string digits(takeWhile(isDigit));
        if (take(":"))
            digits += takeWhile(isDigit);
        if (digits.size() == 2)
            digits += "00";
        if (digits.size() != 4)
            return false;
        time_.zone = digits == "0000" ? "Z" : sign + digits.insert(2, ":");
        return true;
    }

    bool takeWord(const std::string& word) {
        const auto abbreviates = [&](std::string_view name) { return word.size() >= 3 && name.starts_with(word); };
        if (const auto* month = std::ranges::find_if(months, abbreviates); month != months.end())
            return std::exchange(month_, int(month - months.begin()) + 1) == 0;
        if (word == "am" || word == "pm") {
            const bool valid = timed_ && time_.hour <= 12;
            time_.hour = time_.hour % 12 + (word == "pm" ? 12 : 0);
            return valid;
        }
        if (word == "z" || word == "utc" || word == "gmt") {
            time_.zone = "Z";
            return timed_;
        }
        constexpr std::array fillers{"t", "at", "of", "st", "nd", "rd", "th"};
        return std::ranges::count(fillers, word) > 0 || std::ranges::any_of(weekdays, abbreviates);
    }

    std::string_view rest_;
    std::vector<std::string_view> numbers_;
    int month_ = 0;
    bool timed_ = false;
    Time time_;
};

} // namespace

DateOrder DateReadings::evidence() const {
    if (dayFirst.empty() == monthFirst.empty())
        return DateOrder::Unknown;
    return dayFirst.empty() ? DateOrder::MonthFirst : DateOrder::DayFirst;
}

const std::string& DateReadings::in(DateOrder order) const {
    return dayFirst.empty() || (order == DateOrder::MonthFirst && !monthFirst.empty()) ? monthFirst : dayFirst;
}

DateReadings readDate(std::string_view cell) {
    cell = trimmed(cell);
    const std::string_view whole = cell.substr(0, cell.find('.'));
    if (isDigits(whole) && (whole == cell || isDigits(cell.substr(whole.size() + 1))))
        return DateScanner::only(dateOfNumber(whole, cell));
    return DateScanner(cell).read();
}

std::string dateOfDayNumber(double days) {
    constexpr double unixEpoch = 25569;
    constexpr double year10000 = 2958466;
    return days >= 1 && days < year10000 ? isoOfSeconds(std::llround((days - unixEpoch) * 86400), "") : "";
}

} // namespace crivo::formats
