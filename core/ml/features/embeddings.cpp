#include "core/ml/features/embeddings.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/ml/features/heads.h"

namespace crivo::ml {
namespace {

float dot(const std::int8_t* a, const std::int8_t* b, std::size_t width) {
    return static_cast<float>(std::inner_product(a, a + width, b, 0));
}

} // namespace

Embeddings::Embeddings(std::size_t width, std::vector<Row> rows, std::shared_ptr<const void> storage, SharedHeads heads)
    : width_(width),
      rows_(std::move(rows)),
      count_(rows_.size() - std::ranges::count(rows_, nullptr, &Row::numbers)),
      storage_(std::move(storage)),
      heads_(heads && !heads->empty() ? std::move(heads) : nullptr) {}

Embeddings::Row Embeddings::rowOf(std::span<const std::int8_t> numbers) {
    return {numbers.data(), 1 / std::sqrt(std::max(dot(numbers.data(), numbers.data(), numbers.size()), 1.0F))};
}

float Embeddings::similarity(std::size_t a, std::size_t b) const {
    return has(a) && has(b) ? dot(rows_[a].numbers, rows_[b].numbers, width_) * rows_[a].scale * rows_[b].scale : 0;
}

} // namespace crivo::ml
