#include "core/ml/features/feature_rows.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

namespace crivo::ml {

std::size_t FeatureRows::add(const Corpus& corpus, std::size_t post) {
    const auto [known, isNew] = rowOfFingerprint_.try_emplace(corpus.fingerprint(post), rows_.size());
    if (!isNew)
        return known->second;

    constexpr std::uint32_t none = ~std::uint32_t{0};
    columnOfSlot_.resize(slotCount, none);
    std::vector<std::uint32_t> found;
    forEachFeature(corpus, post, [&](Slot slot) {
        if (columnOfSlot_[slot] == none) {
            columnOfSlot_[slot] = static_cast<std::uint32_t>(columns_.size());
            columns_.push_back({slot});
        }
        found.push_back(columnOfSlot_[slot]);
    });
    boost::sort::pdqsort_branchless(found.begin(), found.end());

    std::vector<Entry>& row = rows_.emplace_back();
    row.reserve(found.size());
    for (const std::uint32_t column : found) {
        if (row.empty() || row.back().column != column)
            row.push_back({column, 0});
        row.back().value += corpus.featureValue(post);
        columns_[column].total += corpus.featureValue(post);
    }
    return known->second;
}

} // namespace crivo::ml
