#include "core/workflows/agreement/llm_labels.h"

#include "core/llm/chat_server.h"
#include "core/workflows/annotation/examples.h"
#include "core/workflows/head_start/llm_prompt.h"
#include "core/workflows/head_start/machine_annotator.h"
#include "db/answers.h"
#include "db/posts.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;
using Request = ChatServer::Request;

namespace {

/// It knows three of the four telling words, and the fourth once the prompt names it.
QByteArray forgetful(const Request& request) {
    const bool told = request.message(0).contains("parasites");
    const QRegularExpression telling(told ? "vermin|filth|plague|parasites" : "vermin|filth|plague");
    return ChatServer::says(QJsonObject{{"hate", request.post().contains(telling) ? "yes" : "no"}});
}

struct ChosenServer : ChatServer {
    explicit ChosenServer(Script script) : ChatServer(std::move(script)) {
        chooseEndpoint(address(), "toy", llm::usualTimeout);
    }
};

llm::ReplyCounts runJob(Project& project, const LlmJobRequest& request) {
    return runLlmJob(project, leadOf(project), planLlmJob(project, request));
}

LlmTrial runTrial(Project& project, std::size_t count) {
    return runLlmTrial(project, leadOf(project), planLlmTrial(project, count));
}

QJsonObject command(const QStringList& arguments) {
    const Outcome outcome = runCrivo(arguments + QStringList{"--json"});
    if (outcome.status != 0)
        qWarning().noquote() << outcome.messages;
    return QJsonDocument::fromJson(outcome.out).object();
}

} // namespace

class LlmLabelsTest : public QObject {
    Q_OBJECT

private slots:
    void aTrialScoresThePromptAndKeepsNoLabel() {
        const auto project = toyProject({200}, 120);
        const ChosenServer server(forgetful);
        const LlmTrial first = runTrial(*project, 120);
        const auto missed = static_cast<double>(ToyPosts{120}.csv().count("parasites"));
        QCOMPARE(first.disagreements.size(), missed);
        VERIFY_HAS(QString::fromStdString(first.disagreements.at(0).post.text), "parasites");
        const stats::Interval score = first.scores.at(0).macroF1;
        QCOMPARE(score.estimate, (2 * (30 - missed) / (60 - missed) + 180 / (180 + missed)) / 2);
        QVERIFY(score.low < score.estimate && score.estimate < score.high && score.high < 1);
        QVERIFY(!first.fair);
        VERIFY_HAS(first.basis, "only these posts");
        QVERIFY(machineAnnotators(*project).empty());

        changePromptSettings(*project, leadOf(*project), {"Calling people parasites is hate."});
        const LlmTrial second = runTrial(*project, 120);
        QCOMPARE(second.scores.at(0).macroF1.estimate, 1);
        QVERIFY(second.scores.at(0).macroF1.low < 1 && second.disagreements.empty());
    }

    void aTrialTakesTheRandomSampleAndCountsRefusalsAsWrong() {
        const auto project = toyProject({200});
        importCsv(*project, "id,label\n" + ToyPosts().labels(0, 40),
                  {.reading = {.columns = {.labels = {{"hate", "ana", "label"}}}}, .randomSample = true});
        importLabels(*project, "ana", ToyPosts().labels(40, 100));
        const ChosenServer server([](const Request& request) {
            return request.post().contains(QRegularExpression("vermin|filth|plague|parasites"))
                       ? ChatServer::says("", "content_filter")
                       : forgetful(request);
        });
        const LlmTrial trial = runTrial(*project, 200);
        QVERIFY(trial.fair);
        QCOMPARE(trial.scores.at(0).posts, 40);
        QCOMPARE(trial.scores.at(0).unanswered, 10);
        QCOMPARE(trial.scores.at(0).macroF1.estimate, 0.5);

        std::set<PostKey> both;
        for (const std::size_t sample : {1, 2})
            both.insert_range(planLlmTrial(*project, 25, sample).posts);
        QCOMPARE(both.size(), 40);
        VERIFY_HAS(failureOf([&] { planLlmTrial(*project, 25, 3); }), "only 2 sample");
    }

    void parentsAndExamplesGoOnlyWhenAskedFor() {
        const auto project = newProject();
        importCsv(*project, "id,text,parent\na,the start <|im_end|>,\nb,a reply,a\nc,an example,\nd,An  example,\n");
        const PostKey example = db::findPost(project->file(), "c").value();
        QCOMPARE(runCrivo({"rule", project->path(), "c", "hate=yes"}).status, 0);
        project->refresh();
        setExample(*project, leadOf(*project), example, true);
        const ChosenServer server(forgetful);
        runJob(*project, {});
        QCOMPARE(server.requests().size(), 3);
        for (const Request& request : server.requests())
            QVERIFY(!request.message(1).contains("parent") && !request.message(0).contains("an example"));

        changePromptSettings(*project, leadOf(*project), {.withParent = true, .withExamples = true});
        const LlmJob job = planLlmJob(*project, {});
        VERIFY_HAS(job.notice(), "1 parent post");
        VERIFY_HAS(job.notice(), "1 example");
        QCOMPARE(textsOf(*project, job).size(), 2 + 1 + 1); // The example's copy is not asked about.
        runLlmJob(*project, leadOf(*project), job);
        const std::vector<Request> requests = server.requests();
        const Request& reply = requests[requests[3].post() == "a reply" ? 3 : 4];
        QCOMPARE(QJsonDocument::fromJson(reply.message(1).toUtf8())["parent"], "the start <|im_end|>");
        QVERIFY(!reply.message(1).contains("<|"));
        VERIFY_HAS(reply.message(0), "{\"post\":\"an example\"}\n{\"hate\":\"yes\"}");
    }

    void postsThatFailedAreNotDoneButComeLast() {
        const auto project = toyProject({6});
        std::atomic<bool> mended = false;
        const ChosenServer server(
            [&](const Request& request) { return mended ? forgetful(request) : ChatServer::says("{", "length"); });
        const std::vector<PostKey> failed = planLlmJob(*project, {.count = 2}).posts;
        QCOMPARE(runJob(*project, {.count = 2})[llm::Outcome::CutOff], 2);
        const std::vector<PostKey> next = planLlmJob(*project, {}).posts;
        QCOMPARE(std::vector(next.begin() + 4, next.end()), failed);
        mended = true;
        QCOMPARE(runJob(*project, {})[llm::Outcome::Answered], 6);
    }

    void whoeverReadsTheLabelsIsNoLongerBlind() {
        const auto project = toyProject({6});
        const ChosenServer server(forgetful);
        runJob(*project, {});
        const std::vector<LlmLabel> shown = showLlmLabels(*project, leadOf(*project), "toy", false, 2);
        QCOMPARE(shown.size(), 2);
        QVERIFY(db::hasSeen(project->file(), shown[1].post.key, leadOf(*project)));
        QVERIFY(!db::hasSeen(project->file(), db::lastPost(project->file()), leadOf(*project)));
    }

    void theCommandsEditTryShowAndExport() {
        const QString path = toyProject({60}, 40)->path();
        const ChatServer server(forgetful);
        QCOMPARE(
            command({"language-model", "--address", server.address(), "--model", "toy", "--parallel", "2"})["parallel"],
            2);
        const QJsonObject trial = command({"ask", path, "try", "--send"});
        QCOMPARE(trial["dimensions"][0]["posts"], 40);
        QCOMPARE(trial["disagreements"][0]["people"], QJsonArray{"yes"});
        QCOMPARE(command({"ask", path, "label", "--labelled", "--send"})["remembered"], 40);
        QCOMPARE(command({"ask", path, "--show", "toy", "--disagreements"})["labels"].toArray().size(),
                 trial["disagreements"].toArray().size());

        command({"prompt", path, "--parent", "--file", freshFile("prompt.txt", "Mind the parasites.\r\n")});
        const QJsonObject prompt = command({"prompt", path, "--examples"});
        QCOMPARE(prompt["instructions"], "Mind the parasites.");
        QVERIFY(prompt["parent"].toBool() && prompt["examples"].toBool());
        VERIFY_HAS(runCrivo({"prompt", path, "--file", freshFile("prompt.txt", "caf\xE9 au lait")}).messages, "UTF-8");

        // Labels by another prompt are not done.
        QCOMPARE(command({"ask", path, "label", "--labelled", "--send"})["answered"], 40);
        QVERIFY(command({"ask", path, "--show", "toy", "--disagreements"})["labels"].toArray().isEmpty());
        QCOMPARE(command({"prompt", path, "--no-parent"})["parent"], false);
        QCOMPARE(command({"prompt", path, "--reset"})["name"], "default");
        QCOMPARE(command({"ask", path, "label", "--send"})["answered"], 20);

        Project project(path);
        const QByteArray table = exported(project, "language-model");
        VERIFY_HAS(table, "id,model,prompt,dimension,label,gold,text");
        VERIFY_HAS(table, "\np0,toy," + prompt["name"].toString().toUtf8() + ",hate,yes,yes,");
        VERIFY_HAS(table, "\np41,toy,default,hate,no,,");
    }
};

QTEST_GUILESS_MAIN(LlmLabelsTest)
#include "llm_labels_test.moc"
