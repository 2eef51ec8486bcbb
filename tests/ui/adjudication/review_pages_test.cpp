#include <QtWidgets>

#include "core/project/gold_rule.h"
#include "db/answers.h"
#include "support/teams.h"
#include "support/windows.h"

using namespace crivo;
using namespace crivo::test;

namespace {

const std::map<std::string, std::string> votes{{"ana", "111000"}, {"ben", "100010"}};

QString cellsOf(const QTableWidget& table) {
    QStringList cells;
    for (int row = 0; row < table.rowCount(); ++row)
        for (int column = 0; column < table.columnCount(); ++column)
            cells << (table.item(row, column) ? table.item(row, column)->text() : "");
    return cells.join('|');
}

void clickCell(QTableWidget* table, int row, int column) {
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(row, column)).center());
}

} // namespace

class ReviewPagesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void tiesAreRuledOnByKeyboard() {
        const Window window(votedProject(votes)->path());
        Project& project = window.workspace()->project();
        window.goTo("disputes");
        QCOMPARE(cellsOf(*find<QTableWidget>(window, "opinions")), "ana|yes||ben|no|");
        QCOMPARE(find<QLabel>(window, "place")->text(), "1 of 3");
        const auto keyOf = [&](int label) {
            return static_cast<Qt::Key>(std::toupper(project.scheme().dimensions[0].labels[label].key));
        };
        press(Qt::Key_Return);
        QCOMPARE(find<QLabel>(window, "place")->text(), "1 of 3");
        press(keyOf(1));
        press(Qt::Key_S);
        press(keyOf(0));
        find<QPushButton>(window, "again");
        QCOMPARE(goldColumn(project), "yes yes  no no no");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(goldColumn(project), "yes yes  no  no");
        press(Qt::Key_Left);
        press(Qt::Key_Left);
        press(Qt::Key_E, Qt::ControlModifier);
        VERIFY_HAS(find<QLabel>(window, "standing")->text(), "an example: yes");
        press(Qt::Key_Delete);
        QCOMPARE(goldColumn(project), "yes   no  no");
    }

    void aCellOfTheBreakdownOpensItsPostsAndEndsBlindnessForThem() {
        const Window window(votedProject(votes)->path());
        Project& project = window.workspace()->project();
        window.goTo("agreement");
        click(window, "closer");
        QTRY_COMPARE(find<QLabel>(window, "raw")->text(), "50%");
        QCOMPARE(cellsOf(*find<QTableWidget>(window, "confusions")), "2|3|3|1");
        clickCell(find<QTableWidget>(window, "confusions"), 0, 1);
        QTRY_COMPARE(find<QTableView>(window, "posts")->model()->rowCount(), 3);
        QVERIFY(db::hasSeen(project.file(), requirePost(project, "p1"), leadOf(project)));
        QVERIFY(!db::hasSeen(project.file(), requirePost(project, "p0"), leadOf(project)));
    }

    void anAnnotatorReachesNoPageThatShowsOthersAnswers() {
        const Window window(votedProject(votes)->path());
        window.goTo("disputes");
        const auto* opinions = find<QTableWidget>(window, "opinions");
        window.workspace()->switchTo(enrol(window.workspace()->project(), "cai"));
        QVERIFY(!opinions->isVisible());
        for (const char* page : {"disputes", "errors", "agreement", "breakdown", "annotators", "export", "report"}) {
            window.goTo(page);
            QVERIFY2(std::ranges::none_of(window.findChildren<QWidget*>(page), &QWidget::isVisible), page);
        }
    }

    void aLeadLeavesSomeoneOutGivesPracticeAndChangesTheRule() {
        auto made = votedProject(votes);
        enrol(*made, "cai");
        const Window window(made->path());
        Project& project = window.workspace()->project();
        window.goTo("annotators");
        find<QComboBox>(window, "annotator")->setCurrentText("cai");
        click(window, "practice");
        QTRY_VERIFY(cellsOf(*find<QTableWidget>(window, "figures")).endsWith("|3"));

        window.goTo("export");
        find<QComboBox>(window, "rule")->setCurrentIndex(static_cast<int>(GoldRule::AtLeastOne));
        QCOMPARE(goldColumn(project), "yes yes yes no yes no");

        window.goTo("team");
        auto* members = find<QTableWidget>(window, "members");
        QTRY_COMPARE(members->rowCount(), 4);
        members->selectRow(1);
        find<QCheckBox>(window, "inGold")->click();
        QCOMPARE(goldColumn(project), "yes no no no yes no");
    }

    void theReportIsShownAndSavedAsPdf() {
        const Window window(votedProject(votes)->path());
        window.goTo("report");
        QTRY_VERIFY_WITH_TIMEOUT(find<QTextEdit>(window, "preview")->toPlainText().contains("Provenance"), 30'000);
        onDialog([](QDialog& dialog) { dialog.accept(); });
        click(window, "pdf");
        const QByteArray pdf =
            contentsOf(QFileInfo(window.workspace()->project().path()).dir().filePath("study-report.pdf"));
        QVERIFY(pdf.startsWith("%PDF") && pdf.trimmed().endsWith("%%EOF"));
        QVERIFY(pdf.contains("/Subtype /Image"));
    }
};

QTEST_MAIN(ReviewPagesTest)
#include "review_pages_test.moc"
