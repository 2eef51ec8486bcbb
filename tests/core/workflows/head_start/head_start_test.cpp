#include "core/workflows/head_start/head_start.h"

#include <QTest>

#include "core/llm/chat_server.h"
#include "core/project/cache.h"
#include "core/project/status.h"
#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/agreement/agreement.h"
#include "core/workflows/annotation/queue.h"
#include "core/workflows/export/export.h"
#include "core/workflows/head_start/augmentation_steps.h"
#include "core/workflows/head_start/borrowed.h"
#include "core/workflows/head_start/language_model.h"
#include "core/workflows/head_start/machine_annotator.h"
#include "core/workflows/head_start/training_augmentation.h"
#include "core/workflows/maintenance/erasure.h"
#include "core/workflows/pool/lexicons.h"
#include "core/workflows/schemes/scheme_edits.h"
#include "db/posts.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;
using namespace std::chrono_literals;
using Request = ChatServer::Request;
using Work = LlmJobRequest::Work;

namespace {

const BorrowOptions byClass{.reading = {.columns = {.labels = {{"hate", "", "class"}}}},
                            .map = {{"bad", "yes"}, {"ok", "no"}}};

/// Posts like the toy ones but none of them, with `class` as their label.
QString lenderFile(bool truthful = true) {
    const QByteArrayList rows = ToyPosts{240}.csv().trimmed().split('\n');
    QByteArray csv = "id,text,class\n";
    for (int post = 0; post < 240; ++post)
        csv += rows[post + 1] + " lent," + ((post % 4 == 0) == truthful ? "bad\n" : "ok\n");
    return freshFile("lender.csv", csv);
}

BorrowSummary borrowInto(Project& project, const QString& path = lenderFile(), const BorrowOptions& options = byClass) {
    return borrow(project, leadOf(project), path, options);
}

/// A model that knows the toy posts' telling words, and translates by adding the language's name.
QByteArray toyModel(const Request& request) {
    static const QRegularExpression telling("vermin|filth|plague|parasites");
    static const QRegularExpression language(R"(posts into (\w+))");
    if (const auto match = language.match(request.message(0)); match.hasMatch())
        return ChatServer::says(QJsonObject{{"translation", request.post() + ' ' + match.captured(1)}});
    return ChatServer::says(QJsonObject{{"hate", request.post().contains(telling) ? "yes" : "no"}});
}

llm::ReplyCounts send(Project& project, const ChatServer& server, const LlmJobRequest& request) {
    chooseEndpoint(server.address(), "toy", 30s, 1);
    return runLlmJob(project, leadOf(project), planLlmJob(project, request));
}

std::shared_ptr<const AidEvaluation> trialsOf(Project& project) {
    return ActiveLearningCycle().update(project)->aids.front();
}

ml::Dataset oneTargetPost(const ml::Text& text) {
    return {Kind::Single, 2, {{0, {1}}}, {1}, {{&text}}};
}

QJsonValue report(const QStringList& arguments) {
    const Outcome outcome = runCrivo(arguments + QStringList{"--json"});
    if (outcome.status != 0)
        qFatal("%s", qPrintable(outcome.messages));
    return QJsonDocument::fromJson(outcome.out).object();
}

/// Posts whose labels are noise, and which a model can tell apart only by words that each has to itself. Every
/// augmenter has what it needs.
std::unique_ptr<Project> noiseProject() {
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same posts every time
    QByteArray posts = "id,text\n";
    QByteArray labels;
    for (int post = 0; post < 120; ++post) {
        posts += 'p' + QByteArray::number(post) + ",elves lent";
        for (int letter = 0; letter < 4 * 9; ++letter)
            posts += letter % 9 == 0 ? ' ' : static_cast<char>('a' + random() % 26);
        posts += '\n';
        labels += 'p' + QByteArray::number(post) + (random() % 2 ? ",yes\n" : ",no\n");
    }
    auto project = newProject();
    importCsv(*project, posts);
    importLabels(*project, "ana", labels);
    saveLexicon(*project, leadOf(*project), {"folk", {{"elves", "target"}, {"vermin", "target"}}});
    borrowInto(*project);
    switchAid(*project, leadOf(*project), Aid::Borrowed, false);
    for (const Aid aid : {Aid::Eda, Aid::Adapt})
        switchAid(*project, leadOf(*project), aid, true);
    send(*project, ChatServer(toyModel), {.work = Work::Backtranslate, .language = "Here", .via = "There"});
    return project;
}

} // namespace

class HeadStartTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { forgetEndpoint(); }

    void aBorrowedCorpusStartsTheFilterAndReachesNothingElse() {
        const auto project = toyProject({40});
        const QByteArray posts = exported(*project, "posts");
        const QByteArray gold = exported(*project);
        QCOMPARE(borrowInto(*project).posts, 240);
        QCOMPARE(borrowedCorpora(*project).at(0).origin, "lender.csv");

        const auto snapshot = ActiveLearningCycle().update(*project);
        QCOMPARE(snapshot->models[0].filter->predict("such vermin").choice, Choice{1});
        QVERIFY(!snapshot->models[0].suggests);
        QCOMPARE(status(*project).posts, 40);
        QCOMPARE(status(*project).labelled, 0);
        QCOMPARE(serveBatch(*project, *snapshot, "ana", sampling::Goal::Find, 1000, 1).size(), 40);
        QCOMPARE(exported(*project, "posts"), posts);
        QCOMPARE(exported(*project), gold);

        removeBorrowed(*project, leadOf(*project), "lender");
        QVERIFY(!ActiveLearningCycle().update(*project)->models[0].filter);
    }

    void borrowsConsensusAndLeavesOutTiesAndOwnPosts() {
        const auto project = newProject();
        importCsv(*project, "text\nMy own post\n");
        const BorrowSummary summary = borrowInto(
            *project,
            freshFile("votes.csv",
                      "text,class\nmost,bad\nmost,ok\nmost,bad\ntied,ok\ntied,bad\nmy OWN post,ok\nblank,\n"));
        QCOMPARE(summary.skipped.size(), 3);
        const auto posts = borrowedPosts(*project, "votes");
        QCOMPARE(posts.size(), 1);
        QCOMPARE(posts[0].text, "most");
        QCOMPARE(posts[0].answers, Answers{Choice{1}});
    }

    void borrowsAnotherProjectsGoldAndFollowsTheSchemesEdits() {
        const auto lender = toyProject({40}, 8);
        const auto project = newProject(
            R"({"name": "Other", "dimensions": [{"name": "abuse", "kind": "single", "labels": ["no", "abusive"]}]})");
        VERIFY_HAS(failureOf([&] { borrowInto(*project, lender->path(), {}); }), "match another project");
        QCOMPARE(borrowInto(*project, lender->path(), {.map = {{"hate", "abuse"}, {"yes", "abusive"}}}).posts, 8);

        Scheme draft = project->scheme();
        std::swap(draft.dimensions[0].labels[0], draft.dimensions[0].labels[1]);
        reviseScheme(*project, leadOf(*project), draft);
        QCOMPARE(std::ranges::count(borrowedPosts(*project, "study"), Answers{Choice{0}}, &BorrowedPost::answers), 2);
    }

    void badInputChangesNothing() {
        const auto project = toyProject({40});
        VERIFY_HAS(failureOf([&] { borrowInto(*project, lenderFile(), {.reading = byClass.reading}); }),
                   "which label “bad” stands for");
        VERIFY_HAS(failureOf([&] { borrowInto(*project, lenderFile(), {"", byClass.reading, byClass.map, -1}); }),
                   "weight");
        VERIFY_HAS(failureOf([&] { borrow(*project, enrol(*project, "ana"), lenderFile(), byClass); }), "lead");
        VERIFY_HAS(failureOf([&] { removeBorrowed(*project, leadOf(*project), "lender"); }), "No corpus");
        VERIFY_HAS(failureOf([&] { chooseThesaurus(*project, leadOf(*project), freshPath("absent.txt")); }),
                   "absent.txt");
        QVERIFY(borrowedCorpora(*project).empty());
    }

    void keepsACorpusOnlyWhereItHelpsAndFadesIt() {
        const auto project = toyProject();
        borrowInto(*project);
        borrowInto(*project, lenderFile(false), {"liar", byClass.reading, byClass.map});
        const float atFirst = trialsOf(*project)->entries.at(0).candidate.augmented.at(0).weight;
        importLabels(*project, "ana", ToyPosts().labels(0, 60));

        const auto snapshot = ActiveLearningCycle().update(*project);
        const AidEvaluation& evaluation = *snapshot->aids[0];
        QVERIFY(evaluation.entries.at(0).result.kept);
        QVERIFY(evaluation.entries.at(0).candidate.augmented.at(0).weight < atFirst);
        QCOMPARE(evaluation.entries.at(1).name, "liar");
        QVERIFY(!evaluation.entries.at(1).result.kept);
        const std::vector<TransferScores> across = transferScores(*snapshot->posts, evaluation);
        QVERIFY(*across.at(0).inDomain > 0.9 && *across.at(0).crossDomain > 0.9);
        QVERIFY(*across.at(1).inDomain > 0.9 && *across.at(1).crossDomain < 0.5);
    }

    void anOrdinaryTurnJudgesNothing() {
        const auto project = toyProject({}, 40);
        borrowInto(*project);
        ActiveLearningCycle cycle;
        const auto first = cycle.update(*project)->aids[0];
        importLabels(*project, "ana", ToyPosts().labels(40, 41));
        QCOMPARE(cycle.update(*project)->aids[0], first);
        reweighBorrowed(*project, leadOf(*project), "lender", 2);
        const auto second = cycle.update(*project)->aids[0];
        QCOMPARE(second->entries[0].candidate.augmented[0].weight, 2 * first->entries[0].candidate.augmented[0].weight);
        importLabels(*project, "ana", ToyPosts().labels(41, 60));
        QVERIFY(cycle.update(*project)->aids[0]->dataset.examples.size() > 41);
    }

    void noGeneratedCopyOfAHeldOutPostIsTrainedOn() {
        const auto project = noiseProject();
        const auto snapshot = ActiveLearningCycle().update(*project);
        const PostCorpus& posts = *snapshot->posts;
        const AidEvaluation& evaluation = *snapshot->aids[0];
        QCOMPARE(evaluation.entries.size(), 3);
        for (const AidEvaluation::Entry& entry : evaluation.entries) {
            QVERIFY(entry.result.effect->with < 0.6);
            // The same copies give the labels away once they have lost their origin, so the test can see a leak.
            ml::Dataset leaky = evaluation.dataset;
            leaky.augmented = entry.candidate.augmented;
            for (ml::AugmentedExample& extra : leaky.augmented)
                extra.origin.reset();
            QVERIFY(*ml::heldOutF1(posts.corpus, leaky, leaky.examples.size()) > entry.result.effect->with + 0.15);
        }

        // The deep loop's extras name every post whose own words they have.
        const std::vector<std::string> names{"eda", "adapt", "backtranslate"};
        const std::vector<ml::LabelledText> own = labelledTexts(*project, posts, evaluation.dataset);
        const std::vector<ml::LabelledText> augmented =
            trainingAugmentation(*project, posts, 0, evaluation.dataset, names, 1);
        QVERIFY(augmented.size() > 2 * own.size());
        for (const ml::LabelledText& post : own)
            for (const ml::LabelledText& extra : augmented)
                if (extra.text.contains(post.text.substr(post.text.size() - 8)))
                    QCOMPARE(extra.origin, posts.positionOf(static_cast<PostKey>(*post.origin)));
    }

    void pipelineStepsWriteFromTheTrainingFoldAlone() {
        const auto project = noiseProject();
        const ml::Text trained(db::readPost(project->file(), PostKey{1})->text);
        const std::string heldOut = db::readPost(project->file(), PostKey{2})->text.substr(11, 8);
        for (const ml::PipelineStep& addition : augmentationSteps(*project, 0, {})) {
            const auto variations = addition.write(oneTargetPost(trained), {.labels = 2});
            QVERIFY2(!variations.empty(), addition.name.c_str());
            for (const ml::GeneratedText& variation : variations)
                QVERIFY(variation.source == 0 && !variation.text.contains(heldOut));
        }
        VERIFY_HAS(failureOf([] { augmentationSteps(*toyProject(), 0, {}).back().write({}, {}); }), "Borrow one first");
    }

    void aComparisonBorrowsNoPostThatWasImportedSince() {
        const auto project = toyProject({8});
        borrowInto(*project,
                   freshFile("lender.csv", "text,class\nrats all of them,bad\nvermin again,bad\nnice day,ok\n"));
        importCsv(*project, "id,text\nlate,RATS all of them\n");
        const ml::Text trained("a post");
        const auto lent = augmentationSteps(*project, 0, {}).back().write(oneTargetPost(trained), {.labels = 2});
        QCOMPARE(lent.size(), 1);
        QCOMPARE(lent.front().text, "vermin again");
    }

    void aRunGoesOnPastPostsThatGotNoUsableAnswer() {
        const auto project = toyProject({20});
        const ChatServer server([](const Request& request) {
            return request.number < 5 ? ChatServer::says(QString("I cannot.")) : toyModel(request);
        });
        send(*project, server, {.count = 5});
        QCOMPARE(send(*project, server, {.count = 5}).cached, 0);
        QCOMPARE(machineAnnotators(*project).at(0).posts.size(), 5);
    }

    void copiesGoWhenTheirPostIsLabelledOtherwise() {
        const auto project = toyProject({40});
        recordMachineAnswers(*project, leadOf(*project), "toy", project->scheme(),
                             {{"p0", {Choice{1}}}, {"p1", {Choice{0}}}});
        const auto posts = ActiveLearningCycle().update(*project)->posts;
        HeadStart headStart;
        const auto augmented = [&] {
            std::vector<TrainingData> trainingData = readTrainingData(*project, *posts, {});
            headStart.extend(*project, *posts, trainingData, nullptr, [](auto) { return nullptr; }, unwatched);
            return trainingData[0].dataset.augmented.size();
        };
        QCOMPARE(augmented(), 2);
        importLabels(*project, "ana", "p0,no\n");
        QCOMPARE(augmented(), 1);
    }

    void beforeAnyLabelTheQueueFollowsTheLexicon() {
        const auto project = toyProject({200, 10});
        changeSettings(*project, leadOf(*project), {.auditShare = 0});
        saveLexicon(*project, leadOf(*project), {"slurs", {{"vermin"}, {"filth"}, {"plague"}, {"parasit*"}}});
        const auto found = [&] {
            const auto served =
                serveBatch(*project, *ActiveLearningCycle().update(*project), "ana", sampling::Goal::Find, 8, 1);
            return std::ranges::count_if(served,
                                         [](const ServedPost& one) { return ToyPosts{200, 10}.isTarget(one.post.id); });
        };
        switchAid(*project, leadOf(*project), Aid::ColdStart, false);
        QVERIFY(ActiveLearningCycle().update(*project)->shortlists.empty());
        switchAid(*project, leadOf(*project), Aid::ColdStart, true);
        QCOMPARE(found(), 8);
    }

    void aModelsLabelsStartTheFilterButAreNeitherGoldNorAlpha() {
        const auto project = toyProject({60});
        const QByteArray gold = exported(*project);
        const ChatServer server(toyModel);
        QCOMPARE(send(*project, server, {.count = 40})[llm::Outcome::Answered], 40);
        QCOMPARE(ActiveLearningCycle().update(*project)->models[0].filter->predict("vermin filth plague").choice,
                 Choice{1});
        QCOMPARE(exported(*project), gold);
        QCOMPARE(status(*project).labelled, 0);

        importLabels(*project, "ana", ToyPosts().labels(0, 60));
        QCOMPARE(send(*project, server, {.posts = LlmJobRequest::Posts::Labelled})[llm::Outcome::Answered], 20);
        QCOMPARE(machineAnnotators(*project).at(0).posts.size(), 60);
        QCOMPARE(agreement(*project).front().alpha.units, 0);
        VERIFY_HAS(failureOf([&] { planLlmJob(*project, {}); }), "nothing to send");

        forgetMachineAnswers(*project, leadOf(*project), "toy");
        QVERIFY(machineAnnotators(*project).empty());
    }

    void aStoppedRunChangesNothingAndResumes() {
        const auto project = toyProject({20});
        const ChatServer server(
            [](const Request& request) { return request.number == 7 ? ChatServer::http(401) : toyModel(request); });
        VERIFY_HAS(failureOf([&] { send(*project, server, {.count = 10}); }), "key");
        QVERIFY(machineAnnotators(*project).empty());
        QCOMPARE(send(*project, server, {.count = 10}).cached, 7);
        QCOMPARE(server.requests().size(), 11);
    }

    void aTranslatedCorpusKeepsItsLabelsAndSaysWhereItIsFrom() {
        const auto project = toyProject({20});
        borrowInto(*project);
        send(*project, ChatServer(toyModel),
             {.work = Work::Translate, .count = 5, .corpus = "lender", .language = "Here"});
        QCOMPARE(requireBorrowed(*project, "lender (Here)").origin, "lender.csv, translated by toy");
        const auto originals = borrowedPosts(*project, "lender");
        const auto translations = borrowedPosts(*project, "lender (Here)");
        QCOMPARE(translations.size(), 5);
        for (std::size_t i = 0; i < 5; ++i)
            QVERIFY(translations[i].text == originals[i].text + " Here" &&
                    translations[i].answers == originals[i].answers);
    }

    void anErasureReachesAllThatWasMadeFromAPost() {
        const auto project = toyProject({8}, 8);
        const ChatServer server(toyModel);
        send(*project, server, {.posts = LlmJobRequest::Posts::Labelled});
        const LlmJob planned = planLlmJob(*project, {.work = Work::Backtranslate, .language = "Here", .via = "There"});
        runLlmJob(*project, leadOf(*project), planned);
        const QByteArray text = QByteArray::fromStdString(db::readPost(project->file(), PostKey{1})->text);

        erase(*project, leadOf(*project), {{"p0"}});
        QVERIFY(!(contentsOf(project->path()) + contentsOf(project->path() + "-wal")).contains(text));
        QVERIFY(!QFileInfo::exists(backtranslationFile(*project)) &&
                !QFileInfo::exists(cacheFolder(*project) + "/replies"));
        QCOMPARE(machineAnnotators(*project).at(0).posts.size(), 7);
        VERIFY_HAS(failureOf([&] { runLlmJob(*project, leadOf(*project), planned); }), "removed");
    }

    void nothingIsSentUnaskedAndNoProjectKnowsTheAddress() {
        const auto project = toyProject({40}, 30);
        const QString path = project->path();
        const ChatServer server(toyModel);
        VERIFY_HAS(runCrivo({"ask", path, "label", "--send"}).messages, "No language model is set up");

        report({"language-model", "--address", server.address(), "--model", "toy"});
        report({"head-start", path, "--on", "machine,backtranslate"});
        const Outcome preview = runCrivo({"ask", path, "label"});
        VERIFY_HAS(preview.messages, "10 of this project's unlabelled posts");
        VERIFY_HAS(preview.messages, server.address().toUtf8());
        QVERIFY(server.requests().empty());

        qputenv(llm::keyVariable, "sesame");
        QCOMPARE(report({"ask", path, "label", "--send"})["answered"], 10);
        qunsetenv(llm::keyVariable);
        QCOMPARE(report({"ask", path})["models"][0]["posts"], 10);
        const QByteArray bytes = contentsOf(path) + contentsOf(path + "-wal");
        QVERIFY(!bytes.contains("127.0.0.1") && !bytes.contains("sesame"));

        QVERIFY(report({"language-model", "--off"})["address"].isNull());
        QVERIFY(runCrivo({"ask", path, "label", "--labelled", "--send"}).status != 0);
        QCOMPARE(server.requests().size(), 10);
    }

    void theCommandsBorrowSwitchAndReport() {
        const QString path = toyProject({}, 40)->path();
        report({"borrow", path, lenderFile(), "--label", "hate=class", "--map", "bad=yes", "--map", "ok=no"});
        QCOMPARE(report({"borrow", path, "--name", "lender", "--weight", "0.5"})["corpora"][0]["weight"], 0.5);
        const QJsonValue evaluation = report({"head-start", path, "--off", "adapt", "--on", "eda", "--thesaurus",
                                              freshFile("words.txt", "vermin,rats")});
        QCOMPARE(evaluation["aids"][0]["source"], "lender");
        QCOMPARE(evaluation["aids"][1]["aid"], "eda");
        QVERIFY(evaluation["corpora"][0]["cross_domain"].toDouble() > 0.9);

        VERIFY_HAS(runCrivo({"head-start", path, "--off", "eda", "--on", "magic"}).messages, "cold-start");
        QVERIFY(aidsOn(Project(path)).contains(Aid::Eda));
        QVERIFY(report({"borrow", path, "--name", "lender", "--remove"})["corpora"].toArray().isEmpty());
    }
};

QTEST_GUILESS_MAIN(HeadStartTest)
#include "head_start_test.moc"
