// regression_coverage_benchmark [RUNS]: how often the intervals of a regression cover, in invented campaigns.

#include <fmt/format.h>

#include "core/stats/regression/invented_campaigns.h"

using namespace crivo::test;

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a failure may end it
    const int runs = argc > 1 ? std::stoi(argv[1]) : 1000;
    fmt::println("| setting | runs with an estimate | lowest coverage | largest bias, in widths | width |");
    for (const Setting& setting : inventedSettings) {
        const Coverage found = coverageOf(setting, runs);
        fmt::println("| {} | {} | {:.1f}% | {:.2f} | {:.2f} |", setting.name, found.runs, 100 * found.covered,
                     found.bias, found.width);
    }
    for (const Setting& setting : std::span(inventedSettings).first(3))
        fmt::println("{}: {:.0f}% of the forecasts came true", setting.name, 100 * forecastsComeTrue(setting, runs));
}
