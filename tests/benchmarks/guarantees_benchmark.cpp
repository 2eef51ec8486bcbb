// guarantees_benchmark [RUNS [PREVALENCE]]: whether the intervals and certificates of invented campaigns hold.

#include <fmt/format.h>

#include "core/sampling/invented_campaigns.h"

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a failure may end it
    using namespace crivo::test;
    const int runs = argc > 1 ? std::stoi(argv[1]) : 500;
    fmt::println("prevalence,model,skipping,strategy,covered,group_covered,bias,width,plain_width,broken,certified");
    bool holds = true;
    for (const double prevalence : argc > 2 ? std::vector{std::stod(argv[2])} : std::vector{0.01, 0.1, 0.3}) {
        auto seed = static_cast<std::uint64_t>(1e9 * prevalence);
        for (const int variant : {0, 1, 2, 3}) {
            for (const std::string_view strategy : everyStrategy()) {
                const Setting setting{prevalence, variant < 2, variant % 2 == 1, strategy};
                const Record sum = runCampaigns(setting, runs, seed += runs);
                fmt::println("{},{},{},{},{:.3f},{:.3f},{:+.5f},{:.4f},{:.4f},{:.3f},{:.3f}", prevalence,
                             setting.goodModel ? "good" : "useless", setting.skipping, strategy, sum.covered / runs,
                             sum.groupCovered / runs, sum.error / runs, sum.width / runs, sum.plainWidth / runs,
                             sum.broken / runs, sum.certified / runs);
                std::fflush(stdout);
                holds = holds && sum.covered >= 0.93 * runs && sum.broken <= 0.05 * runs;
            }
        }
    }
    return holds ? 0 : 1;
}
