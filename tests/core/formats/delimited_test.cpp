#include <QStringEncoder>

#include "scratch_files.h"

using namespace crivo::formats;
using namespace crivo::formats::scratch;

class DelimitedTest : public QObject {
    Q_OBJECT

private slots:
    void resavingATableChangesNothing_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        row("plain", "id,text\n1,\"Até já, Zé\"\n2,quiet street\n");
        row("no final line end", "id,text\n1,\"Até já, Zé\"\n2,quiet street");
        row("CRLF", "id,text\r\n1,\"Até já, Zé\"\r\n2,quiet street\r\n");
        row("CR", "id,text\r1,\"Até já, Zé\"\r2,quiet street\r");
        row("mark and semicolons", "\uFEFFID;Text\n1;Até já, Zé\n2;quiet street\n;\n");
        row("tabs", "id\ttext\n1\tAté já, Zé\n2\tquiet street\n");
        row("bars", "id|text\n1|Até já, Zé\n2|quiet street\n");
        row("declared separator", "sep=;\nid;text\n1;Até já, Zé\n2;quiet street\n");
        row("all quoted", "\"id\",\"text\"\n\"1\",\"Até já, Zé\"\n\"2\",\"quiet street\"\n");
        row("space after commas", "id, text\n1, \"Até já, Zé\"\n2, quiet street\n");
        row("stray spaces", " id ,text \n 1 ,\"Até já, Zé\" \n2,quiet street\n");
        row("title", "Comments\nMarch, second batch\n\nid,text\n1,\"Até já, Zé\"\n\n2,quiet street\n");
        row("padded title", "Comments;\n;\nid;text\n1;Até já, Zé\n2;quiet street\n");
        row("empty columns", ",id,text,,\n,1,\"Até já, Zé\",,\n,2,quiet street,,,\n");
        row("decimal ids", "id,text\n1.0,\"Até já, Zé\"\n2.0,quiet street\n");
        row("joined files", "id,text\n1,\"Até já, Zé\"\n\uFEFFid,text\n2,quiet street\n");
        row("UTF-16",
            QStringEncoder(QStringEncoder::Utf16LE)(u"\uFEFFid\ttext\r\n1\tAté já, Zé\r\n2\tquiet street\r\n"));
    }

    void resavingATableChangesNothing() {
        QFETCH(QByteArray, bytes);
        for (const char* name : {"posts.csv", "posts.txt"}) {
            const Contents read = load(file(name, bytes.toStdString()));
            QCOMPARE(read.ids, (Strings{"1", "2"}));
            QCOMPARE(read.texts, (Strings{"Até já, Zé", "quiet street"}));
            QCOMPARE(read.augmented, (Strings{"", ""}));
        }
    }

    void quotedCellsKeepTheirLineEndsAndQuotes() {
        const Contents read = csv("id,text\n1,\"a \"\"b\"\"\r\nc\"\n2,\" d \"\n");
        QCOMPARE(read.texts, (Strings{"a \"b\"\r\nc", " d "}));
        QCOMPARE(read.lines, (std::vector<std::int64_t>{2, 4}));
    }

    void quotesWithinABareCellAreText() {
        QCOMPARE(csv("id,text\n1,a 5\" nail\n2,\"Fine\" she said\n").texts,
                 (Strings{"a 5\" nail", "\"Fine\" she said"}));
    }

    void unquotedTabsSwallowNoRows() {
        QCOMPARE(csv("id\ttext\n1\t\"Hold on\n2\tmiddle\n3\tdone\"\n").texts,
                 (Strings{"\"Hold on", "middle", "done\""}));
    }

    void quotedTabsAreStillUnquoted() {
        QCOMPARE(csv("id\ttext\n1\t\"two\nlines\"\n").texts, Strings{"two\nlines"});
        QCOMPARE(csv("id\ttext\n1\t\"a \"\"b\"\"\"\n").texts, Strings{"a \"b\""});
    }

    void aLateRowDecidesHowTabsAreQuoted() {
        std::string bytes = "id\ttext\n0\t\"all of it\"\n";
        for (int i = 1; i < 20000; ++i)
            bytes += std::to_string(i) + "\tfiller\n";
        QCOMPARE(csv(bytes + "20000\t\"open\n").texts.front(), "\"all of it\"");
    }

    void aQuoteLeftOpenNamesItsLine() {
        VERIFY_SAYS(refusal(file("open.csv", "id,text\n1,\"a\nb\"\n2,\"open\n3,next\n")), "open.csv, line 4");
        VERIFY_SAYS(refusal(file("open.csv", "id,text\n1,\"open\n2,\"closed\"\n")), "line 2");
    }

    void aStraySeparatorIsRefused() {
        VERIFY_SAYS(refusal(file("wide.csv", "id,text\n1,well, well\n")), "line 2: This row has 3 cells");
    }

    void aLoneColumnMayHoldBareCommas() {
        QCOMPARE(csv("text\nwell, well\nso, so\n\"a\nb\"\n").texts, (Strings{"well, well", "so, so", "a\nb"}));
    }

    void withoutAHeaderColumnsAreNumbered() {
        const Contents read = csv("7,first\n8,second\n", {.columns = {.id = "1", .text = "2"}, .header = false});
        QCOMPARE(read.ids, (Strings{"7", "8"}));
        QCOMPARE(read.texts, (Strings{"first", "second"}));
    }

    void aMissingHeaderLosesNoPost() {
        QCOMPARE(remedyFor(file("bare.csv", "7,the first post here\n8,the second post here\n")), crivo::Remedy::Layout);
        QCOMPARE(remedyFor(file("bare.csv", "lol,no\nthe second post here,no\n")), crivo::Remedy::Layout);
        QCOMPARE(remedyFor(file("bare.csv", "lol\nthe second post here\n")), crivo::Remedy::Layout);
    }

    void aUsualNameAmongTheDataIsNoHeader() {
        QCOMPARE(csv("frase,tipo\num dia bom,comment\num dia mau,post\n").texts, (Strings{"um dia bom", "um dia mau"}));
        QCOMPARE(csv("text\nfirst\nno, comment\n").texts, (Strings{"first", "no, comment"}));
        QCOMPARE(csv("Batch,March\ntext,label\nfirst,no\n").texts, Strings{"first"});
    }

    void whatIsPassedOverIsCounted() {
        const Contents read = csv("Batch 4\nid,text\n1,\n2,  \nid,text\n3,kept\n");
        QCOMPARE(read.ids, Strings{"3"});
        QCOMPARE(read.skipped("no text"), 2);
        QCOMPARE(read.skipped("above the header"), 1);
        QCOMPARE(read.skipped("repeats of the header"), 1);
    }

    void rowsAndCharactersMayStraddleBlocks() {
        Strings texts;
        std::string bytes = "id,text\r\n";
        for (int i = 0; i < 30000; ++i) {
            texts.push_back(std::string(i % 7, 'x') + "🙂\r\n\"");
            bytes += std::to_string(i) + ",\"" + texts.back() + "\"\"\r\n";
        }
        const Contents read = csv(bytes);
        QVERIFY(read.texts == texts);
        QCOMPARE(read.lines.back(), 60000);
    }

    void aLegacyEncodingMustBeNamed() {
        const QString path = file("old.csv", "id,text\n1,plain\n2,\x93p\xE3o\x94\n");
        VERIFY_SAYS(refusal(path), "line 3");
        QCOMPARE(remedyFor(path), crivo::Remedy::Encoding);
        QCOMPARE(load(path, {.encoding = "windows-1252"}).texts.back(), "“pão”");
        VERIFY_SAYS(refusal(path, {.encoding = "klingon"}), "no encoding called “klingon”");
    }

    void aCharacterCutShortIsRefused() {
        VERIFY_SAYS(refusal(file("cut.csv", "id,text\n1,p\xC3")), "line 2: This is not text in the encoding");
    }

    void proseIsOnePostALine() {
        const Contents read = load(file("posts.txt", "[deleted], it said\r\n\r\n\"well, well\r\ncomment\r\n"));
        QCOMPARE(read.texts, (Strings{"[deleted], it said", "\"well, well", "comment"}));
        QCOMPARE(load(file("posts.txt", "@relationship goals\nyes\n")).texts.size(), 2U);
    }

    void arffHasQuotesEscapesAndMissingValues() {
        const Contents read = load(
            file("posts.arff",
                 "% by a script\n@RELATION posts\n@attribute 'the class' {no,yes}\n"
                 "@Attribute text string\n\n@data\nyes,'it\\'s\\nlate, no?'\n% aside\n?, 'don't' \nno,bare, {2}\n"),
            withLabels({{"hate", "", "the class"}}));
        QCOMPARE(read.texts, (Strings{"it's\nlate, no?", "don't", "bare"}));
        QCOMPARE(read.rawAnswers.size(), 2U);
        QCOMPARE(read.lines.front(), 7);
        VERIFY_SAYS(refusal(file("bad.arff", "@relation r\n@attribute text string\n@data\n'a','b'\n")), "line 4");
    }
};

QTEST_GUILESS_MAIN(DelimitedTest)
#include "delimited_test.moc"
