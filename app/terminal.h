#pragma once

#include <QDateTime>
#include <QStringList>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/base/progress.h"

namespace crivo::app {

using Json = nlohmann::ordered_json;

/// Prints to standard output. Control characters are replaced or escaped, so users' text cannot control the terminal.
void print(const QString& line);
void print(const Json& report);
void printTable(const std::vector<std::vector<std::string>>& rows);

/// Like print(), but to standard error.
void notice(const QString& line);

/// Formats a time, as in 2027-01-31 09:30:00.
QString localTime(const QDateTime& time);

/// Shows a percentage on standard error, if that is a terminal.
Progress terminalProgress();

/// Null for an empty optional.
template <class T>
Json orNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

} // namespace crivo::app
