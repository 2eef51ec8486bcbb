#include "core/sampling/goals.h"

#include <array>

#include "core/base/error.h"

namespace crivo::sampling {

std::span<const Strategy> strategies() {
    static constexpr std::array table{
        Strategy{Goal::Learn, "learn", [] { return Message::tr("Learn fastest"); },
                 [] { return Message::tr("Varied posts that the model is least sure of."); },
                 &ml::PoolScores::uncertainty, 0.3F},
        Strategy{Goal::Find, "find", [] { return Message::tr("Find the sought class"); },
                 [] { return Message::tr("The posts most likely to have a sought label."); }, &ml::PoolScores::target,
                 0},
        Strategy{
            Goal::Audit, "audit", [] { return Message::tr("Audit at random"); },
            [] { return Message::tr("A uniform draw, labelled blind, for numbers that hold for the whole corpus."); },
            nullptr, 0},
    };
    return table;
}

const Strategy& strategy(Goal goal) {
    return strategies()[static_cast<std::size_t>(goal)];
}

} // namespace crivo::sampling
