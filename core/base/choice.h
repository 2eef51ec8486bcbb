#pragma once

#include <vector>

namespace crivo {

/// The form of the question that a dimension asks.
enum class Kind { Single, Multi, Ordinal, Interval };

constexpr bool isScale(Kind kind) {
    return kind == Kind::Ordinal || kind == Kind::Interval;
}

/// An answer, as ascending positions among a dimension's labels. It has exactly one, except under Kind::Multi, where
/// the empty choice is the answer "none of these".
using Choice = std::vector<int>;

} // namespace crivo
