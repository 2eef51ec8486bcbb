#pragma once

#include <string>
#include <string_view>

namespace crivo::formats {

/// Appends UTF-8 text as a JSON string, quotes included.
void appendJsonString(std::string& json, std::string_view text);

} // namespace crivo::formats
