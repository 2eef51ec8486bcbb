#include "core/ml/features/vocabulary.h"

#include "core/base/hash.h"

namespace crivo::ml {

WordId Vocabulary::intern(std::string_view form) {
    const auto formHash = static_cast<std::uint32_t>(stableHash(form));
    const std::size_t place = probe(form, formHash);
    if (table_[place] != vacant)
        return table_[place];

    const auto word = static_cast<WordId>(size());
    table_[place] = word;
    letters_ += form;
    starts_.push_back(letters_.size());
    hashes_.push_back(formHash);
    if (2 * size() > table_.size()) {
        table_.assign(2 * table_.size(), vacant);
        for (WordId known = 0; known <= word; ++known)
            table_[probe(this->form(known), hash(known))] = known;
    }
    return word;
}

std::size_t Vocabulary::probe(std::string_view wanted, std::uint32_t wantedHash) const {
    const std::size_t mask = table_.size() - 1;
    for (std::size_t place = wantedHash & mask;; place = (place + 1) & mask) {
        const WordId word = table_[place];
        if (word == vacant || (hash(word) == wantedHash && form(word) == wanted))
            return place;
    }
}

} // namespace crivo::ml
