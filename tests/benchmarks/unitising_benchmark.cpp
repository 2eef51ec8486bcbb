// How often the interval of unitising alpha holds the true value.

#include <fmt/format.h>

#include "core/stats/simulated_spans.h"

using crivo::test::SpanSimulation;

int main() {
    const std::vector<SpanSimulation> kinds{
        {}, {.marked = 0.2}, {.longSpans = 0.1}, {.longSpans = 0.1, .labels = 3, .mostPeople = 5}};
    for (const int count : {10, 30, 100, 300}) {
        std::vector<double> shares;
        fmt::print("{} posts (true alpha: coverage, mean width)", count);
        for (SpanSimulation simulation : kinds) {
            for (const double slips : {0.05, 0.15, 0.35}) {
                simulation.slips = slips;
                const auto [truth, share, width] = simulation.coverage(count, 200, 100'000);
                fmt::print("  {:.2f}: {:.3f} {:.2f}", truth, share, width);
                shares.push_back(share);
            }
        }
        fmt::print("\n  mean {:.3f}, worst {:.3f}\n",
                   std::ranges::fold_left(shares, 0.0, std::plus()) / static_cast<double>(shares.size()),
                   std::ranges::min(shares));
    }
}
