#include <rapidcheck.h>

#include "core/project/status.h"
#include "core/project/votes.h"
#include "core/scheme/revision.h"
#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/browsing/search.h"
#include "core/workflows/maintenance/erasure.h"
#include "core/workflows/maintenance/import_undo.h"
#include "core/workflows/pool/duplicates.h"
#include "core/workflows/schemes/scheme_edits.h"
#include "db/posts.h"
#include "db/work_history.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

namespace {

const QString awkwardScheme =
    QString("{'dimensions': [{'name': 'tags', 'kind': 'multi', 'labels': ['#a', 'b,c', 'd;e', 'f|g', '=h']}]}")
        .replace(u'\'', u'\"');

/// Text with whatever troubles files, and a letter so that it is not blank.
rc::Gen<std::string> awkwardText() {
    const auto piece = rc::gen::oneOf(
        rc::gen::elementOf(std::vector<std::string>{"=",  "'",   "\"",     ",",      ";",     "|",  "\\", "#",
                                                    "@",  "-",   "+",      " ",      "\t",    "\n", "\r", "\r\n",
                                                    "NA", "1.0", "\u200F", "\uFEFF", "&amp;", "{",  "😀"}),
        rc::gen::map(rc::gen::resize(100, rc::gen::inRange<char32_t>(1, 0x10000)), [](char32_t code) {
            return QChar::isSurrogate(code) ? "x"
                                            : QString::fromUcs4(std::u32string{U'x', code}.data(), 2).toStdString();
        }));
    const auto part =
        rc::gen::map(rc::gen::scale(0.1, rc::gen::container<std::vector<std::string>>(piece)),
                     [](const auto& pieces) { return std::accumulate(pieces.begin(), pieces.end(), std::string()); });
    return rc::gen::apply([](const std::string& before, const std::string& after) { return before + "é" + after; },
                          part, part);
}

/// A copy of a project, by way of the files that it exports.
std::unique_ptr<Project> roundTrip(Project& project, const QString& extension,
                                   const std::vector<std::string_view>& kinds) {
    auto copy = Project::create(freshPath("copy.crivo"), project.scheme(), "lia");
    for (const std::string_view kind : kinds) {
        const QString path = freshPath("out." + extension);
        exportTo(project, path, kind);
        importFiles(*copy, leadOf(*copy), {path}, {});
    }
    return copy;
}

/// In tens of thousands of SQLite's instructions, which unlike time are the same on every run.
int workOf(const Project& project, const std::function<void()>& task) {
    int steps = 0;
    auto& file = const_cast<db::Connection&>(project.file());
    file.stopWhen([&] { return ++steps < 0; });
    task();
    file.stopWhen([] { return false; });
    return steps;
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void aBadRowIsNamedAndNothingChanges() {
        const auto project = toyProject({3});
        const QString failure = failureOf([&] { importLabels(*project, "ana", "p0,yes\np1,maybe\n"); });
        VERIFY_HAS(failure, "posts.csv, line 3");
        VERIFY_HAS(failure, "“maybe” is not a label");
        QCOMPARE(status(*project).labelled, 0);
        QCOMPARE(project->roster().members().size(), 1U);
    }

    void aCancelledImportLeavesNothing() {
        const auto project = newProject();
        const auto stopLate = [](double share) {
            if (share > 0.9)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, importFiles(*project, leadOf(*project), {freshFile("p.csv", ToyPosts().csv())}, {}, stopLate));
        QCOMPARE(status(*project).posts, 0);
    }

    void knownPostsAddNothingAndClashingIdsAreRefused() {
        const auto project = newProject();
        const QByteArray file = "id,text\na,the very same words\nb,other words\n";
        importCsv(*project, file);
        const ImportSummary again = importCsv(*project, file);
        QCOMPARE(again.postsAdded, 0);
        QCOMPARE(again.postsKnown, 2);

        QCOMPARE(importCsv(*project, "id,text\nc,the very same words\n").postsAdded, 1);
        QCOMPARE(duplicatesOf(*project, *ActiveLearningCycle().update(*project)->posts,
                              db::findPost(project->file(), "c").value()),
                 std::vector{db::findPost(project->file(), "a").value()});

        VERIFY_HAS(failureOf([&] { importCsv(*project, "id,text\nd,new\nb,changed words\n"); }),
                   "The id “b” already belongs");
        QCOMPARE(status(*project).posts, 3);
    }

    void aSeparatorAtTheEndOfEachLineAddsNoColumn() {
        const auto clean = newProject();
        const auto saved = newProject();
        importCsv(*clean, "id,text,place\na,some words,\n");
        importCsv(*saved, "id,text,place,\na,some words,,\n");
        QCOMPARE(exported(*saved, "posts"), exported(*clean, "posts"));
    }

    void filesThatDifferAfterADotAreDifferentAnnotators() {
        const auto project = toyProject({4});
        importFiles(
            *project, leadOf(*project),
            {freshFile("labels.ana.csv", "id,label\np0,yes\n"), freshFile("labels.ben.csv", "id,label\np0,no\n")},
            {.reading = {.columns = {.labels = {{"hate", "", "label"}}}}});
        VERIFY_HAS(exported(*project, "annotations"), "p0,labels.ana,hate,yes");
        VERIFY_HAS(exported(*project, "annotations"), "p0,labels.ben,hate,no");
    }

    void aLabelThatOnlyABlindAnswerHasCannotBeRemoved() {
        const auto project = newProject("offensive");
        importCsv(*project, ToyPosts{2}.csv());
        importLabels(*project, "ana", "p0,offensive\n");
        Scheme scheme = project->scheme();
        importCsv(
            *project, "id,label\np0,clean\n",
            {.reading = {.columns = {.labels = {{scheme.dimensions[0].name, "ana", "label"}}}}, .assisted = true});
        scheme.dimensions[0].labels.erase(scheme.dimensions[0].labels.begin() + 1);
        VERIFY_HAS(failureOf([&] { reviseScheme(*project, leadOf(*project), scheme); }), "is in use");
    }

    void anErasedPostLeavesTheTitlesOfItsThread() {
        const QByteArray posts =
            "id,text,thread,title\nroot,zebra crossing,root,zebra crossing\nc1,a reply,root,zebra crossing\n";
        const auto project = newProject();
        importCsv(*project, posts);
        erase(*project, leadOf(*project), {.posts = {"root"}});
        importCsv(*project, posts + "c2,a later reply,root,zebra crossing\n");
        VERIFY_HAS(exported(*project, "posts"), "a later reply");
        QVERIFY(!exported(*project, "posts").contains("zebra"));
    }

    void aPhraseIsFoundInAnyLanguagesQuotes() {
        const auto project = newProject();
        importCsv(*project, "id,text\na,red fox jumps\nb,fox red jumps\n");
        for (const char* typed : {"\"red fox\" jumps", "„red fox“ jumps", "«red fox» jumps"})
            QCOMPARE(searchPosts(*project, typed).value_or(std::vector<PostKey>()).size(), 1);
    }

    void aCorrectionCanBeCorrectedBack() {
        const auto project = toyProject({3});
        importLabels(*project, "ana", "p0,no\n");
        QCOMPARE(importLabels(*project, "ana", "p0,yes\n").labelsReplaced, 1);
        QCOMPARE(importLabels(*project, "ana", "p0,no\n").labelsReplaced, 1);
        QCOMPARE(importLabels(*project, "ana", "p0,no\n").labelsKnown, 1);
        QCOMPARE(readVotes(*project).at(0).votes[0].at(0).choice, Choice{0});
    }

    void undoingAnImportBringsBackWhatItReplaced() {
        const auto project = toyProject({3}, 2);
        const QByteArray before = exported(*project, "annotations");
        importCsv(*project, "id,text,label\nq,a new post,yes\n",
                  {.reading = {.columns = {.labels = {{"hate", "ana", "label"}}}}});
        importLabels(*project, "ana", "p0,no\n");
        for (int undone = 0; undone < 2; ++undone)
            undoImport(*project, leadOf(*project), pastImports(*project).back(), LaterWork::Refuse);
        QCOMPARE(exported(*project, "annotations"), before);
        QCOMPARE(status(*project).posts, 3);
        QCOMPARE(importCsv(*project, "id,text\nq,another text\n").postsAdded, 1);
    }

    void eachImportsRunOfPostsIsFound() {
        const auto project = toyProject({9}, 2);
        const auto starts = [&] {
            QStringList ids;
            for (const db::ImportRun& run : db::readImportRuns(project->file()))
                ids << QString::fromStdString(db::postId(project->file(), run.first));
            return ids.join(' ');
        };
        importCsv(*project, "id,text\na,one\n");
        importCsv(*project, "id,text\nb,two\nc,three\n");
        importCsv(*project, "id,text\nd,four\n");
        QCOMPARE(starts(), "p0 a b d");
        erase(*project, leadOf(*project), {.posts = {"p8", "b"}});
        QCOMPARE(starts(), "p0 a c d");

        // The last import takes over a post of an earlier one, and so has two runs.
        importCsv(*project, "id,text\na,one\ne,five\n");
        undoImport(*project, leadOf(*project), pastImports(*project).at(2), LaterWork::Refuse);
        QCOMPARE(starts(), "p0 a c d e");
        QCOMPARE(project->file().value<int>("PRAGMA foreign_keys"), 1);
    }

    void anImportWithLaterLabelsIsUndoneOnlyOnPurpose() {
        const auto project = toyProject({5}, 2);
        const PastImport posts = pastImports(*project).front();
        VERIFY_HAS(failureOf([&] { undoImport(*project, leadOf(*project), posts, LaterWork::Refuse); }),
                   "since been labelled or noted: 2");
        undoImport(*project, leadOf(*project), posts, LaterWork::Discard);
        QCOMPARE(status(*project).posts, 0);
        QCOMPARE(
            status(Project(QDir(project->path() + ".backups").entryInfoList(QDir::Files).at(0).filePath())).labelled,
            2);
    }

    void goldSurvivesARoundTripByteForByte() {
        const auto project = newProject(awkwardScheme);
        importCsv(*project, "id,text,tags\n1,=SUM(A1),#a|f\\|g\n2,'quoted,\"b,c|d;e\"\n3,'=both,=h\n",
                  {.reading = {.columns = {.labels = {{"tags", "ana", "tags"}}}}});
        const QByteArray gold = exported(*project);
        QVERIFY(gold.contains("1,'=SUM(A1),#a|f\\|g,single"));
        QCOMPARE(exported(*roundTrip(*project, "csv", {"gold"})), gold);
    }

    void anyTextAndAnyLabelsComeBackExactly() {
        QVERIFY(rc::check([] {
            Scheme scheme{.dimensions = {{.name = "one"}, {.name = "many", .kind = Kind::Multi}}};
            for (Dimension& dimension : scheme.dimensions)
                for (const char* mark : {"a", "b", "c"})
                    dimension.labels.push_back(
                        {.name = QString::fromStdString(*awkwardText() + mark).trimmed().toStdString()});
            const auto project = Project::create(freshPath("any.crivo"), scheme, "lia");
            const auto texts = *rc::gen::container<std::vector<std::string>>(3, awkwardText());
            importRecords(*project, leadOf(*project), "texts",
                          [&](const auto& consume) {
                              for (std::size_t post = 0; post < texts.size(); ++post)
                                  consume({.id = std::to_string(post), .text = texts[post]});
                              return formats::ReadSummary{};
                          },
                          {});
            const auto& dimensions = project->scheme().dimensions;
            for (const auto& [post, many] :
                 {std::pair("0", Choice{0, 2}), std::pair("1", Choice{1}), std::pair("2", Choice{0, 1, 2})}) {
                const db::Work work{
                    State::Labelled,
                    {{storedId(dimensions[0]),
                      answerOf(dimensions[0], labelsOf(dimensions[0], {many.back()}), true, {})},
                     {storedId(dimensions[1]), answerOf(dimensions[1], labelsOf(dimensions[1], many), true, {})}}};
                project->record(leadOf(*project), db::Annotate{post, leadOf(*project), {}, work});
            }

            const auto copy = roundTrip(*project, *rc::gen::element("csv", "jsonl"), {"posts", "annotations"});
            for (std::size_t post = 0; post < texts.size(); ++post) {
                const PostKey key = db::findPost(copy->file(), std::to_string(post)).value();
                RC_ASSERT(db::readPost(copy->file(), key)->text == texts[post]);
                for (const std::size_t dimension : {0, 1})
                    RC_ASSERT(readVotes(*copy, key).votes[dimension].at(0).choice ==
                              readVotes(*project, key).votes[dimension].at(0).choice);
            }
        }));
    }

    void noneOfTheseComesBackAsAnAnswer() {
        const auto project = newProject(R"({"dimensions": [{"name": "tags", "kind": "multi", "labels": ["a", "b"]}]})");
        importCsv(*project, "id,text,a,b\n1,some words,0,0\n",
                  {.reading = {.columns = {.labels = {{"tags", "ana", "a", "a"}, {"tags", "ana", "b", "b"}}}}});
        for (const char* extension : {"csv", "jsonl"})
            for (const char* kind : {"gold", "annotations"})
                QCOMPARE(readVotes(*roundTrip(*project, extension, {kind})).at(0).votes[0].at(0).choice, Choice{});
    }

    void workIsInStepWithTheRowsMoved() {
        const auto small = toyProject({5'000}, 500);
        const auto large = toyProject({50'000}, 5'000);
        for (const char* kind : {"posts", "gold"}) {
            const int base = workOf(*small, [&] { exported(*small, kind); });
            QCOMPARE_GT(base, 0);
            QCOMPARE_LE(workOf(*large, [&] { exported(*large, kind); }), 11 * (base + 1));
        }
        const auto addThousand = [](Project& project) {
            return workOf(project, [&] { importCsv(project, ToyPosts{1000}.csv(), {.idPrefix = "more-"}); });
        };
        QCOMPARE_LE(addThousand(*large), addThousand(*small) + 1);
    }

    void anExportNeverReplacesTheProject() {
        const auto project = toyProject({3}, 3);
        const QString link = freshPath("gold.csv");
        QVERIFY(QFile::link(project->path(), link));
        VERIFY_HAS(failureOf([&] { exportTo(*project, link, "gold"); }), "would replace");
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
