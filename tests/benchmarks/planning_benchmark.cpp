// planning_benchmark [POSTS]: how long planning a phase takes once the posts are read, as they are in an open window.

#include <ctime>

#include <fmt/format.h>

#include "core/sampling/phase_strategies.h"
#include "core/workflows/estimates/autolabel.h"
#include "core/workflows/estimates/prevalence.h"
#include "core/workflows/phases/topical_posts.h"
#include "core/workflows/pool/duplicates.h"
#include "core/workflows/pool/lexicons.h"

using namespace crivo;

namespace {

std::string wordOf(std::uint64_t number) {
    std::string word;
    for (++number; number > 0; number /= 20)
        word += {static_cast<char>('b' + number % 20), "aeiou"[number % 5]};
    return word;
}

/// Posts of 20 words from a vocabulary of 100,000, whose frequencies follow Zipf's law.
void importInvented(test::Study& study, int count) {
    const RecordSource source = [&](const auto& consume) {
        std::uniform_real_distribution<> rank(0, std::log(100'000));
        for (int post = study.posts.count; post < count; ++post) {
            std::string text = study.posts.isTarget(post) ? "vermin" : "";
            for (int word = 0; word < 20; ++word)
                text += ' ' + wordOf(static_cast<std::uint64_t>(std::exp(rank(study.random))));
            consume({.id = fmt::format("p{}", post),
                     .text = text,
                     .author = fmt::format("u{}", post % 50'000),
                     .date = "2026-01-15",
                     .extra = fmt::format(R"({{"topic":"t{}","lang":"{}"}})", post % 7, post % 3 == 0 ? "en" : "pt")});
        }
        return formats::ReadSummary{{"topic", "lang"}};
    };
    importRecords(*study.project, study.lead, "invented", source, {});
}

void measure(std::string_view what, const std::function<void()>& work) {
    const std::clock_t cpu = std::clock();
    QElapsedTimer wall;
    wall.start();
    work();
    fmt::println("{:<44} {:5.2f} s CPU {:5.2f} s wall", what, static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC,
                 static_cast<double>(wall.elapsed()) / 1000);
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a failure may end it
    const QCoreApplication application(argc, argv);
    test::Study study({2000, 20}, 2000);
    importInvented(study, argc > 1 ? std::stoi(argv[1]) : 1'000'000);
    Project& project = *study.project;
    Lexicon lexicon{"words"};
    for (int term = 0; term < 1000; ++term)
        lexicon.terms.push_back({wordOf(100 + 3 * term)});
    saveLexicon(project, study.lead, lexicon);

    ModelSnapshot snapshot;
    measure("reading the posts and training the filter", [&] { snapshot = *study.snapshot(); });
    snapshot.scores.disagreement = snapshot.scores.uncertainty; // Ranking by it costs the same.
    const PhasePlan usual{
        .size = 1000, .annotators = {study.lead, study.person("ana"), study.person("ben")}, .overlap = 0.1};
    const auto start = [&](
                           std::string_view what, std::string_view strategy,
                           const std::function<void(PhasePlan&)>& edit = [](auto&) {}) {
        PhasePlan plan = usual;
        plan.strategy = strategy;
        edit(plan);
        measure(what, [&] { startPhase(project, snapshot, study.lead, plan, 1); });
    };
    start("proportional, grouping the copies first", "proportional");
    for (const sampling::PhaseStrategy& strategy : sampling::phaseStrategies())
        start(strategy.name, strategy.name);
    start("split, with strata", "split", [](PhasePlan& plan) { plan.strata = "topic"; });
    start("split, with a lexicon of 1,000 terms", "split", [](PhasePlan& plan) { plan.pool.words = {{"words"}}; });
    start("split, with both, a column and partitions", "split", [](PhasePlan& plan) {
        plan.strata = "topic";
        plan.pool = {.words = {{"words"}}, .columns = {{"lang", {"pt"}}}};
        plan.partitions = 4;
    });

    closePhase(project, study.lead);
    study.answer(study.lead, serve(project, &snapshot, {study.lead, sampling::Goal::Audit, 5000}, study.random));
    measure("prevalence", [&] { prevalence(project, *snapshot.posts); });
    measure("autolabel", [&] { autolabel(project, *snapshot.posts, study.lead, {}); });
}
