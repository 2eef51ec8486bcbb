// untidy_benchmark [RUNS [FIRST_SEED]]
//
// Measures how often the 95% intervals that Crivo shows hold the truth in untidy campaigns. It fails if one does so in
// less than 93% of the runs, or if an estimate's bias is a quarter of its interval's width or more.

#include <fmt/format.h>

#include "core/workflows/estimates/untidy_campaigns.h"

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a failure may end it
    using namespace crivo::test;
    const QCoreApplication application(argc, argv);
    const UntidyResults results =
        runUntidyCampaigns(argc > 1 ? std::stoi(argv[1]) : 200, argc > 2 ? std::stoul(argv[2]) : 0);
    bool holds = results.certificatesHeld >= 0.93 * results.runs;
    fmt::println("{:<30}{:>6}{:>10}{:>9}{:>8}{:>12}", "figure", "runs", "coverage", "bias", "width", "bias/width");
    for (const auto& [name, sum] : results.figures) {
        fmt::println("{:<30}{:6.0f}{:9.1f}%{:+9.4f}{:8.3f}{:12.2f}", name, sum.shown, 100 * sum.covered / sum.shown,
                     sum.error / sum.shown, sum.width / sum.shown, std::abs(sum.error) / sum.width);
        holds = holds && sum.covered >= 0.93 * sum.shown && std::abs(sum.error) < sum.width / 4;
    }
    fmt::println("{:<30}{:6.0f}{:9.1f}%   with {:.0f}% of the rest labelled", "certificates, over three looks",
                 results.runs, 100 * results.certificatesHeld / results.runs,
                 100 * results.machineLabelled / results.runs);
    fmt::println("{:<30}{:6.0f}{:10}{:+9.4f}", "share of hate in the test file", results.runs, "",
                 results.testFileError / results.runs);
    return holds ? 0 : 1;
}
