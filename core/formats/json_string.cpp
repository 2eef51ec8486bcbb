#include "core/formats/json_string.h"

#include <algorithm>

namespace crivo::formats {

void appendJsonString(std::string& json, std::string_view text) {
    const auto needsEscape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
    json += '"';
    while (true) {
        const std::size_t plain = std::ranges::find_if(text, needsEscape) - text.begin();
        json += text.substr(0, plain);
        if (plain == text.size())
            break;
        const char c = text[plain];
        if (c == '\n')
            json += "\\n";
        else if (c == '"' || c == '\\')
            json += {'\\', c};
        else
            json += {'\\', 'u', '0', '0', "01"[c / 16], "0123456789abcdef"[c % 16]};
        text.remove_prefix(plain + 1);
    }
    json += '"';
}

} // namespace crivo::formats
