#include "core/workflows/comparison/comparison.h"

#include <QTest>

#include "core/ml/torch/tagger.h"
#include "core/ml/torch/tiny_checkpoint.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

namespace {

std::map<std::string, ml::ComparedPost> postsOf(const Project& project, const ComparisonOptions& options = {}) {
    std::map<std::string, ml::ComparedPost> byId;
    for (const ml::ComparedPost& sample : prepareComparison(project, options).data.posts)
        byId.emplace(sample.id, sample);
    return byId;
}

/// Posts in the words that toy::Checkpoint knows, all labelled.
std::unique_ptr<Project> topicProject() {
    const toy::Posts posts(120, Kind::Single, 1);
    QByteArray table = "id,text\n";
    QByteArray labels;
    for (std::size_t post = 0; post < posts.texts.size(); ++post) {
        table += fmt::format("p{},{}\n", post, posts.texts[post]).c_str();
        labels += fmt::format("p{},{}\n", post, posts.truth[post].front() == 0 ? "no" : "yes").c_str();
    }
    auto project = newProject();
    importCsv(*project, table);
    importLabels(*project, "ana", labels);
    return project;
}

/// Gives a checkpoint a head of two tags, from the first bytes of its weights.
void addTaggingHead(const toy::Checkpoint& checkpoint) {
    const QDir folder(checkpoint.path());
    QJsonObject config = QJsonDocument::fromJson(contentsOf(folder.filePath("config.json"))).object();
    config["architectures"] = QJsonArray{"BertForTokenClassification"};
    config["id2label"] = QJsonObject{{"0", "NOUN"}, {"1", "VERB"}};
    checkpoint.write("config.json", QJsonDocument(config).toJson());

    const QByteArray file = contentsOf(folder.filePath("model.safetensors"));
    const auto length = qFromLittleEndian<qint64>(file.data());
    QJsonObject header = QJsonDocument::fromJson(file.mid(8, length)).object();
    header["classifier.weight"] =
        QJsonObject{{"dtype", "F32"}, {"shape", QJsonArray{2, 32}}, {"data_offsets", QJsonArray{0, 256}}};
    header["classifier.bias"] =
        QJsonObject{{"dtype", "F32"}, {"shape", QJsonArray{2}}, {"data_offsets", QJsonArray{0, 8}}};
    const QByteArray longer = QJsonDocument(header).toJson(QJsonDocument::Compact);
    QByteArray size(8, 0);
    qToLittleEndian<qint64>(longer.size(), size.data());
    checkpoint.write("model.safetensors", size + longer + file.mid(8 + length));
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void duplicatesThreadsAndRepliesShareAGroup() {
        const auto project = newProject();
        importCsv(*project,
                  "id,text,thread,parent\na,Go home now,,\nb,@ana GO home nooow,,\nc,one,t,\nd,two,t,\n"
                  "e,three,,\nunlabelled,four,,e\nf,five,,unlabelled\ng,six,,g\nh,go HOME now,,\n");
        importLabels(*project, "ana", "a,yes\nc,no\nd,no\ne,no\nf,yes\ng,no\nh,yes\n");
        auto posts = postsOf(*project);
        QCOMPARE(posts.size(), 7U);
        const auto together = [&](const char* one, const char* other) {
            return posts[one].group == posts[other].group;
        };
        QVERIFY(together("a", "h") && together("c", "d") && together("e", "f"));
        QVERIFY(!together("a", "c") && !together("c", "e") && !together("e", "g"));
        posts = postsOf(*project, {.splitThreads = true});
        QVERIFY(together("a", "h") && !together("c", "d") && !together("e", "f"));
    }

    void someAnnotatorsTeachAndGoldTests() {
        const auto project = toyProject({.count = 4});
        importLabels(*project, "ana", "p0,yes\np1,no\np2,no\np3,no\n");
        importLabels(*project, "bo", "p0,yes\np1,no\n");
        importLabels(*project, "cy", "p0,no\np2,yes\n");
        auto posts = postsOf(*project, {.annotators = {"cy"}});
        const auto labels = [&](const char* id) { return std::pair(posts[id].trainingLabel, posts[id].truth); };
        QCOMPARE(labels("p0"), std::pair(0, 1));
        QCOMPARE(labels("p1"), std::pair(-1, 0));
        QCOMPARE(labels("p2"), std::pair(1, -1));
        VERIFY_HAS(failureOf([&] { postsOf(*project, {.annotators = {"nobody"}}); }), "nobody");
    }

    void oneCorpusTeachesAndAnotherTests() {
        const auto project = toyProject({.count = 120}, 120);
        QByteArray table = "id,text,label,pos\n";
        for (int post = 0; post < 20; ++post)
            table += fmt::format("q{},{} {},{},NOUN NUM\n", post, post % 2 == 0 ? "vermin" : "friends", post,
                                 post % 2 == 0 ? "yes" : "no")
                         .c_str();
        importFiles(*project, leadOf(*project), {freshFile("other.csv", table)},
                    {.reading = {.columns = {.labels = {{"hate", "ana", "label"}}}}});
        Comparison comparison(*project, {{"svm"}, {.trainOn = {"posts.csv"}, .testOn = {"other.csv"}}});
        const ml::ComparisonReport report = comparison.run();
        QCOMPARE(report.tested, 20U);
        QCOMPARE(report.trained, 120);
        QCOMPARE(report.results.front().macroF1(), 1);
        QCOMPARE(postsOf(*project, {.tagColumn = "pos"})["q0"].text.tags, "NOUN NUM");
        VERIFY_HAS(failureOf([&] { postsOf(*project, {.testOn = {"third.csv"}}); }), "posts.csv, other.csv");
    }

    void multipleChoiceIsComparedOnOneLabel() {
        const auto project =
            newProject(R"({"name": "x", "dimensions": [{"name": "target", "kind": "multi", "labels": ["a", "b"]}]})");
        importCsv(*project, ToyPosts{.count = 2}.csv());
        importLabels(*project, "ana", "p0,a|b\np1,a\n");
        VERIFY_HAS(failureOf([&] { postsOf(*project); }), "Name the one");
        auto posts = postsOf(*project, {.labels = {"b"}});
        QCOMPARE(std::pair(posts["p0"].truth, posts["p1"].truth), std::pair(1, 0));
    }

    void neuralMethodsRunInTheTrainer() {
        const auto project = topicProject();
        const toy::Checkpoint checkpoint;
        const ComparisonPlan plan{.methods = {"cnn-bow", "bilstm+ros", "bert", "roberta", "ensemble"},
                                  .options = {.protocol = {.folds = 2}},
                                  .bert = QDir(checkpoint.path()).path()};
        const ml::ComparisonReport report = Comparison(*project, plan).run();
        for (const ml::MethodResult& result : report.results)
            QVERIFY2(result.name == "roberta" || (result.failure.empty() && result.macroF1() > 0.7),
                     report.toJson().c_str());
        VERIFY_HAS(QString::fromStdString(report.results.back().failure), "needs a checkpoint");
    }

    void aCheckpointTagsWordsForTheStack() {
        const auto project = topicProject();
        const toy::Checkpoint checkpoint;
        ComparisonPlan plan{.methods = {"stack", "nb"},
                            .options = {.protocol = {.folds = 2}},
                            .tagger = QDir(checkpoint.path()).path()};
        const ml::ComparisonReport without = Comparison(*project, plan).run();
        QCOMPARE(without.finished().size(), 1U);
        VERIFY_HAS(QString::fromStdString(without.results.back().failure), "token-classification");

        addTaggingHead(checkpoint);
        const auto tags = ml::tagWords(checkpoint.path(), std::vector<std::string>{"bako, unknown\ncalo!", ""});
        QVERIFY2(QRegularExpression("^((NOUN|VERB) ){4}(NOUN|VERB)$").match(tags[0].c_str()).hasMatch(),
                 tags[0].c_str());
        QVERIFY(tags[1].empty());
        const ml::ComparisonReport with = Comparison(*project, plan).run();
        QCOMPARE(with.finished().size(), 2U);
        QCOMPARE_GT(with.results.back().macroF1(), 0.8);
    }

    void theCommandReportsExportsAndAdopts() {
        const auto project = toyProject({.count = 100}, 100);
        const QString table = freshPath("table.tex");
        const QString predictions = freshPath("verdicts.csv");
        const Outcome run = runCrivo({"compare", project->path(), "--methods", "majority,lr+ros", "--json", "-o", table,
                                      "--predictions", predictions, "--adopt", "member"});
        QVERIFY2(run.status == 0, qPrintable(run.messages));
        const QJsonValue best = QJsonDocument::fromJson(run.out)["methods"][0];
        QCOMPARE(best["name"], "lr+ros");
        QVERIFY(best["macro_f1"].toDouble() > 0.7 && best["seconds"].toDouble() > 0);
        VERIFY_HAS(run.messages, "By the Nadeau-Bengio test, lr+ros is");
        VERIFY_HAS(contentsOf(table), "\\toprule");
        QCOMPARE(contentsOf(predictions).count('\n'), 201);
        project->refresh();
        QCOMPARE(deepSettings(*project).methods, std::vector<std::string>{"lr+ros"});
        QCOMPARE(runCrivo({"compare", project->path(), "--last", "--json"}).out, run.out);
    }

    void theCommandLeavesAnImportedFileAlone() {
        const auto project = newProject();
        const QString file = freshFile("posts.csv", ToyPosts{.count = 60}.csv());
        importFiles(*project, leadOf(*project), {file}, {});
        importLabels(*project, "ana", ToyPosts().labels(0, 60));
        const QByteArray before = contentsOf(file);
        for (const char* option : {"-o", "--splits", "--predictions"}) {
            VERIFY_HAS(runCrivo({"compare", project->path(), "--methods", "nb", option, file}).messages, "--replace");
            QCOMPARE(contentsOf(file), before);
        }
        QCOMPARE(runCrivo({"compare", project->path(), "--methods", "nb", "-o", file, "--replace"}).status, 0);
        VERIFY_HAS(contentsOf(file), "macro_f1");
    }

    void anAdoptedMethodIsTrainedAndPredicts() {
        for (const auto& [method, role] :
             {std::pair("lightgbm+tfidf", MethodRole::Member), {"lstm", MethodRole::Filter}}) {
            const auto project = topicProject();
            adoptResult(*project, leadOf(*project), method, role);
            const Outcome trained = runCrivo({"train", project->path(), "--json"});
            QVERIFY2(trained.status == 0, qPrintable(trained.messages));
            VERIFY_HAS(trained.out, method);
            const QString answers = freshPath("answers.csv");
            const QString posts = freshFile("new.csv", "id,text\na,bako balo bamo bano\nb,cako calo dako dalo\n");
            QCOMPARE(runCrivo({"predict", project->path(), posts, "-o", answers}).status, 0);
            VERIFY_HAS(contentsOf(answers), "a,no");
            VERIFY_HAS(contentsOf(answers), "b,yes");
        }
    }

    void theCommandRefusesWhatMakesNoSense() {
        const auto project = toyProject({.count = 100}, 8);
        for (const auto& [option, value, words] : {std::tuple("--methods", "lr", "Label more posts"),
                                                   {"--methods", "rf-regression", "a scale"},
                                                   {"--methods", "lr+nothing", "no addition"},
                                                   {"--tags", "pos", "No import had"},
                                                   {"-o", "table.pdf", ".md"}}) {
            const Outcome run = runCrivo({"compare", project->path(), option, value});
            QVERIFY(run.status != 0 && run.out.isEmpty());
            VERIFY_HAS(run.messages, words);
        }
        QVERIFY(!savedReport(*project, 0));
    }
};

QTEST_GUILESS_MAIN(ComparisonTest)
#include "comparison_test.moc"
