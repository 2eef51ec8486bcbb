// quick_turns_benchmark LABELLED.csv [LABELS [SEEDS]]
//
// What quick turns cost in quality. It replays a campaign in which the labels never pause, and the same campaign with a
// full fit after every label. The file has the columns `text` and `label`, which is `no` or `yes`. Every fifth post is
// held out to test on.

#include <fmt/format.h>

#include "core/ml/evaluation/metrics.h"
#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/annotation/controller.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

namespace {

struct Split {
    QByteArray pool = "id,text\n";
    std::vector<int> answers; ///< By the number that is a post's id.
    ml::Corpus test;
    std::vector<Choice> truth;

    explicit Split(const QString& path) {
        formats::readRecords(path, {.columns = {.labels = {{"hate", "", "label"}}}}, [&](const formats::Record& post) {
            const int answer = post.answers.at(0).labels == "yes" ? 1 : 0;
            if ((answers.size() + truth.size()) % 5 == 0) {
                test.add(post.text);
                truth.push_back({answer});
            } else {
                pool +=
                    QByteArray::number(answers.size()) + ",\"" + QByteArray(post.text).replace('"', "\"\"") + "\"\n";
                answers.push_back(answer);
            }
        });
    }
};

struct Campaign {
    double found = 0;
    double macroF1 = 0; ///< Of the models that made the suggestions, over the second half of the campaign.
};

Campaign replay(const Split& split, sampling::Goal goal, int labels, int seed, bool quick) {
    constexpr int testedEvery = 13;
    const auto project = newProject();
    importCsv(*project, split.pool);
    ActiveLearningCycle cycle;
    AnnotationController controller(*project, leadOf(*project), seed);
    controller.setGoal(goal);
    controller.resume();
    Campaign campaign;
    int tests = 0;
    for (int given = 1; given <= labels; ++given) {
        const int answer = split.answers.at(std::stoul(controller.item().value().post.id));
        controller.choose(0, answer);
        campaign.found += answer;
        const auto snapshot = quick ? cycle.advance(*project) : cycle.update(*project);
        controller.setSnapshot(snapshot);
        if (const auto& filter = snapshot->models[0].filter; filter && 2 * given > labels && given % testedEvery == 0) {
            campaign.macroF1 += ml::measure(2, split.truth, filter->predict(split.test).choices).macroF1;
            ++tests;
        }
    }
    campaign.macroF1 /= tests;
    return campaign;
}

void report(std::string_view what, std::span<const Campaign> campaigns, double Campaign::* figure) {
    const auto count = static_cast<double>(campaigns.size());
    double sum = 0;
    double squares = 0;
    for (const Campaign& campaign : campaigns) {
        sum += campaign.*figure;
        squares += campaign.*figure * campaign.*figure;
    }
    fmt::println("{}: {:.4g}, standard error {:.2g}", what, sum / count,
                 std::sqrt((squares - sum * sum / count) / (count - 1) / count));
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (argc < 2)
        throw std::invalid_argument("Usage: quick_turns_benchmark LABELLED.csv [LABELS [SEEDS]]");
    const Split split(argv[1]);
    const int labels = argc > 2 ? std::stoi(argv[2]) : 500;
    const int seeds = argc > 3 ? std::stoi(argv[3]) : 10;
    for (const sampling::Goal goal : {sampling::Goal::Learn, sampling::Goal::Find}) {
        for (const bool quick : {false, true}) {
            std::vector<Campaign> campaigns(seeds);
            for (int seed = 0; seed < seeds; ++seed)
                campaigns[seed] = replay(split, goal, labels, seed + 1, quick);
            const auto name = fmt::format("{}, {}", sampling::strategy(goal).name, quick ? "quick turns" : "full fits");
            report(name + ", posts found", campaigns, &Campaign::found);
            report(name + ", macro-F1", campaigns, &Campaign::macroF1);
        }
    }
} catch (const std::exception& failure) {
    qCritical("%s", failure.what());
    return 1;
}
