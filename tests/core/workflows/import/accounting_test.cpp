#include <rapidcheck.h>

#include "core/project/status.h"
#include "core/workflows/pool/lexicons.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

namespace {

ImportOptions withLabel(const std::string& dimension, const std::string& annotator = "") {
    return {.reading = {.columns = {.labels = {{dimension, annotator, "label"}}}}};
}

std::unique_ptr<Project> topicProject() {
    return newProject(
        QString("{'dimensions': [{'name': 't', 'kind': 'multi', 'labels': ['age', 'faith', 'special_needs', 'a, b']}]}")
            .replace(u'\'', u'"'));
}

} // namespace

class AccountingTest : public QObject {
    Q_OBJECT

private slots:
    void everyRowAndVoteIsCounted() {
        QVERIFY(rc::check([] {
            const auto project = newProject();
            for (int round = 0; round < 2; ++round) {
                QByteArray table = "id,text,worker,label\n";
                const int rows = *rc::gen::inRange(1, 25);
                for (int row = 0; row < rows; ++row)
                    table += *rc::gen::element("a,one", "b,two", "c,three", "c,", "d,") +
                             QByteArray(*rc::gen::element(",ana,", ",ben,")) +
                             *rc::gen::element("no\n", "yes\n", "NA\n");
                const ImportSummary summary = importCsv(*project, table, withLabel("hate"));
                std::int64_t skippedRows = 0;
                std::int64_t skippedVotes = 0;
                for (const auto& [reason, count] : summary.skipped)
                    (reason.startsWith("rows") ? skippedRows : skippedVotes) += count;
                RC_ASSERT(summary.rows == rows);
                RC_ASSERT(summary.postsAdded + summary.postsKnown + summary.labelRows + skippedRows == rows);
                RC_ASSERT(summary.labelsAdded + summary.labelsKnown + summary.labelsReplaced + skippedVotes == rows);
            }
        }));
    }

    void aDryRunShowsTheColumnsAndPostsAndChangesNothing() {
        const auto project = newProject();
        const QByteArray table =
            "Tweet ID,tweet,rater,label,lang\n7,the bus is late,ana,no,en\n7,the bus is late,ben,yes,en\n";
        ImportOptions options = withLabel("hate");
        options.dryRun = true;
        const ImportSummary trial = importCsv(*project, table, options);
        VERIFY_HAS(trial.lines().join('\n'),
                   "posts.csv (CSV): text from “tweet”, id from “Tweet ID”, annotator from “rater”, labels for “hate” "
                   "from “label”\nKept with the posts: “lang”");
        QCOMPARE(trial.firstPostLines(),
                 (QStringList{"7: the bus is late", "    label “no” (ana), label “yes” (ben)"}));
        QCOMPARE(status(*project).posts, 0);
        QCOMPARE(project->roster().members().size(), 1U);
        QCOMPARE(importCsv(*project, table, withLabel("hate")).lines(), trial.lines());
    }

    void labelsThatWereNotAskedForAreMentioned() {
        VERIFY_HAS(importCsv(*newProject(), "id,text,label\n1,a,no\n").lines().back(), "may hold some: “label”");
    }

    void severalLabelsMayBeJoinedInAnyWay() {
        for (const QByteArray cell :
             {"age|special_needs", "age,special_needs", "age; special_needs", "age / special_needs",
              "age_special_needs", "special_needs age", "age+special_needs", "age\nspecial_needs",
              "['age', 'special_needs']", "{'age', 'special_needs'}", "c('age', 'special_needs')"}) {
            const auto project = topicProject();
            importCsv(*project, "id,text,label\n1,x,\"" + cell + "\"\n2,y,\"a, b\"\n", withLabel("t", "ana"));
            VERIFY_HAS(exported(*project), "1,x,age|special_needs,");
            VERIFY_HAS(exported(*project), "2,y,\"a, b\",");
        }
        VERIFY_HAS(failureOf([] { importCsv(*topicProject(), "id,text,label\n1,x,\"age,size\"\n", withLabel("t")); }),
                   "“size” is not a label");
    }

    void aFilesOwnSchemeHasLabelsAndNotTheirCombinations() {
        const auto found = [](const QByteArray& rows) {
            return labelsInFile(freshFile("a.csv", "text,label\n" + rows), withLabel("t").reading).at(0).labels;
        };
        using Names = std::vector<std::string>;
        QCOMPARE(found("a,rude\nb,fear\nc,rude_fear\nd,\"rude,odd\"\n"), (Names{"rude", "fear", "odd"}));
        QCOMPARE(found("a,hate\nb,not_hate\nc,\"Yes, clearly\"\n"), (Names{"hate", "not_hate", "Yes, clearly"}));
    }

    void aListOfVotesIsNeverOneVote() {
        const auto project = newProject();
        const QByteArray table = "id,text,label\n1,x,\"['yes', 'yes']\"\n";
        ImportOptions options = withLabel("hate");
        VERIFY_HAS(failureOf([&] { importCsv(*project, table, options); }), "number the votes");
        options.reading.numberedVotes = true;
        QCOMPARE(importCsv(*project, table, options).labelsAdded, 2);
        VERIFY_HAS(exported(*project, "annotations"), "1,annotator 2,hate,yes");
    }

    void aSecondFileLabelsLinesThatWereImportedBefore() {
        const auto project = newProject();
        const QString texts = freshFile("texts.txt", "the bus is late\nthe park is shut\n");
        importFiles(*project, leadOf(*project), {texts}, {});
        const ImportSummary summary = importFiles(*project, leadOf(*project), {texts},
                                                  {.reading = {.labelsFile = freshFile("labels.txt", "0\n1\n")}});
        QCOMPARE(summary.postsKnown, 2);
        VERIFY_HAS(exported(*project), "the bus is late,no,");
        VERIFY_HAS(exported(*project), "the park is shut,yes,");
    }

    void oneBadTermDoesNotRefuseALexicon() {
        const LexiconFile read = readLexiconFile(freshFile("rude.txt", "oaf\n@ss\nlout\n"));
        QCOMPARE(read.lexicon.texts(), (std::vector<std::string>{"oaf", "lout"}));
        VERIFY_HAS(read.lines().back(), "1 (@ss)");
    }
};

QTEST_GUILESS_MAIN(AccountingTest)
#include "accounting_test.moc"
