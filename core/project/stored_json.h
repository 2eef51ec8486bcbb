#pragma once

#include <nlohmann/json.hpp>

#include "core/base/error.h"

namespace crivo {

/// Converts a value to the content of a document, and back. The type needs nlohmann::json conversions.
template <class T>
std::string toStored(const T& value) {
    return nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

template <class T>
T fromStored(std::string_view content) {
    try {
        return nlohmann::json::parse(content).get<T>();
    } catch (const nlohmann::json::exception&) {
        throw Error(Message::tr("Something that a lead stored in this project is damaged. Restore a backup."));
    }
}

} // namespace crivo
