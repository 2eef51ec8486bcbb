#include "core/ml/evaluation/output_coding.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace crivo::ml {

OutputCoding::OutputCoding(Kind kind, std::vector<int> support) : kind_(kind), support_(std::move(support)) {
    for (std::size_t label = 0; label < support_.size(); ++label)
        if (support_[label] > 0)
            seen_.push_back(static_cast<int>(label));
    cumulative_ = isScale(kind) ? !seen_.empty() : kind == Kind::Single && seen_.size() == 2;
}

int OutputCoding::rarest() const {
    return std::ranges::min(seen_, {}, [&](int label) { return std::pair(support_[label], -label); });
}

bool OutputCoding::isPositive(std::size_t output, const Choice& choice) const {
    return cumulative_ ? choice.front() > seen_[output] : std::ranges::binary_search(choice, seen_[output]);
}

int OutputCoding::direction(std::size_t output, const Choice& choice) const {
    const auto has = [&](int label) { return std::ranges::binary_search(choice, label) ? 1 : 0; };
    if (cumulative_)
        return has(seen_[output + 1]) - has(seen_[output]);
    return choice.empty() ? -1 : has(seen_[output]);
}

float OutputCoding::encode(std::size_t output, std::span<const float> ofLabels) const {
    return cumulative_ ? std::accumulate(ofLabels.begin() + seen_[output] + 1, ofLabels.end(), 0.0F)
                       : ofLabels[seen_[output]];
}

void OutputCoding::decode(std::span<float> ofOutputs, std::span<float> ofLabels) const {
    std::ranges::fill(ofLabels, 0.0F);
    if (cumulative_) {
        // The outputs are trained apart and can cross. Sorted, they leave no label a negative share.
        std::ranges::sort(ofOutputs, std::greater());
        float atLeast = 1;
        for (std::size_t i = 0; i < ofOutputs.size(); ++i) {
            ofLabels[seen_[i]] = atLeast - ofOutputs[i];
            atLeast = ofOutputs[i];
        }
        ofLabels[seen_.back()] = atLeast;
        return;
    }
    constexpr float least = 1e-12F; // So that the total is never zero.
    for (float& probability : ofOutputs)
        probability = std::max(probability, least);
    const float total = kind_ == Kind::Multi ? 1 : std::accumulate(ofOutputs.begin(), ofOutputs.end(), 0.0F);
    for (std::size_t i = 0; i < ofOutputs.size(); ++i)
        ofLabels[seen_[i]] = ofOutputs[i] / total;
}

} // namespace crivo::ml
