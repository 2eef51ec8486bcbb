#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace crivo {

/// Tells whether a text quotes any of a set of texts, in time that does not grow with the size of the set.
class QuoteFinder {
public:
    /// Texts of fewer bytes are too common to count as quotations inside another text.
    static constexpr std::size_t shortest = 20;

    /// `originals` must outlive this object.
    explicit QuoteFinder(const std::set<std::string, std::less<>>& originals);

    /// Whether the text is one of the originals, or contains the beginning of one.
    bool quotes(std::string_view text) const;

private:
    bool startsWithOpening(std::string_view text) const;

    const std::set<std::string, std::less<>>& originals_;
    std::unordered_multimap<std::string_view, std::string_view> openings_; ///< By their first bytes.
    /// Indexed by a hash of eight bytes. Has a bit for each offset at which the beginning of an original has those
    /// bytes.
    std::vector<std::uint16_t> offsets_;
};

} // namespace crivo
