#include "core/formats/arrow/value_reader.h"

#include <QByteArray>
#include <chrono>
#include <cmath>
#include <limits>

#include <arrow/array.h>
#include <arrow/extension_type.h>
#include <arrow/scalar.h>
#include <fmt/format.h>

#include "core/formats/bad_input.h"
#include "core/formats/json_string.h"
#include "core/formats/label_cell.h"
#include "core/formats/read_limits.h"

namespace crivo::formats {

namespace {

template <class Derived, class Base>
const Derived& as(const Base& base) {
    return static_cast<const Derived&>(base);
}

/// The items of one list, or the entries of one map.
struct Items {
    const arrow::Array& values;
    std::int64_t first;
    std::int64_t end;
};

template <class List>
Items itemsIn(const List& lists, std::int64_t at) {
    return {*lists.values(), lists.value_offset(at), std::int64_t{lists.value_offset(at)} + lists.value_length(at)};
}

Items itemsOf(const arrow::Array& lists, std::int64_t at) {
    if (lists.type_id() == arrow::Type::LARGE_LIST)
        return itemsIn(as<arrow::LargeListArray>(lists), at);
    if (lists.type_id() == arrow::Type::FIXED_SIZE_LIST)
        return itemsIn(as<arrow::FixedSizeListArray>(lists), at);
    return itemsIn(as<arrow::ListArray>(lists), at);
}

bool isStructure(const arrow::Array& array) {
    return array.type_id() == arrow::Type::STRUCT || arrow::is_list_like(array.type_id());
}

/// A number too large to be exact gets an exponent, by which a rounded id is known.
template <class Real>
std::string spellReal(Real value) {
    if (std::abs(value) < std::ldexp(Real{1}, std::numeric_limits<Real>::digits))
        return fmt::to_string(value);
    return fmt::format("{:.{}e}", value, std::numeric_limits<Real>::max_digits10 - 1);
}

std::string isoDate(std::int64_t days) {
    constexpr std::int64_t farthest = 10'000'000; // Beyond this, the calendar has no year.
    if (std::abs(days) > farthest)
        return fmt::to_string(days);
    const std::chrono::year_month_day date(std::chrono::sys_days{std::chrono::days(days)});
    return fmt::format("{:04}-{:02}-{:02}", int(date.year()), unsigned(date.month()), unsigned(date.day()));
}

/// With a time zone, the ticks count from midnight in UTC. Without one, they are a local time.
std::string isoTime(std::int64_t ticks, const arrow::TimestampType& type) {
    const int digits = 3 * static_cast<int>(type.unit());
    const auto perSecond = static_cast<std::int64_t>(std::pow(10, digits));
    const std::int64_t perDay = 86'400 * perSecond;
    const std::int64_t ofDay = (ticks % perDay + perDay) % perDay;
    const std::int64_t seconds = ofDay / perSecond;
    std::string time = fmt::format("{}T{:02}:{:02}:{:02}", isoDate(ticks / perDay - (ticks % perDay < 0 ? 1 : 0)),
                                   seconds / 3600, seconds / 60 % 60, seconds % 60);
    if (ofDay % perSecond != 0)
        fmt::format_to(std::back_inserter(time), ".{:0{}}", ofDay % perSecond, digits);
    return type.timezone().empty() ? time : time + 'Z';
}

} // namespace

Feature::Feature(const arrow::DataType& type, JsonNode description) {
    // `datasets` describes a list as [ITEM] or {"feature": ITEM}, and may do so for a struct of lists too.
    while (description.isArray() || (description.contains("_type") && description.contains("feature")))
        description = description.isArray() ? description[0] : description["feature"];
    if (arrow::is_list_like(type.id())) {
        *this = Feature(*type.field(0)->type(), description);
        return;
    }
    for (const QString& name : description["names"].toStrings())
        classes.push_back(name.toStdString());
    for (const auto& member : type.fields())
        members.emplace_back(*member->type(), description[member->name()]);
}

void ValueReader::startRow(std::int64_t line) {
    line_ = line;
    bytesBefore_ = bytesRead();
    rowBytes_ = rowValues_ = 0;
    kept_.clear();
}

Field ValueReader::read(const arrow::Array& column, std::int64_t row, const Feature& feature) {
    if (!isStructure(column) || column.IsNull(row))
        return {scalar(column, row, feature).value_or("")};
    std::string cell;
    const Items items = itemsOf(column, row);
    if (isStructure(items.values)) {
        appendJson(cell, column, row, feature);
        return {.text = keep(std::move(cell)), .json = true};
    }
    count(0);
    for (std::int64_t item = items.first; item < items.end; ++item)
        if (const auto text = scalar(items.values, item, feature))
            appendLabel(cell, *text);
    return {keep(std::move(cell)), true};
}

std::optional<std::string_view> ValueReader::scalar(const arrow::Array& array, std::int64_t at,
                                                    const Feature& feature) {
    const auto text = spell(array, at, feature);
    count(text ? text->size() : 0);
    return text;
}

std::optional<std::string_view> ValueReader::spell(const arrow::Array& array, std::int64_t at, const Feature& feature) {
    using arrow::Type;
    if (array.IsNull(at))
        return std::nullopt;
    const auto real = [&](auto value) {
        return std::isnan(value) ? std::nullopt : std::optional(keep(spellReal(value)));
    };
    switch (array.type_id()) {
    case Type::STRING:
        return checked(as<arrow::StringArray>(array).GetView(at));
    case Type::LARGE_STRING:
        return checked(as<arrow::LargeStringArray>(array).GetView(at));
    case Type::STRING_VIEW:
        return checked(as<arrow::StringViewArray>(array).GetView(at));
    case Type::BINARY:
        return binary(as<arrow::BinaryArray>(array).GetView(at));
    case Type::LARGE_BINARY:
        return binary(as<arrow::LargeBinaryArray>(array).GetView(at));
    case Type::BINARY_VIEW:
        return binary(as<arrow::BinaryViewArray>(array).GetView(at));
    case Type::FIXED_SIZE_BINARY: // Such as a UUID.
        return keep(
            QByteArrayView(as<arrow::FixedSizeBinaryArray>(array).GetView(at)).toByteArray().toHex().toStdString());
    case Type::BOOL:
        return as<arrow::BooleanArray>(array).Value(at) ? "true" : "false";
    case Type::INT32:
        return integer(as<arrow::Int32Array>(array).Value(at), feature);
    case Type::INT64:
        return integer(as<arrow::Int64Array>(array).Value(at), feature);
    case Type::FLOAT:
        return real(as<arrow::FloatArray>(array).Value(at));
    case Type::DOUBLE:
        return real(as<arrow::DoubleArray>(array).Value(at));
    case Type::DATE32:
        return keep(isoDate(as<arrow::Date32Array>(array).Value(at)));
    case Type::TIMESTAMP:
        return keep(isoTime(as<arrow::TimestampArray>(array).Value(at), as<arrow::TimestampType>(*array.type())));
    case Type::DICTIONARY: { // A category in pandas, and a factor in R.
        const auto& coded = as<arrow::DictionaryArray>(array);
        return spell(*coded.dictionary(), coded.GetValueIndex(at), feature);
    }
    case Type::EXTENSION:
        return spell(*as<arrow::ExtensionArray>(array).storage(), at, feature);
    default:
        const auto value = array.GetScalar(at);
        return value.ok() ? binary(keep((*value)->ToString())) : std::nullopt;
    }
}

std::optional<std::string_view> ValueReader::integer(std::int64_t value, const Feature& feature) {
    if (value >= 0 && value < std::ssize(feature.classes))
        return feature.classes[value];
    if (value == -1 && !feature.classes.empty()) // How `datasets` marks a row with no label.
        return std::nullopt;
    return keep(fmt::to_string(value));
}

/// Older programs store text as plain bytes. Other bytes are an id if they are few, and else a picture or the like.
std::optional<std::string_view> ValueReader::binary(std::string_view bytes) {
    constexpr std::size_t longestId = 32;
    if (QByteArrayView(bytes).isValidUtf8())
        return bytes;
    if (bytes.size() <= longestId)
        return keep(QByteArrayView(bytes).toByteArray().toHex().toStdString());
    count(bytes.size());
    return std::nullopt;
}

std::string_view ValueReader::checked(std::string_view text) const {
    if (!QByteArrayView(text).isValidUtf8())
        throw BadInput(line_,
                       Message::tr("A text in this row is not UTF-8, as Parquet requires. Save the file again."));
    return text;
}

void ValueReader::appendJson(std::string& json, const arrow::Array& array, std::int64_t at, const Feature& feature) {
    const auto separate = [&] { json += json.ends_with('[') || json.ends_with('{') ? "" : ","; };
    const auto addMember = [&](std::string_view name, const arrow::Array& values, std::int64_t row,
                               const Feature& own) {
        count(name.size());
        separate();
        appendJsonString(json, name);
        json += ':';
        appendJson(json, values, row, own);
    };
    if (!isStructure(array) || array.IsNull(at)) {
        if (const auto text = scalar(array, at, feature))
            appendJsonString(json, *text);
        else
            json += "null";
    } else if (array.type_id() == arrow::Type::STRUCT) {
        json += '{';
        for (int member = 0; member < array.num_fields(); ++member)
            addMember(checked(array.type()->field(member)->name()), *as<arrow::StructArray>(array).field(member), at,
                      feature.members[member]);
        json += '}';
    } else if (const Items items = itemsOf(array, at); array.type_id() == arrow::Type::MAP) {
        const auto& entries = as<arrow::StructArray>(items.values);
        json += '{';
        for (std::int64_t item = items.first; item < items.end; ++item)
            addMember(scalar(*entries.field(0), item, feature.members[0]).value_or(""), *entries.field(1), item,
                      feature.members[1]);
        json += '}';
    } else {
        json += '[';
        for (std::int64_t item = items.first; item < items.end; ++item) {
            count(0);
            separate();
            appendJson(json, items.values, item, feature);
        }
        json += ']';
    }
}

void ValueReader::count(std::size_t bytes) {
    rowBytes_ += std::max<std::size_t>(bytes, 1);
    if (rowBytes_ > limits::rowBytes || ++rowValues_ > limits::jsonValues)
        throw BadInput(line_,
                       Message::tr("This row has more than %1 MB or %L2 values, which is the limit. Save the file "
                                   "without its largest column.")
                           .arg(limits::rowBytes / limits::megabyte)
                           .arg(limits::jsonValues));
}

} // namespace crivo::formats
