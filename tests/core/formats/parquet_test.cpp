#include <random>
#include <thread>

#include "core/formats/read_limits.h"
#include "core/formats/table_writer.h"
#include "scratch_files.h"

using namespace crivo::formats;
using namespace crivo::formats::scratch;

namespace {

using Cells = std::vector<Cell>;

/// parquet/make.py wrote these.
QString sample(const QString& name) {
    return QT_TESTCASE_SOURCEDIR "/core/formats/parquet/" + name + ".parquet";
}

Strings cellsOf(const Preview& shown, const std::string& column) {
    const auto position = std::ranges::find(shown.header, column) - shown.header.begin();
    Strings cells;
    for (const Strings& row : shown.rows)
        cells.push_back(row.at(position));
    return cells;
}

} // namespace

class ParquetTest : public QObject {
    Q_OBJECT

private slots:
    void arrowIsLoadedOnlyWhenItIsNeededAndOutlivesThatThread() {
        csv("id,text\n1,PAR1\n");
        QCOMPARE(load(file("posts.txt", "PAR1 is the first hole\nand the easiest\n")).texts.size(), 2U);
        QVERIFY(!bytesOf("/proc/self/maps").contains("libarrow"));
        for (int worker = 0; worker < 3; ++worker) {
            std::thread([] {
                const auto writer = writeTable(pathOf("worker.parquet"), {"text"}, false);
                writer->write(Cells{"from a worker"});
                writer->commit();
            }).join();
        }
        QCOMPARE(load(pathOf("worker.parquet")).texts, Strings{"from a worker"});
        QVERIFY(bytesOf("/proc/self/maps").contains("libarrow"));
    }

    void everyTypeIsReadAsPeopleWouldWriteIt() {
        const Contents read = load(file("no-extension", bytesOf(sample("types"))));
        QCOMPARE(read.ids, (Strings{"1520110000000000001", "18446744073709551615"}));
        QCOMPARE(read.texts, (Strings{"The tide is out", "A maré subiu"}));
        QCOMPARE(read.dates, (Strings{"2026-02-01T09:30:00Z", ""}));

        const Preview shown = preview(sample("types"), {}, 2);
        QCOMPARE(shown.format, "Parquet");
        for (const auto& [column, cell] : Members{{"day", "1969-12-31"},
                                                  {"score", "0.1"},
                                                  {"price", "1.50"},
                                                  {"kind", "reply"},
                                                  {"seen", "true"},
                                                  {"raw", "bytes"},
                                                  {"place.name", "pier"},
                                                  {"place.at.x", "3"},
                                                  {"tags", "a\\|b|c"},
                                                  {"links", withQuotes("[{'to':'x','n':null}]")},
                                                  {"counts", withQuotes("{'k':'1'}")}})
            QCOMPARE(cellsOf(shown, column), (Strings{cell, ""}));
    }

    void classLabelsAreReadByTheirNames() {
        const Preview shown = preview(sample("classes"), {}, 3);
        QCOMPARE(cellsOf(shown, "label"), (Strings{"yes", "no", ""}));
        QCOMPARE(cellsOf(shown, "all"), (Strings{"no|yes", "", "yes"}));
    }

    void aRangeThatPandasKeepsAsItsIndexIsAColumn() {
        QCOMPARE(load(sample("classes")).ids, (Strings{"101", "103", "105"}));
    }

    void whatWouldBeMisreadIsRefused() {
        VERIFY_SAYS(refusal(sample("rounded-ids")), "rounded");
        VERIFY_SAYS(refusal(sample("not-utf8")), "line 2: A text in this row is not UTF-8");
        const std::string bytes = bytesOf(sample("types"));
        VERIFY_SAYS(refusal(file("cut.parquet", bytes.substr(0, bytes.size() / 2))), "cut short");
        VERIFY_SAYS(refusal(packed("posts.parquet.gz", {{"posts", bytes}})), "Unpack it first");
        VERIFY_SAYS(refusal(packed("posts.zip", {{"posts.parquet", bytes}})), "Unpack it first");
    }

    void theLimitsApply() {
        VERIFY_SAYS(refusal(sample("deep")), "nested more than 64 deep");
        VERIFY_SAYS(refusal(sample("many-copies")), "more than 200 times its size");
        VERIFY_SAYS(refusal(sample("huge-copies")), "which is the limit");

        const QString path = pathOf("large.parquet");
        const auto writer = writeTable(path, {"text"}, false);
        writer->write(Cells{std::string(limits::postBytes + 1, 'a')});
        writer->commit();
        VERIFY_SAYS(refusal(path), "longer than 8 MB");

        Strings header{"text"};
        while (header.size() <= limits::columns)
            header.push_back(std::to_string(header.size()));
        writeTable(path, header, false)->commit();
        VERIFY_SAYS(refusal(path), "columns");
    }

    void aDamagedFileIsRefusedOrReadAndNeverCrashes() {
        const std::string bytes = bytesOf(sample("types"));
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same damage every time
        int refused = 0;
        for (int attempt = 0; attempt < 400; ++attempt) {
            std::string damaged = bytes;
            damaged[random() % damaged.size()] = static_cast<char>(random());
            refused += refusal(file("damaged.parquet", damaged)).contains("accepted") ? 0 : 1;
        }
        QCOMPARE_GT(refused, 50);
    }

    void manyRowGroupsComeBackInOrder() {
        const QString path = pathOf("many.parquet");
        const auto writer = writeTable(path, {"id", "text", "late"}, false);
        Strings ids;
        for (int row = 0; row < 2'000; ++row) {
            const std::string text = ids.emplace_back(std::to_string(row)) + std::string(20'000, 'a');
            writer->write(Cells{ids.back(), text, row < 1'999 ? Cell() : Cell(0.5)});
        }
        writer->commit();
        const Contents read = load(path);
        QCOMPARE(read.ids, ids);
        QCOMPARE(read.augmented.back(), withQuotes("{'late':'0.5'}"));
    }

    void anAbandonedExportLeavesTheOldFile() {
        for (const char* name : {"kept.parquet", "kept.xlsx"}) {
            const QString path = file(name, "old");
            writeTable(path, {"text"}, false)->write(Cells{std::string(20 << 20, 'a')});
            QCOMPARE(bytesOf(path), "old");
        }
        QCOMPARE(QDir(pathOf("")).entryList({"kept*"}).size(), 2);
    }
};

QTEST_GUILESS_MAIN(ParquetTest)
#include "parquet_test.moc"
