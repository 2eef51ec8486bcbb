#include "core/workflows/maintenance/quote_finder.h"

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace crivo {
namespace {

constexpr std::size_t openingSize = 60; // A quotation may be cut short.
constexpr unsigned slotBits = 18;

/// Any `shortest` bytes of a text contain eight that start at a multiple of this stride, so only those offsets are
/// checked.
constexpr std::size_t stride = QuoteFinder::shortest - sizeof(std::uint64_t) + 1;

std::size_t slotAt(const char* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return (word * 0x9E3779B97F4A7C15U) >> (64 - slotBits);
}

} // namespace

QuoteFinder::QuoteFinder(const std::set<std::string, std::less<>>& originals)
    : originals_(originals), offsets_(std::size_t{1} << slotBits) {
    for (const std::string_view original : originals) {
        if (original.size() >= shortest) {
            openings_.emplace(original.substr(0, shortest), original.substr(0, openingSize));
            for (std::size_t offset = 0; offset < stride; ++offset)
                offsets_[slotAt(&original[offset])] |= 1U << offset;
        }
    }
}

bool QuoteFinder::quotes(std::string_view text) const {
    if (text.size() < shortest)
        return !text.empty() && originals_.contains(text);
    for (std::size_t at = 0; at + sizeof(std::uint64_t) <= text.size(); at += stride) {
        const unsigned offsets = offsets_[slotAt(&text[at])];
        for (std::size_t offset = 0; offsets >> offset != 0 && offset <= at; ++offset)
            if ((offsets >> offset & 1U) != 0 && startsWithOpening(text.substr(at - offset)))
                return true;
    }
    return false;
}

bool QuoteFinder::startsWithOpening(std::string_view text) const {
    const auto [first, last] = openings_.equal_range(text.substr(0, shortest));
    return std::any_of(first, last, [&](const auto& opening) { return text.starts_with(opening.second); });
}

} // namespace crivo
