#include "core/workflows/export/predict.h"

#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

namespace {

QString withoutProbabilities(QString table) {
    return table.remove(QRegularExpression(R"((?<=,yes|,no),[\d.e-]+,[\d.e-]+)"));
}

} // namespace

class PredictTest : public QObject {
    Q_OBJECT

    const std::unique_ptr<Project> project_ = toyProject({}, 120);

    QString predicted(const QString& input, const QString& name = "out.csv") {
        const QString output = freshPath(name);
        predictFile(*project_, input, output);
        return contentsOf(output);
    }

    void startPiping(QProcess& process, const QStringList& options = {}) {
        process.start(crivoProgram(), QStringList{"predict", project_->path(), "-", "-o", "-"} + options);
    }

    Outcome piped(const QByteArray& bytes, const QStringList& options = {}) {
        QProcess process;
        startPiping(process, options);
        process.write(bytes);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

private slots:
    void everyRowAndColumnIsKept() {
        const QString input =
            freshFile("new.csv",
                      "tweet_id,text,hate,date,crivo:guarded\n7.0,'@al vermin filth,maybe,01/02/2026,text\n"
                      "8,,none,,\n7.0,bako balo,,,\n");
        QCOMPARE(withoutProbabilities(predicted(input)),
                 "id,hate,hate:no,hate:yes,tweet_id,text,hate (source),date,crivo:guarded\n"
                 "7.0,yes,7.0,'@al vermin filth,maybe,01/02/2026,text\n8,,,,8,,none,,\n7.0,no,7.0,bako balo,,,\n");
    }

    void aColumnThatFirstComesLateInAFileIsKept() {
        const QByteArray lines = QByteArray("{\"text\": \"bako\"}\n").repeated(50'001);
        const QString table = predicted(freshFile("new.jsonl", lines + R"({"text": "a", "tags": ["x"]})"), "out.jsonl");
        QCOMPARE(table.count('\n'), 50'002);
        QVERIFY(table.endsWith(R"("text":"a","tags":["x"]})" + QString('\n')));
    }

    void rowsStayInOrderThroughManyBatches() {
        const QString few = predicted(freshFile("new.csv", "id,text\na,bako balo\nb,vermin filth\nc,\n"));
        QByteArray rows = "id,text\n";
        QString expected = few.section('\n', 0, 0) + '\n';
        const QStringList answers = few.split('\n').sliced(1, 3);
        const QByteArrayList texts{",bako balo\n", ",vermin filth\n", ",\n"};
        for (int row = 0; row < 210'000; ++row) {
            rows += QByteArray::number(row) + texts[row % 3];
            expected += QString::number(row) + answers[row % 3].sliced(1) + '\n';
        }
        QVERIFY(predicted(freshFile("new.csv", rows)) == expected);
    }

    void aPipeGivesWhatAFileDoes_data() {
        QTest::addColumn<QByteArray>("bytes");
        QByteArray table = "id,text,n\n";
        QByteArray lines;
        QByteArray indented;
        for (int row = 0; row < 6'000; ++row) {
            const QByteArray id = QByteArray::number(row);
            table += id + (row % 3 == 0 ? ",\"vermin,\n\"\"said\"\"\nhe\"," : ",a 5\" disk,") + id + '\n';
            lines += "{\"id\": " + id + ", \"text\": " + "\"bako } " + id + "\"}\n";
            indented += "{\n  \"id\": " + id + ",\n  \"o\": {\n  \"k\": 1}\n  ,\"text\": \"bako\"\n}\n";
        }
        QTest::newRow("CSV") << table;
        QTest::newRow("JSON Lines") << lines;
        QTest::newRow("indented JSON") << indented;
        QTest::newRow("an array") << "[\n" + QByteArray(lines.trimmed()).replace("\n", ",\n") + "]";
        const QString parquet = freshPath("posts.parquet");
        exportTo(*toyProject({30'000}), parquet, "posts");
        QTest::newRow("Parquet") << contentsOf(parquet);
    }

    void aPipeGivesWhatAFileDoes() {
        QFETCH(QByteArray, bytes);
        const Outcome outcome = piped(bytes);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        QVERIFY(outcome.out == predicted(freshFile("new", bytes)).toUtf8());
    }

    void rowsAreAnsweredWhileThePipeIsStillOpen() {
        QProcess process;
        startPiping(process, {"--jsonl"});
        const auto answerTo = [&](const QByteArray& bytes) {
            process.write(bytes);
            while (!process.canReadLine() && process.waitForReadyRead(120'000)) {
            }
            return process.readLine();
        };
        VERIFY_HAS(answerTo("id,text\na,vermin filth\nb,\"bako\n"), R"({"id":"a","hate":"yes")");
        VERIFY_HAS(answerTo("balo\"\n"), R"("text":"bako\nbalo")");
        VERIFY_HAS(answerTo("c,bako\n"), R"({"id":"c","hate":"no")");
        process.write("d,one,cell too many\n");
        QVERIFY(process.waitForFinished(120'000));
        VERIFY_HAS(process.readAllStandardError(), "Standard input, line 6");
    }

    void whatMakesNoSenseIsRefused() {
        VERIFY_HAS(piped("id,text\na,b\n", {"--json"}).messages, "--jsonl");
        VERIFY_HAS(piped("id,text\na,b\n", {"--text", "body"}).messages, "no column “body”");
        QCOMPARE(piped("").out, "id,hate,hate:no,hate:yes,crivo:guarded\n");
    }
};

QTEST_GUILESS_MAIN(PredictTest)
#include "predict_test.moc"
