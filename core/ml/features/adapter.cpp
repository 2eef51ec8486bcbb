#include "core/ml/features/adapter.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/base/hash.h"

namespace crivo::ml {
namespace {

constexpr Format adapterFormat{"CRVADAPTER", 1};

/// An adapter may come from a stranger, and must not overflow a margin.
bool areBounded(std::span<const float> values) {
    return std::ranges::all_of(values, [](float value) { return std::abs(value) <= 1e6F; });
}

} // namespace

std::string Adapter::serialize() const {
    return Archive::write(adapterFormat, fieldsOf(base, updates, heads));
}

Adapter Adapter::deserialize(std::string_view bytes) {
    Adapter adapter;
    Archive::read(adapterFormat, bytes, fieldsOf(adapter.base, adapter.updates, adapter.heads));
    for (const auto& [layer, projection, down, up] : adapter.updates) {
        for (const Matrix* factor : {&down, &up})
            Archive::require(areBounded(factor->values()) &&
                             std::max(factor->rows(), factor->columns()) <= factor->values().size());
        Archive::require(layer >= 0 && projection >= 0 && down.rows() == up.columns());
    }
    for (const Head& head : adapter.heads)
        Archive::require(head.weights.size() == adapter.heads.front().weights.size() && areBounded(head.weights) &&
                         areBounded({&head.bias, 1}) && head.share >= 0 && head.share <= 1);
    return adapter;
}

std::string adapterId(std::string_view bytes) {
    return fmt::format("{:016x}", stableHash(bytes));
}

std::string adaptedFingerprint(std::string checkpoint, std::span<const std::string> adapterIds, bool classes) {
    for (const std::string& id : adapterIds)
        checkpoint += '+' + id;
    return classes ? checkpoint + "+classes" : checkpoint;
}

} // namespace crivo::ml
