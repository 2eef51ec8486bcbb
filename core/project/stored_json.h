#pragma once

#include <nlohmann/json.hpp>

#include "core/base/error.h"

namespace crivo {

/// Converts a value to the content of a document, and back. The type needs nlohmann::json conversions.
template <class T>
std::string toStored(const T& value) {
    return nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// A document whose layout changes in a way that an earlier release would misread must say so in a field named
/// "format version". Without that field, the version is 1.
template <class T>
T fromStored(std::string_view content) {
    try {
        const auto document = nlohmann::json::parse(content);
        if (const auto version = document.find("format version");
            version != document.end() && version->is_number() && *version > 1)
            throw Error(Message::tr("The project holds a change made by a newer Crivo. Update Crivo to open it."));
        return document.get<T>();
    } catch (const nlohmann::json::exception&) {
        throw Error(Message::tr("Something that a lead stored in this project is damaged. Restore a backup."));
    }
}

} // namespace crivo
