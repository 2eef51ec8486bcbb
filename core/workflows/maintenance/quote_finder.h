#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace crivo {

/// Tells whether a text repeats any of some others, in time that does not grow with their number.
class QuoteFinder {
public:
    /// A text of fewer bytes is too common a phrase to be known inside another.
    static constexpr std::size_t shortest = 20;

    /// The originals must outlast it.
    explicit QuoteFinder(const std::set<std::string, std::less<>>& originals);

    /// Whether the text is one of the originals, or holds the opening of one.
    bool quotes(std::string_view text) const;

private:
    bool startsWithOpening(std::string_view text) const;

    const std::set<std::string, std::less<>>& originals_;
    std::unordered_multimap<std::string_view, std::string_view> openings_; ///< By their first bytes.
    /// By a hash of eight bytes: a bit for each offset at which an opening has them.
    std::vector<std::uint16_t> offsets_;
};

} // namespace crivo
