#include "core/workflows/pool/training_sets.h"

#include <QTest>

#include "core/ml/data/folds.h"
#include "core/ml/filter/learning_curve.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

namespace {

enum class Relation { None, Thread, Reply, NearDuplicate };

/// Pairs of related posts that share a random label and some random words, so only a leak can predict the label.
std::unique_ptr<Project> pairedProject(Relation relation) {
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same posts every time
    const auto words = [&](int count) {
        std::string text;
        for (int letter = 0; letter < 6 * count; ++letter)
            text += letter % 6 == 5 ? ' ' : char('a' + random() % 26);
        return text;
    };
    std::string table = "id,text,thread,parent,hate\n";
    for (int pair = 0; pair < 150; ++pair) {
        const std::string shared = words(relation == Relation::NearDuplicate ? 30 : 4);
        const int own = relation == Relation::NearDuplicate ? 1 : 4;
        const std::string thread = relation == Relation::Thread ? std::to_string(pair) : "";
        const std::string parent = relation == Relation::Reply ? fmt::format("a{}", pair) : "";
        const char* label = random() % 2 == 0 ? "yes" : "no";
        table += fmt::format("a{},{},{},,{}\n", pair, shared + words(own), thread, label);
        table += fmt::format("b{},{},{},{},{}\n", pair, shared + words(own), thread, parent, label);
    }
    auto project = newProject();
    importCsv(*project, table.c_str(), {.reading = {.columns = {.labels = {{"hate", "ana", "hate"}}}}});
    return project;
}

double heldOutF1(Relation relation) {
    const auto project = pairedProject(relation);
    const auto posts = readCorpus(*project);
    const ml::Dataset dataset = readTrainingData(*project, *posts, {}).front().dataset;
    return ml::learningCurve(posts->corpus, dataset).points.back().metrics.macroF1;
}

} // namespace

class TrainingSetsTest : public QObject {
    Q_OBJECT

private slots:
    void theFilterIsNotTestedOnRelativesOfItsTrainingPosts() {
        QCOMPARE_GT(heldOutF1(Relation::None), 0.85);
        for (const Relation relation : {Relation::Thread, Relation::Reply, Relation::NearDuplicate})
            QCOMPARE_LT(heldOutF1(relation), 0.62);
    }

    void aProjectOfOneThreadStillHasFolds() {
        const auto project = newProject();
        importCsv(*project, ToyPosts{.count = 30}.csv().replace('\n', ",t\n").replace("text,t", "text,thread"));
        importLabels(*project, "ana", ToyPosts().labels(0, 30));
        const ml::Dataset dataset = readTrainingData(*project, *readCorpus(*project), {}).front().dataset;
        QCOMPARE(std::ranges::count(ml::assignFolds(dataset, 3, 0), 2), 10);
    }
};

QTEST_GUILESS_MAIN(TrainingSetsTest)
#include "training_sets_test.moc"
