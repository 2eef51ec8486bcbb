#include "core/formats/table_writer.h"

#include <cmath>

#include <rapidcheck.h>

#include "core/formats/label_cell.h"
#include "scratch_files.h"

using namespace crivo::formats;
using namespace crivo::formats::scratch;

namespace {

using Row = std::vector<Cell>;

/// Any Unicode text, with far more than its share of the characters that mean something to a parser.
rc::Gen<std::string> anyText() {
    using namespace std::string_view_literals;
    constexpr auto special = U"\0,;\t|\\\"'\r\n =+-@#{[%\u00a0\u2028\uFEFF\uFFFD"sv;
    const auto scalar = rc::gen::suchThat(rc::gen::resize(100, rc::gen::inRange(0U, 0x110000U)),
                                          [](unsigned c) { return !QChar::isSurrogate(c); });
    const auto character =
        rc::gen::oneOf(scalar, rc::gen::elementOf(std::vector<unsigned>(special.begin(), special.end())));
    return rc::gen::map(rc::gen::scale(0.2, rc::gen::container<std::vector<unsigned>>(character)),
                        [](const std::vector<unsigned>& codes) {
                            QString text;
                            for (const unsigned code : codes)
                                text += QStringView(QChar::fromUcs4(code));
                            return text.toStdString();
                        });
}

rc::Gen<Strings> anyLabels() {
    return rc::gen::scale(0.3, rc::gen::container<Strings>(rc::gen::nonEmpty(anyText())));
}

/// A row whose text is blank is no post.
bool isVisible(const std::string& text) {
    return !QString::fromStdString(text).trimmed().isEmpty();
}

} // namespace

class TableWriterTest : public QObject {
    Q_OBJECT

private slots:
    void csvGuardsFormulasAndNamesThem() {
        const QString path = pathOf("out.csv");
        const auto writer = writeTable(path, {"id", "text", "=n"}, false);
        writer->write(Row{"-1", "@al hi", -0.5});
        writer->write(Row{"2", "'=kept", Strings{"+a", "b|c"}});
        writer->write(Row{"3", "a;=b", Cell()});
        QCOMPARE(writer->commit(), 4);
        QCOMPARE(bytesOf(path),
                 "id,text,'=n,crivo:guarded\n'-1,'@al hi,-0.5,id|text\n2,'=kept,'+a|b\\|c,'=n\n3,\"a;=b\",,\n");

        const Contents read = load(path);
        QCOMPARE(read.ids, (Strings{"-1", "2", "3"}));
        QCOMPARE(read.texts, (Strings{"@al hi", "'=kept", "a;=b"}));
        QCOMPARE(read.summary.extraColumns, Strings{"=n"});
    }

    void exactCsvChangesNothing() {
        const QString path = pathOf("out.CSV");
        const auto writer = writeTable(path, {"id", "text"}, true);
        writer->write(Row{"1", "=1+1"});
        QCOMPARE(writer->commit(), 0);
        QCOMPARE(bytesOf(path), "id,text\n1,=1+1\n");
    }

    void jsonLinesHaveTypes() {
        const QString path = pathOf("out.jsonl");
        const auto writer = writeTable(path, {"a", "b", "c", "d", "e"}, false);
        writer->write(Row{"=\"\t\n", 0.25, Strings{"x", "y"}, Cell(), std::nan("")});
        QCOMPARE(writer->commit(), 0);
        QCOMPARE(bytesOf(path), "{\"a\":\"=\\\"\\u0009\\n\",\"b\":0.25,\"c\":[\"x\",\"y\"],\"d\":null,\"e\":null}\n");
    }

    void anAbandonedExportLeavesTheOldFile() {
        const QString path = file("kept.csv", "old");
        writeTable(path, {"text"}, false)->write(Row{std::string(1 << 20, 'a')});
        QCOMPARE(bytesOf(path), "old");
        QCOMPARE(QDir(pathOf("")).entryList({"kept*"}), QStringList{"kept.csv"});
    }

    void anUnknownFormatOrFolderIsRefused() {
        QVERIFY_THROWS_EXCEPTION(crivo::Error, writeTable(pathOf("out.xls"), {"id"}, false));
        QVERIFY_THROWS_EXCEPTION(crivo::Error, writeTable(pathOf("absent/out.csv"), {"id"}, false));
    }

    void aTypedBackslashStaysInALabel() { QCOMPARE(splitLabels("a\\b||c\\"), (Strings{"a\\b", "c\\"})); }

    void anyLabelsSurviveACell() {
        QVERIFY(rc::check([] {
            const Strings labels = *anyLabels();
            RC_ASSERT(splitLabels(joinLabels(labels)) == labels);
        }));
    }

    void anyTextAndLabelsSurviveAnExport_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("exact");
        QTest::newRow("CSV") << "out.csv" << false;
        QTest::newRow("exact CSV") << "out.csv" << true;
        QTest::newRow("JSON Lines") << "out.jsonl" << false;
        QTest::newRow("Parquet") << "out.parquet" << false;
        QTest::newRow("xlsx") << "out.xlsx" << false;
    }

    void anyTextAndLabelsSurviveAnExport() {
        QFETCH(QString, name);
        QFETCH(bool, exact);
        QVERIFY(rc::check([&] {
            const auto texts = *rc::gen::container<Strings>(rc::gen::suchThat(anyText(), isVisible));
            const auto labels = *rc::gen::container<std::vector<Strings>>(texts.size(), anyLabels());
            const std::string dimension =
                *rc::gen::element<std::string>("t", "=t", "'=t", "'t", "a|b", "a,\"b;c;d;e;f");

            const auto writer = writeTable(pathOf(name), {"id", "text", dimension, dimension + ":source"}, exact);
            for (std::size_t i = 0; i < texts.size(); ++i)
                writer->write(Row{std::to_string(i), texts[i], labels[i], "single"});
            writer->commit();

            const Contents read = load(pathOf(name));
            RC_ASSERT(read.texts == texts);
            RC_ASSERT(read.rawAnswers.size() == texts.size());
            for (std::size_t i = 0; i < texts.size(); ++i) {
                RC_ASSERT(read.rawAnswers[i].dimension == dimension);
                RC_ASSERT(splitLabels(read.rawAnswers[i].labels) == labels[i]);
            }
        }));
    }
};

QTEST_GUILESS_MAIN(TableWriterTest)
#include "table_writer_test.moc"
