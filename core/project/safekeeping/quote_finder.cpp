#include "core/project/safekeeping/quote_finder.h"

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace crivo {
namespace {

constexpr std::size_t openingSize = 60; // A quotation may be cut short.
constexpr unsigned slotBits = 16;

std::size_t slotAt(const char* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return (word * 0x9E3779B97F4A7C15U) >> (64 - slotBits);
}

} // namespace

QuoteFinder::QuoteFinder(const std::set<std::string, std::less<>>& originals)
    : originals_(originals), mayStart_(std::size_t{1} << slotBits) {
    for (const std::string_view original : originals) {
        if (original.size() >= shortest) {
            openings_.emplace(original.substr(0, shortest), original.substr(0, openingSize));
            mayStart_[slotAt(original.data())] = 1;
        }
    }
}

bool QuoteFinder::quotes(std::string_view text) const {
    if (text.size() < shortest)
        return !text.empty() && originals_.contains(text);
    for (std::size_t at = 0; at + shortest <= text.size(); ++at) {
        if (mayStart_[slotAt(&text[at])] == 0)
            continue;
        const auto [first, last] = openings_.equal_range(text.substr(at, shortest));
        if (std::any_of(first, last, [&](const auto& opening) { return text.substr(at).starts_with(opening.second); }))
            return true;
    }
    return false;
}

} // namespace crivo
