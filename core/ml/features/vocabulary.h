#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/ml/data/archive.h"

namespace crivo::ml {

using WordId = std::uint32_t;

/// Numbers the distinct words from 0, in the order first seen.
class Vocabulary {
public:
    WordId intern(std::string_view form);

    std::size_t size() const { return hashes_.size(); }

    std::string_view form(WordId word) const {
        return {letters_.data() + starts_[word], starts_[word + 1] - starts_[word]};
    }

    /// Unlike a word's id, its hash is the same in every vocabulary.
    std::uint32_t hash(WordId word) const { return hashes_[word]; }

    void transfer(Archive& archive) { archive(letters_, starts_, hashes_, table_); }

private:
    static constexpr WordId vacant = ~WordId{0};

    std::size_t probe(std::string_view wanted, std::uint32_t wantedHash) const;

    std::string letters_;
    std::vector<std::size_t> starts_{0};
    std::vector<std::uint32_t> hashes_;
    std::vector<WordId> table_ = std::vector<WordId>(64, vacant); // Open addressing, at most half full.
};

} // namespace crivo::ml
