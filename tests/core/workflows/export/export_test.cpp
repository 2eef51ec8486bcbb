#include <QXmlStreamReader>

#include <rapidcheck.h>

#include "core/project/gold_rule.h"
#include "core/project/pseudonyms.h"
#include "core/report/html.h"
#include "core/workflows/estimates/machine_labels.h"
#include "core/workflows/export/report.h"
#include "core/workflows/sharing/copies.h"
#include "support/teams.h"

using namespace crivo;
using namespace crivo::test;

namespace {

QString exportedWith(Project& project, std::string_view kind, const ExportOptions& options) {
    const QString path = freshPath("out.csv");
    exportTo(project, path, kind, options);
    return contentsOf(path).replace("\r\n", "\n");
}

auto tableKinds() {
    return exportKinds() | std::views::filter([](const ExportKind& kind) { return !kind.filesInFolder; });
}

std::vector<SplitItem> allPosts(const Project& project, int count) {
    std::vector<SplitItem> items(count);
    for (int post = 0; post < count; ++post)
        items[post].post = requirePost(project, 'p' + std::to_string(post));
    return items;
}

} // namespace

class PublishingTest : public QObject {
    Q_OBJECT

private slots:
    void goldCanCarryTheVoteShares() {
        const auto project = votedProject({{"ana", "1"}, {"ben", "1"}, {"cai", "1"}, {"dev", "0"}});
        QString table = exportedWith(*project, "gold", {.voteShares = true});
        VERIFY_HAS(table, "hate,hate:source,hate:votes,hate:share:no,hate:share:yes");
        VERIFY_HAS(table, "yes,majority,4,0.25,0.75");
        VERIFY_HAS(failureOf([&] { exportedWith(*project, "posts", {.voteShares = true}); }), "gold labels only");
    }

    void machineLabelsComeOnlyOnRequestAndNeverOverPeoples() {
        const auto project = votedProject({{"ana", "11.."}, {"ben", ".0.."}});
        const Dimension& hate = project->scheme().dimensions[0];
        storeMachineLabels(*project, leadOf(*project), {.dimension = hate.id, .answers = {{labelsOf(hate, {0}), 3}}},
                           {{requirePost(*project, "p0"), requirePost(*project, "p1"), requirePost(*project, "p2")}});
        QCOMPARE(goldColumn(*project, "hate:source"), "single tie");
        const QString table = exportedWith(*project, "gold", {.withModelLabels = true});
        QVERIFY2(table.contains(QRegularExpression("\np0,.*,yes,single,\np1,.*,,tie,\np2,.*,no,model,\n$")),
                 qPrintable(table));
    }

    void splitsKeepTheProportionsOfEachLabel() {
        const auto project = toyProject({}, 200);
        const QString path = freshPath("corpus.csv");
        const ExportSummary summary = exportTo(*project, path, "gold", {.splits = SplitOptions{{80, 0, 20}}});
        QCOMPARE(summary.files.size(), 2U);
        const QByteArray test = contentsOf(QFileInfo(path).dir().filePath("corpus-test.csv"));
        QCOMPARE(test.count(",yes,"), 10);
        QCOMPARE(test.count(",no,"), 30);
        QCOMPARE(summary.files.front().second, 160);
    }

    void threadsRepliesAndDuplicatesNeverStraddleASplit() {
        // Posts 0 to 29 are in threads of three, 30 to 59 reply in pairs through a post that is not exported, and 60 to
        // 89 are pairs of copies.
        const QByteArrayList texts = ToyPosts{90}.csv().split('\n');
        QByteArray table = "id,text,thread,parent\n";
        for (int post = 0; post < 90; ++post) {
            const QByteArray id = 'p' + QByteArray::number(post);
            const QByteArray text = texts[1 + (post < 60 ? post : post / 2 * 2)].split(',').back();
            table += id + ',' + (post % 2 == 0 ? text : text.toUpper()) + ',';
            table += (post < 30 ? QByteArray::number(post / 3) : "") + ',' + (post / 30 == 1 ? "via-" + id : "") + '\n';
            table += "via-" + id + ",between,,root" + QByteArray::number(post / 2) + '\n';
        }
        const auto project = newProject();
        importCsv(*project, table);
        const std::vector<SplitItem> items = allPosts(*project, 90);
        QVERIFY(rc::check([&](std::uint64_t seed) {
            const auto parts = split(*project, items, {{60, 20, 20}, seed}).parts;
            for (int post = 0; post < 90; ++post)
                RC_ASSERT(parts[post] == parts[post < 30 ? post / 3 * 3 : post / 2 * 2]);
            RC_ASSERT(std::abs(std::ranges::count(parts, 2U) - 18) <= 2);
        }));
        QCOMPARE(split(*project, items, {.seed = 1}).parts, split(*project, items, {.seed = 1}).parts);
        QCOMPARE_NE(split(*project, items, {.seed = 1}).parts, split(*project, items, {.seed = 2}).parts);
    }

    void machineLabelsAreOnlyEverTrainedOn() {
        const auto project = toyProject({40});
        std::vector<SplitItem> items = allPosts(*project, 40);
        for (int post = 20; post < 40; ++post)
            items[post].byMachine = true;
        const auto parts = split(*project, items, {}).parts;
        QCOMPARE(std::count(parts.begin() + 20, parts.end(), 0U), 20);
    }

    void aSplitThatWouldBeEmptyIsRefusedAndWritesNothing() {
        const auto project = newProject();
        importCsv(*project, "id,text,thread\np0,one,t\np1,two,t\np2,three,t\n");
        vote(*project, {{"ana", "010"}});
        const QString path = freshPath("corpus.csv");
        VERIFY_HAS(failureOf([&] { exportTo(*project, path, "gold", {.splits = SplitOptions{}}); }), "would be empty");
        QVERIFY(QFileInfo(path).dir().isEmpty());
    }

    void pseudonymsAreSteadyWithinAProjectAndLeakNoName() {
        const QByteArray posts =
            "id,text,author,handle\np0,hi @Marta_9 and u/rui see https://x.org/marta_9 gr@te,rui,rui\n"
            "p1,RT@rui@marta_9 write to rui@mail.org or t.co/rui,@marta_9,marta_9\n";
        const auto project = newProject();
        importCsv(*project, posts);
        vote(*project, {{"Anabela", "10"}});
        project->record(leadOf(*project), db::Note{"p0", enrol(*project, "Anabela")}, "ask anabela or @rui");
        const Pseudonyms names(*project);
        const std::string marta = names.author("marta_9");
        const std::string rui = names.author("rui");
        QCOMPARE(names.text("hi @Marta_9 and u/rui see https://x.org/marta_9 gr@te"),
                 "hi @" + marta + " and u/" + rui + " see [link] gr@te");
        QCOMPARE(names.author("@MARTA_9"), marta);
        for (const ExportKind& kind : tableKinds()) {
            const QString table = exportedWith(*project, kind.name, {.pseudonyms = true});
            QVERIFY2(!table.contains(QRegularExpression("(?i)marta|rui|anabela")), qPrintable(table));
        }
        QCOMPARE_NE(Pseudonyms(*newProject()).author("rui"), rui);
        QCOMPARE(names.text("see ana-silva.blog.example/post/1"), "see [link]");
    }

    void idsThatAreLinksGetPseudonymsThatStillJoin() {
        const auto project = newProject();
        importCsv(*project,
                  "id,text,parent,thread,title,date\nhttps://m.org/@marta/1,one,,@marta,,\n"
                  "tw:2,two,https://m.org/@marta/1,@marta,to ＠marta,see m.org/marta\n");
        importLabels(*project, "ana", "https://m.org/@marta/1,yes\n");
        project->record(leadOf(*project), db::Note{"https://m.org/@marta/1", leadOf(*project)}, "like /user/marta");
        for (const ExportKind& kind : tableKinds())
            QVERIFY(!exportedWith(*project, kind.name, {.pseudonyms = true}).contains("marta"));
        const QByteArray first = QByteArray::fromStdString(Pseudonyms(*project).id("https://m.org/@marta/1"));
        VERIFY_HAS(exportedWith(*project, "posts", {.pseudonyms = true}), "tw:2,two," + first);
        VERIFY_HAS(exportedWith(*project, "gold", {.pseudonyms = true}), first + ",one,yes");
    }

    void anAnnotatorsPseudonymNeverChanges() {
        const auto lia = toyProject({4});
        const QString folder = freshPath("team");
        syncWith(*lia, folder);
        const auto ana = joined(folder, "ana"); // Lia hears of her only after adding Caio.
        vote(*lia, {{"Caio", "01"}, {"Dee", "..1"}});
        const auto pseudonym = [](const Project& project, const char* name) {
            return Pseudonyms(project).annotator(project.roster().require(name).id);
        };
        const std::string caio = pseudonym(*lia, "Caio");
        const std::string anas = pseudonym(*ana, "ana");
        QCOMPARE_NE(caio, anas);

        syncWith(*lia, folder);
        setMember(*lia, "Caio", &Member::name, std::string("Abel"));
        mergeMembers(*lia, leadOf(*lia), enrol(*lia, "Dee"), enrol(*lia, "Abel"));
        syncWith(*lia, folder);
        syncWith(*ana, folder);
        for (Project* copy : {lia.get(), ana.get()}) {
            QCOMPARE(pseudonym(*copy, "ana"), anas);
            VERIFY_HAS(exportedWith(*copy, "annotations", {.pseudonyms = true}), "p0," + caio + ",hate,no");
        }
    }

    void theReportHasEverySectionAndFollowsTheGoldRule() {
        const auto project = votedProject({{"anabela", "110010"}, {"benicio", "100011"}});
        setGoldRule(*project, leadOf(*project), GoldRule::AtLeastOne);
        QString page = report::html(composeReport(*project));
        for (const char* section : {"Scheme", "Sampling", "Annotators", "Agreement", "Prevalence", "Provenance"})
            VERIFY_HAS(page, QByteArray("<h2>") + section);
        VERIFY_HAS(page, "0.389"); // Alpha is 1 - (4 / 12) / (72 / 132).
        VERIFY_HAS(page, "66.7%");
        VERIFY_HAS(page, "At least one vote");
        QVERIFY(!page.contains("anabela") && !page.contains("vermin"));
        VERIFY_HAS(report::html(composeReport(*project, {.withNames = true})), "anabela");
    }

    void theReportKeepsUsersTextAsTextAndNeedsNoOtherFile() {
        const auto project = votedProject(
            {{"<img src=x>", "0120"}, {"b&%1", "0110"}},
            R"({"dimensions": [{"name": "<script>", "kind": "single", "labels": ["</svg>", "a\u0022", "%2<b>"]}]})");
        QString page = report::html(composeReport(*project, {.withNames = true}), [](const QString& svg) {
            QXmlStreamReader reader(svg);
            while (!reader.atEnd())
                reader.readNext();
            return reader.hasError() ? "<script>" : svg;
        });
        QVERIFY(!page.contains(QRegularExpression("<script|<img|<b>|<link|href=|url\\(")));
        VERIFY_HAS(page, "%2&lt;b&gt;</text>");
        VERIFY_HAS(page, "b&amp;%1</td>");
    }

    void theCommandsWriteSplitsAndTheReportOfAnEmptyProject() {
        const auto project = toyProject({}, 40);
        const QString corpus = freshPath("corpus.jsonl");
        QCOMPARE(runCrivo({"export", project->path(), corpus, "--split", "70,15,15", "--pseudonyms"}).status, 0);
        QCOMPARE(QFileInfo(corpus).dir().entryList(QDir::Files).size(), 3);
        const QString report = freshPath("report.html");
        QCOMPARE(runCrivo({"report", newProject()->path(), report}).status, 0);
        VERIFY_HAS(contentsOf(report), "Undefined");
        VERIFY_HAS(runCrivo({"report", project->path(), freshPath("report.pdf")}).messages, "with .html");
    }
};

QTEST_GUILESS_MAIN(PublishingTest)
#include "export_test.moc"
