#include "scratch_files.h"

using namespace crivo::formats;
using namespace crivo::formats::scratch;
using namespace std::string_literals;

namespace {

const std::string table = "id,text\n1,a\n2,b\n";
const std::string headerRow =
    "<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c><c t='inlineStr'><is><t>date</t></is></c></row>";

std::string sheet(const std::string& rows) {
    return "<?xml version='1.0' encoding='UTF-8'?><worksheet><sheetData>" + rows + "</sheetData></worksheet>";
}

QString workbook(const Strings& sheets) {
    Members parts{{"xl/sharedStrings.xml",
                   "<sst><si><t>id</t></si><si><t>text</t></si><si><r><t>bold &amp;</t></r>"
                   "<r><t> plain_x000D__x005F_x000D_</t></r><rPh><t>sound</t></rPh></si></sst>"},
                  {"xl/styles.xml",
                   "<styleSheet><numFmt numFmtId='164' formatCode='dd/mm/yyyy hh:mm'/>"
                   "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/></cellXfs></styleSheet>"}};
    QString list;
    QString links;
    for (std::size_t n = 1; n <= sheets.size(); ++n) {
        list += QString("<sheet name='Sheet%1' r:id='r%1'/>").arg(n);
        links += QString("<Relationship Id='r%1' Type='x/worksheet' Target='s%1.xml'/>").arg(n);
        parts.emplace_back("xl/s" + std::to_string(n) + ".xml", sheets[n - 1]);
    }
    parts.emplace_back("xl/workbook.xml",
                       "<workbook xmlns:r='r'><sheets>" + list.toStdString() + "</sheets></workbook>");
    parts.emplace_back("xl/_rels/workbook.xml.rels", "<Relationships>" + links.toStdString() + "</Relationships>");
    return packed("book.xlsx", parts);
}

} // namespace

class ArchivesTest : public QObject {
    Q_OBJECT

private slots:
    void compressedFilesAreKnownByTheirContent() {
        for (const char* name : {"posts.csv.gz", "posts.csv.zstd", "posts.csv.xz", "posts.csv.bzip2"}) {
            const QString path = packed(name, {{"", table}});
            QCOMPARE(load(path).texts, (Strings{"a", "b"}));
            QCOMPARE(load(file("misnamed.csv", bytesOf(path))).texts, (Strings{"a", "b"}));
        }
    }

    void zstdMayHaveRedditsWindowAndSeveralFrames() {
        // A frame that asks for a window of 2^31 bytes, and holds one raw block.
        const auto frame = [](const std::string& text) {
            return "\x28\xB5\x2F\xFD\x00\xA8"s + static_cast<char>(text.size() * 8 + 1) + "\0\0"s + text;
        };
        QCOMPARE(load(file("dump.zst", frame("id,text\n1,a\n") + frame("2,b\n"))).texts, (Strings{"a", "b"}));
    }

    void aDownloadCutShortIsRefused() {
        std::string rows = table;
        for (int i = 3; i < 3000; ++i)
            rows += std::to_string(i) + ",post\n";
        for (const char* name : {"cut.csv.gz", "cut.csv.zstd", "cut.zip"}) {
            const std::string whole = bytesOf(packed(name, {{"posts.csv", rows}}));
            VERIFY_SAYS(refusal(file(name, whole.substr(0, whole.size() / 4))), "cannot be unpacked");
        }
    }

    void everyFileOfPostsInAZipIsRead() {
        const Contents read = load(packed("all.zip", {{"README.txt", "About"},
                                                      {"in/a.csv", table},
                                                      {"__MACOSX/in/._a.csv", "\0\5"s},
                                                      {"b.txt", "c\n"},
                                                      {"logo.png", "\x89PNG"}}));
        QCOMPARE(read.texts, (Strings{"a", "b", "c"}));
        QCOMPARE(read.skipped("files in the archive"), 3);
    }

    void aFaultInAZipNamesTheMember() {
        VERIFY_SAYS(refusal(packed("bad.zip", {{"a.csv", table}, {"b.csv", "text\n\"open"}})), "b.csv in ");
        VERIFY_SAYS(refusal(packed("none.zip", {{"logo.png", "x"}})), "holds no file of posts");
    }

    void whatIsNoFileIsRefused() {
        VERIFY_SAYS(refusal(pathOf("absent.csv")), "absent.csv: There is no such file");
        VERIFY_SAYS(refusal(pathOf("")), "folder");
        QCOMPARE(csv("").texts, Strings{});
    }

    void progressRisesAndCanCancel() {
        std::string rows = "text\n";
        for (int i = 0; i < 50000; ++i)
            rows += "one more post\n";
        const QString path = file("long.csv", rows);
        std::vector<double> shares;
        readRecords(path, {}, [](const Record&) {}, [&](double share) { shares.push_back(share); });
        QVERIFY(std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1.0);

        int records = 0;
        const auto cancelHalfway = [](double share) {
            if (share > 0.5)
                throw crivo::Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(crivo::Cancelled,
                                 readRecords(path, {}, [&](const Record&) { ++records; }, cancelHalfway));
        QVERIFY(records > 10000 && records < 40000);
    }

    void aWorkbookKeepsEveryKindOfCell() {
        const Contents read = load(workbook(
            {sheet(headerRow + "<row r='4'><c r='A4'><v>1720111222333444551</v></c><c r='B4' t='s'><v>2</v></c>"
                               "<c r='C4' s='1'><v>45730.5</v></c></row>"
                               "<row r='5'><c r='A5'><v>2</v></c><c r='B5' t='str'><f>A1</f><v>computed</v></c>"
                               "<c r='E5' t='b'><v>1</v></c></row>")}));
        QCOMPARE(read.ids, (Strings{"1720111222333444551", "2"}));
        QCOMPARE(read.texts, (Strings{"bold & plain\r_x000D_", "computed"}));
        QCOMPARE(read.dates, (Strings{"2025-03-14T12:00:00", ""}));
        QCOMPARE(read.augmented.back(), "{\"5\":\"TRUE\"}");
        QCOMPARE(read.lines, (std::vector<std::int64_t>{4, 5}));
    }

    void theSheetWithPostsIsChosenUnlessOneIsNamed() {
        const auto posts = [](const std::string& text) {
            return sheet(headerRow + "<row><c><v>1</v></c><c t='inlineStr'><is><t>" + text + "</t></is></c></row>");
        };
        const QString path = workbook({sheet("<row><c t='s'><v>2</v></c></row>"), posts("second"), posts("third")});
        QCOMPARE(load(path).texts, Strings{"second"});
        QCOMPARE(load(path).skipped("sheets other than “Sheet2”"), 2);
        QCOMPARE(load(path, {.sheet = "sheet3"}).texts, Strings{"third"});
        VERIFY_SAYS(refusal(path, {.sheet = "x"}), "Sheet1, Sheet2, Sheet3");
    }

    void aLongSheetIsReadWhole() {
        std::string rows = headerRow;
        Strings texts;
        for (int i = 0; i < 5000; ++i) {
            texts.push_back("ação 🙂 " + std::to_string(i));
            rows += "<row><c/><c t='inlineStr'><is><t>" + texts.back() + "</t></is></c></row>";
        }
        QVERIFY(load(workbook({sheet(rows)})).texts == texts);
    }

    void aWorkbookThatCannotBeReadSaysWhy() {
        VERIFY_SAYS(refusal(workbook({sheet("<row><c t='s'><v>99</v></c></row>")})), "damaged");
        VERIFY_SAYS(refusal(workbook({"<worksheet><sheetData><row>"})), "damaged");
        VERIFY_SAYS(refusal(workbook({"<!DOCTYPE a [<!ENTITY b 'c'>]>" + sheet(headerRow)})), "damaged");
        VERIFY_SAYS(refusal(file("old.xls", "\xD0\xCF\x11\xE0\xA1\xB1")), "Save it as xlsx");
    }

    void aMergedCellBelongsToEachOfItsRows() {
        const auto text = [](const std::string& at, const std::string& value) {
            return "<c r='" + at + "' t='inlineStr'><is><t>" + value + "</t></is></c>";
        };
        const Contents read =
            load(workbook({"<worksheet><sheetData><row>" + text("A1", "text") + text("B1", "author") + "</row><row>" +
                           text("B2", "name") + "</row><row>" + text("A3", "a") + text("B3", "ana") + "</row><row>" +
                           text("B4", "ben") + "</row><row>" + text("B5", "cy") +
                           "</row></sheetData><mergeCells><mergeCell ref='A3:A4'/><mergeCell "
                           "ref='A1:A2'/></mergeCells></worksheet>"}));
        QCOMPARE(read.texts, (Strings{"a", "a"}));
        QCOMPARE(read.authors, (Strings{"ana", "ben"}));
    }
};

QTEST_GUILESS_MAIN(ArchivesTest)
#include "archives_test.moc"
