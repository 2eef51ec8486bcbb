#include <set>

#include "scratch_files.h"

using namespace crivo::formats;
using namespace crivo::formats::scratch;

class ColumnsTest : public QObject {
    Q_OBJECT

private slots:
    void usualNamesAreFoundAndTheRestIsKept() {
        const Contents read =
            csv("Tweet ID,Full_Text,in_reply_to,conversation_id,title,username,created_at,lang,,lang\n"
                "007,NA,6.0,1,Vote,al,2025-03-04,\"p\"\"t\",x,\n");
        QCOMPARE(read.ids, Strings{"007"});
        QCOMPARE(read.texts, Strings{"NA"});
        QCOMPARE(read.parents, Strings{"6"});
        QCOMPARE(read.threads, Strings{"1"});
        QCOMPARE(read.titles, Strings{"Vote"});
        QCOMPARE(read.authors, Strings{"al"});
        QCOMPARE(read.dates, Strings{"2025-03-04"});
        QCOMPARE(read.augmented, Strings{"{\"lang\":\"p\\\"t\",\"9\":\"x\"}"});
        QCOMPARE(read.summary.extraColumns, (Strings{"lang", "9", "lang (2)"}));
    }

    void aRoleCanBeNamedOrTurnedOff() {
        const Contents read = csv("id,text,Clean\n1,raw,tidy\n", {.columns = {.id = "-", .text = "clean"}});
        QCOMPARE(read.texts, Strings{"tidy"});
        QCOMPARE(read.summary.extraColumns, (Strings{"id", "text"}));
    }

    void theOnlyColumnOfProseIsTheText() {
        QCOMPARE(csv("n,frase,grupo\n1,um dia bom,a b c\n2,outro dia mau,a b c\n").texts.back(), "outro dia mau");
        QCOMPARE(remedyFor(file("two.csv", "pt,en\num dia bom,a good day\n")), crivo::Remedy::Layout);
    }

    void aMissingColumnListsTheOthers() {
        const QString path = file("posts.csv", "id,text\n1,a\n");
        VERIFY_SAYS(refusal(path, {.columns = {.date = "when"}}), "Choose one of these: “id”, “text”");
        QCOMPARE(remedyFor(path, {.columns = {.date = "when"}}), crivo::Remedy::DateColumn);
        VERIFY_SAYS(refusal(path, withLabels({{"hate", "", "%1"}})), "no column “%1”. Choose");
    }

    void roundedIdsAreRefused() {
        VERIFY_SAYS(refusal(file("ids.csv", "id;text\n1,73205E+18;a\n")), "1,73205E+18");
        QCOMPARE(csv("id,text\n12e45,a\n").ids, Strings{"12e45"});
    }

    void generatedIdsKeepRepeatsApartAndDoNotDependOnPosition() {
        const Strings ids = csv("text,thread\nlol,a\nlol,a\nlol,b\n").ids;
        QCOMPARE(std::set(ids.begin(), ids.end()).size(), 3U);
        QCOMPARE(csv("text,thread\nlol,b\nnew,a\nlol,a\n").ids[2], ids[0]);
    }

    void generatedIdsSurviveSavingTheFileAgain() {
        QCOMPARE(csv("text\r\n\"a\r\nb \"\r\n").ids, csv("text\n\"a\nb\"\n").ids);
    }

    void annotatorsOfOneTextShareItsGeneratedId() {
        const Contents read =
            csv("text,rater,label\nlol,ana,no\nlol,ben,yes\nlol,ana,no\n", withLabels({{"hate", "", "label"}}));
        const Strings posts = csv("text\nlol\nlol\n").ids;
        QCOMPARE(read.answers,
                 (Strings{posts[0] + "/hate/ana/no", posts[0] + "/hate/ben/yes", posts[1] + "/hate/ana/no"}));
        QCOMPARE(read.summary.extraColumns, Strings{});
    }

    void aRowForEachVoteGivesOnePostEvenIfNoLabelsAreRead() {
        const Contents read = csv("text,annotator\nlol,ana\nlol,ben\n");
        QCOMPARE(read.ids[0], read.ids[1]);
        QCOMPARE(read.summary.extraColumns, Strings{});
    }

    void eachAnnotatorMayHaveAColumn() {
        const Contents read =
            csv("id,text,a,b\n1,x, Yes ,\n2,y,NA,no\n", withLabels({{"hate", "ana", "a"}, {"hate", "ben", "b"}}));
        QCOMPARE(read.answers, (Strings{"1/hate/ana/Yes", "2/hate/ana/NA", "2/hate/ben/no"}));
    }

    void flagsJoinIntoOneAnswer() {
        const ReadOptions options = withLabels({{"target", "", "a", "age"}, {"target", "", "b", "a|b"}});
        QCOMPARE(csv("id,text,a,b\n1,x,1.0,TRUE\n2,x,0,0\n3,x,,NA\n4,x,,x\n", options).answers,
                 (Strings{"1/target//age|a\\|b", "2/target//", "4/target//a\\|b"}));
        VERIFY_SAYS(refusal(file("flags.csv", "id,text,a,b\n1,x,2,0\n"), options), "line 2: The column “a” holds “2”");
    }

    void labelsMayBeListedBesideTheirAnnotators() {
        const ReadOptions options = withLabels({{"hate", "", "votes"}});
        QCOMPARE(csv("id,text,annotators,votes\n1,x,\"ana,ben\",\"0,1\"\n", options).answers,
                 (Strings{"1/hate/ana/0", "1/hate/ben/1"}));
        VERIFY_SAYS(refusal(file("votes.csv", "id,text,annotators,votes\n1,x,ana,\"0,1\"\n"), options),
                    "Labels: 2. Annotators: 1.");
    }

    void idsAndLabelsAloneLabelExistingPosts() {
        const Contents read =
            csv("id,label,note\n1,yes,hard to say really\n,no,not sure at all\n", withLabels({{"hate", "", "label"}}));
        QVERIFY(!read.hasText);
        QCOMPARE(read.answers, Strings{"1/hate//yes"});
        QCOMPARE(read.skipped("no id"), 1);
    }

    void exportedAnnotationsNeedNoOptions() {
        const char* bytes =
            "id,annotator,dimension,label,blind,guidelines,text\n1,ana,hate,yes,no,2,x\n1,ben,target,,yes,2,x\n";
        QCOMPARE(csv(bytes).answers, (Strings{"1/hate/ana/yes (assisted)", "1/target/ben/"}));
        QCOMPARE(csv(bytes).summary.extraColumns, Strings{});
        QCOMPARE(csv(bytes, withLabels({{"abuse", "", "hate"}})).answers, Strings{"1/abuse/ana/yes (assisted)"});
        QCOMPARE(csv(bytes, {.exportedLabels = false}).answers, Strings{});
    }

    void exportedGoldGivesOnlyWhatPeopleSettled() {
        const Contents read = csv("id,text,t,t:source\n1,x,a|b,majority\n2,x,,single\n3,x,,tie\n4,x,a,model\n5,x,,\n");
        QCOMPARE(read.answers, (Strings{"1/t//a|b", "2/t//"}));
        QCOMPARE(read.summary.extraColumns, Strings{});
    }

    void datesComeOutInOneSpelling_data() {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("iso");
        for (const char* day : {"2025-03-14", "2025/3/14", "14.03.2025", "3/14/25", "14-Mar-25", "March 14th, 2025",
                                "Friday, 14 March 2025", "20250314", "45730", "2025-03-14 00:00:00"})
            QTest::newRow(day) << day << "2025-03-14";
        for (const char* moment :
             {"2025-03-14T15:09:26.000Z", "Fri Mar 14 15:09:26 +0000 2025", "1741964966", "1741964966000",
              "1741964966.0", "Fri, 14 Mar 2025 15:09:26 GMT", "2025-03-14 15:09:26+00:00"})
            QTest::newRow(moment) << moment << "2025-03-14T15:09:26Z";
        QTest::newRow("12-hour clock") << "3/14/2025 12:05 AM" << "2025-03-14T00:05:00";
        QTest::newRow("offset") << "2025-03-14T15:09:26.5-0300" << "2025-03-14T15:09:26.5-03:00";
        for (const char* other : {"last week", "2025-02-30", "2025", "25:00"})
            QTest::newRow(other) << other << other;
    }

    void datesComeOutInOneSpelling() {
        QFETCH(QString, written);
        QFETCH(QString, iso);
        QCOMPARE(csv("text;date\nx;" + written.toStdString()).dates, Strings{iso.toStdString()});
    }

    void anyDateInTheColumnSettlesItsOrder() {
        QCOMPARE(csv("text,date\nx,01/02/2025\ny,25/02/2025\n").dates.front(), "2025-02-01");
        QCOMPARE(csv("text,date\nx,01/02/2025\ny,02/25/2025\n").dates.front(), "2025-01-02");
    }

    void anAmbiguousColumnOfDatesNamesTheOption() {
        const QString path = file("dates.csv", "text,date\nx,03/03/2025\ny,01/02/2025\n");
        VERIFY_SAYS(refusal(path), "line 3: The date “01/02/2025”");
        QCOMPARE(remedyFor(path), crivo::Remedy::DateOrder);
        QCOMPARE(load(path, {.dateOrder = DateOrder::MonthFirst}).dates.back(), "2025-01-02");
    }

    void aPreviewShowsRowsAndGuesses() {
        const Preview shown = preview(file("posts.csv", "key\tBody\tgold_label\n1\ta\tno\n2\tb\tyes\n"), {}, 1);
        QCOMPARE(shown.format, "TSV");
        QCOMPARE(shown.rows, (std::vector<Strings>{{"1", "a", "no"}}));
        QCOMPARE(shown.columns.text, "Body");
        QCOMPARE(shown.columns.id, "");
        QCOMPARE(shown.likelyLabels, Strings{"gold_label"});
        QCOMPARE(preview(file("posts.csv", "a,b\n1,2\n"), {}, 5).columns.text, "");
    }
};

QTEST_GUILESS_MAIN(ColumnsTest)
#include "columns_test.moc"
