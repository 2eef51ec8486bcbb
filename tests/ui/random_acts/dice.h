#pragma once

#include <QRandomGenerator>
#include <functional>
#include <vector>

namespace crivo::test {

/// Random choices that follow from a seed.
class Dice {
public:
    explicit Dice(quint32 seed) : random_(seed) {}

    int below(qsizetype limit) { return static_cast<int>(random_.bounded(limit)); }
    bool oneIn(int count) { return below(count) == 0; }

    template <class List>
    auto pick(const List& list) {
        return list[below(std::ssize(list))];
    }

    /// Calls one of the functions, with a chance that is in proportion to its weight.
    void callOne(const std::vector<std::pair<int, std::function<void()>>>& choices) {
        int total = 0;
        for (const auto& [weight, call] : choices)
            total += weight;
        int left = below(total);
        std::ranges::find_if(choices, [&](const auto& choice) { return (left -= choice.first) < 0; })->second();
    }

private:
    QRandomGenerator random_;
};

} // namespace crivo::test
