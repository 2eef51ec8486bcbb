#include "core/ml/models/registry.h"

#include <QTest>

#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/active_learning/filter_method.h"
#include "core/workflows/comparison/comparison.h"
#include "core/workflows/comparison/simulation.h"
#include "core/workflows/export/predict.h"
#include "core/workflows/training/deep_run.h"
#include "db/posts.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

namespace {

/// A model that the program does not have. It calls a post hateful if it has an even number of letters, which no model
/// of words can learn.
class Parity final : public ml::Classifier {
public:
    using Classifier::Classifier;

    void fit(const ml::Dataset& /*dataset*/, const ml::Hyperparameters& /*parameters*/) override {}

    ml::Predictions predict(const ml::Posts& posts) const override {
        ml::Matrix scores(posts.texts.size(), 2);
        for (std::size_t post = 0; post < scores.rows(); ++post)
            scores[post][1] = posts.texts[post]->raw.size() % 2 == 0 ? 4 : -4;
        return ml::fromScores(std::move(scores));
    }

    void transfer(ml::Archive& /*archive*/) override {}
};

const bool registered = ml::registerModel(
    [] { return ml::ModelType{.name = "parity", .make = ml::make<Parity>, .input = ml::ModelType::Input::Texts}; });

/// Posts of random words, of which the first few are labelled as Parity would.
QByteArray parityTable(int posts, int labelled) {
    std::mt19937 random(posts);
    QByteArray table = "id,text,hate\n";
    for (int post = 0; post < posts; ++post) {
        QByteArray text(30 + qsizetype(random() % 20), ' ');
        for (qsizetype i = 0; i < text.size(); ++i)
            text[i] = i % 6 == 5 && i + 1 < text.size() ? ' ' : char('a' + random() % 26);
        const char* label = text.size() % 2 == 0 ? "yes" : "no";
        table += 'p' + QByteArray::number(post) + ',' + text + ',' + (post < labelled ? label : "") + '\n';
    }
    return table;
}

ImportOptions labelColumn() {
    return {.reading = {.columns = {.labels = {{"hate", "ana", "hate"}}}}};
}

std::unique_ptr<Project> parityProject() {
    auto project = newProject();
    importCsv(*project, parityTable(300, 100), labelColumn());
    return project;
}

/// The share of the unlabelled posts that get the right suggestion.
double accuracyOfSuggestions(Project& project, ActiveLearningCycle& cycle) {
    const auto snapshot = cycle.update(project);
    double right = 0;
    for (const PostKey key : std::span(snapshot->posts->keys).subspan(100)) {
        const Post post = db::readPost(project.file(), key).value();
        right += snapshot->suggest(post).value().front().value().choice == Choice{post.text.size() % 2 == 0};
    }
    return right / 200;
}

} // namespace

class RegistryTest : public QObject {
    Q_OBJECT

private slots:
    void aNewModelCanBeCompared() {
        const ml::ComparisonReport report = Comparison(*parityProject(), {{"filter", "parity"}}).run();
        QCOMPARE(report.results[0].name, "parity");
        QCOMPARE(report.results[0].macroF1(), 1);
        QCOMPARE_LT(report.results[1].macroF1(), 0.7);
    }

    void aNewModelCanJoinTheEnsemble() {
        const auto project = parityProject();
        QVERIFY(adoptResult(*project, leadOf(*project), "parity", MethodRole::Member).needsTraining);
        const DeepModel model = runEnsemble(*project, {.deep = deepSettings(*project)}, unwatched).model;
        QCOMPARE(model.members.back(), "parity");
        QCOMPARE_GT(model.parts[0].rounds[0].combined.macroF1, 0.95);
        QVERIFY(model.tookOver);
    }

    void aNewModelCanBeSimulated() {
        const QString file = freshFile("parity.csv", parityTable(300, 300));
        const auto score = [&](const char* model) {
            const SimulationOptions options{
                .import = labelColumn(), .scheme = loadScheme("binary"), .model = model, .budget = 60};
            return simulate(file, options).steps.back().macroF1.value();
        };
        QCOMPARE_GT(score("parity"), 0.95);
        QCOMPARE_LT(score("filter"), 0.7);
    }

    void aNewModelCanBeTheFilterUntilTheLeadGoesBack() {
        const auto project = parityProject();
        ActiveLearningCycle cycle;
        QCOMPARE_LT(accuracyOfSuggestions(*project, cycle), 0.7);

        QVERIFY(!adoptResult(*project, leadOf(*project), "parity", MethodRole::Filter).needsTraining);
        QCOMPARE(accuracyOfSuggestions(*project, cycle), 1);
        const QString answers = freshPath("answers.csv");
        predictFile(*project, freshFile("new.csv", "id,text\na,even\nb,odd\n"), answers);
        VERIFY_HAS(contentsOf(answers), "a,yes");
        VERIFY_HAS(contentsOf(answers), "b,no");

        adoptResult(*project, leadOf(*project), "filter", MethodRole::Filter);
        QCOMPARE_LT(accuracyOfSuggestions(*project, cycle), 0.7);
    }

    void aProgramWithoutTheModelKeepsToItsOwnFilter() {
        const auto project = parityProject();
        adoptResult(*project, leadOf(*project), "parity", MethodRole::Filter);
        QCOMPARE(runCrivo({"next", project->path(), "--annotator", "bo"}).status, 0);
    }

    void theCommandMakesTheBestMethodTheFilter() {
        const auto project = toyProject({}, 100);
        QCOMPARE(runCrivo({"compare", project->path(), "--methods", "majority,nb", "--adopt", "filter"}).status, 0);
        project->refresh();
        QCOMPARE(ActiveLearningCycle().update(*project)->models[0].replacement->name(), "nb");
    }
};

QTEST_GUILESS_MAIN(RegistryTest)
#include "registry_test.moc"
