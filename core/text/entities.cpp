#include "core/text/entities.h"

#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <utility>

namespace crivo::text {
namespace {

constexpr std::size_t longestName = 9;

constexpr auto named = std::to_array<std::pair<std::string_view, char32_t>>({
    {"amp", U'&'},
    {"lt", U'<'},
    {"gt", U'>'},
    {"quot", U'"'},
    {"apos", U'\''},
    {"nbsp", U' '},
    {"hellip", U'…'},
    {"lsquo", U'‘'},
    {"rsquo", U'’'},
    {"ldquo", U'“'},
    {"rdquo", U'”'},
    {"ndash", U'–'},
    {"mdash", U'—'},
});

std::optional<char32_t> numbered(std::string_view digits) {
    const bool hex = digits.starts_with('x') || digits.starts_with('X');
    digits.remove_prefix(hex ? 1 : 0);
    const char* const end = digits.data() + digits.size();
    std::uint32_t code = 0;
    const auto [stop, failure] = std::from_chars(std::to_address(digits.begin()), end, code, hex ? 16 : 10);
    if (failure != std::errc() || stop != end || code > 0x10FFFF)
        return std::nullopt;
    return code;
}

std::optional<char32_t> meaning(std::string_view name) {
    if (name.starts_with('#'))
        return numbered(name.substr(1));
    for (const auto& [known, code] : named)
        if (name == known)
            return code;
    return std::nullopt;
}

} // namespace

Character decodeEntity(std::string_view text, std::size_t at) {
    const std::string_view ahead = text.substr(at + 1, longestName + 1);
    if (const std::size_t length = ahead.find(';'); length != std::string_view::npos)
        if (const auto code = meaning(ahead.substr(0, length)))
            return {*code, roleOf(*code), at + length + 2};
    return {U'&', Role::Symbol, at + 1};
}

} // namespace crivo::text
