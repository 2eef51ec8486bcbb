// The processor time of the fast loop's turns on 100,000 posts, without aids and with a borrowed corpus.
//
//     aided_turn_benchmark OWN.csv BORROWED.csv
//
// Both have the columns `text` and `label`, which is `no` or `yes`. The first is repeated to size, with a word added.

#include <ctime>

#include <fmt/format.h>

#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/head_start/borrowed.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

namespace {

const formats::ReadOptions labelled{.columns = {.labels = {{"hate", "", "label"}}}};

/// Adds the posts, and returns a row of `id,label` for each.
QByteArrayList addPosts(Project& project, const QString& path) {
    std::vector<std::pair<QByteArray, QByteArray>> rows;
    formats::readRecords(path, labelled, [&](const formats::Record& record) {
        rows.emplace_back(QByteArray(record.text).replace('"', "\"\""), QByteArray(record.answers.at(0).labels));
    });
    QByteArray posts = "id,text\n";
    QByteArrayList labels;
    for (std::size_t post = 0; post < 100'000; ++post) {
        const auto& [text, label] = rows[post * 7919 % rows.size()];
        const QByteArray id = 'p' + QByteArray::number(post);
        posts += id + ",\"" + text + " r" + QByteArray::number(post / rows.size()) + "\"\n";
        labels << id + ',' + label + '\n';
    }
    importCsv(project, posts);
    return labels;
}

double millisecondsOf(ActiveLearningCycle& cycle, Project& project) {
    const std::clock_t start = std::clock();
    cycle.update(project);
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (argc != 3)
        throw std::invalid_argument("Give OWN.csv and BORROWED.csv.");
    for (const bool aided : {false, true}) {
        const auto project = newProject();
        const QByteArrayList labels = addPosts(*project, argv[1]);
        if (aided)
            borrow(*project, leadOf(*project), argv[2], {.reading = labelled});
        ActiveLearningCycle cycle;
        cycle.update(*project);
        for (int given = 0; const int size : {115, 1040, 5000}) {
            importLabels(*project, "ana", labels.sliced(given, size - given).join());
            const double jump = millisecondsOf(cycle, *project);
            std::vector<double> turns;
            for (given = size; turns.size() < 15; ++given) {
                importLabels(*project, "ana", labels[given]);
                turns.push_back(millisecondsOf(cycle, *project));
            }
            std::ranges::sort(turns);
            fmt::println("{}, {} labels: the turn that gets there {:.0f} ms, the median turn {:.0f} ms",
                         aided ? "aided" : "plain", size, jump, turns[turns.size() / 2]);
        }
    }
} catch (const std::exception& failure) {
    qCritical("%s", failure.what());
    return 1;
}
