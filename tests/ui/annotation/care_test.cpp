#include <QtWidgets>

#include "core/project/status.h"
#include "core/workflows/pool/lexicons.h"
#include "support/windows.h"
#include "ui/annotation/wellbeing.h"
#include "ui/page.h"

using namespace crivo;
using namespace crivo::test;

namespace {

bool showsPost(const Window& window) {
    return window.findChild<QWidget*>("label")->findChild<QTextEdit*>("post")->isVisible();
}

QString shownPost(const Window& window) {
    return find<QTextEdit>(window, "post")->toPlainText();
}

MemberCounts tally(const Window& window) {
    return status(window.workspace()->project()).members.at(0);
}

ui::Wellbeing& wellbeingOf(const Window& window) {
    return window.workspace()->service<ui::Wellbeing>();
}

} // namespace

class CareTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void eachPersonIsWarnedBeforeTheirFirstPost() {
        const Window window(toyProject()->path(), false);
        press(Qt::Key_1);
        press(Qt::Key_S);
        QVERIFY(!showsPost(window));
        press(Qt::Key_Return);
        QVERIFY(showsPost(window));
        QCOMPARE(tally(window).labelled + tally(window).skipped, 0);
        window.workspace()->switchTo(enrol(window.workspace()->project(), "ben"));
        QVERIFY(!showsPost(window));
    }

    void aCoveredPostCannotBeAnswered() {
        const Window window(toyProject()->path());
        window.goTo("care");
        find<QCheckBox>(window, "veil")->click();
        window.goTo("label");
        press(Qt::Key_1);
        QVERIFY(!showsPost(window));
        QCOMPARE(tally(window).labelled, 0);
        press(Qt::Key_Space);
        press(Qt::Key_1);
        QCOMPARE(tally(window).labelled, 1);
        QVERIFY(!showsPost(window));
    }

    void slursAreMaskedAndTargetsAreNot() {
        const auto project = newProject();
        importCsv(*project, "id,text\na,Those NÏTWITS from Elsewhere\n");
        saveLexicon(*project, leadOf(*project), {"words", {{"nitwit*", "insult"}, {"elsewhere", "Target mention"}}});
        const Window window(project->path());
        wellbeingOf(window).setCare({.maskSlurs = true});
        QCOMPARE(shownPost(window), "Those N****** from Elsewhere");
    }

    void thePostsPageIsCoveredAndMaskedToo() {
        const auto project = newProject();
        importCsv(*project, "id,text\na,Those nitwits\nb,About Elsewhere\n");
        saveLexicon(*project, leadOf(*project), {"words", {{"nitwit*", "insult"}}});
        const Window window(project->path());
        wellbeingOf(window).setCare({.veil = true, .maskSlurs = true, .passedTerms = {"elsewhere"}});
        window.goTo("posts");
        const QAbstractItemModel* model = find<QTableView>(window, "posts")->model();
        const auto listed = [&](int row) { return model->index(row, 0).data().toString(); };
        QTRY_COMPARE(listed(0), "(covered)");
        click(window, "coverAction");
        QCOMPARE(listed(0), "Those n******");
        QCOMPARE(listed(1), "(you chose to skip posts like this)");
        window.goTo("care");
        window.goTo("posts");
        QCOMPARE(listed(0), "(covered)");
    }

    void nobodyRulesOnACoveredPost() {
        const auto project = toyProject({8}, 1);
        importLabels(*project, "ben", "p0,no\n");
        const Window window(project->path());
        wellbeingOf(window).setCare({.veil = true});
        window.goTo("disputes");
        QTRY_COMPARE(shownPost(window), "(covered)");
        press(Qt::Key_2);
        QVERIFY(!exported(*project).contains("adjudicated"));
        click(window, "coverAction");
        QCOMPARE_NE(shownPost(window), "(covered)");
        find<ui::Page>(window, "disputes")->setFocus();
        press(Qt::Key_2);
        VERIFY_HAS(exported(*project), "adjudicated");
    }

    void aGroupIsPassedOnUnseenAndGoesToSomeoneElse() {
        const auto project = toyProject({24, 2});
        const Window window(project->path());
        window.goTo("care");
        find<QLineEdit>(window, "passedTerms")->setText("vermin, filth, plague, parasit*");
        window.goTo("label");
        static const QRegularExpression telling("vermin|filth|plague|parasites");
        for (int post = 0; post < 12; ++post) {
            QVERIFY(!shownPost(window).contains(telling));
            press(Qt::Key_1);
        }
        QTRY_COMPARE(tally(window).skipped, 12);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!shownPost(window).contains(telling));
        QCOMPARE(tally(window).labelled, 11);
        QVERIFY(!contentsOf(project->path() + "-wal").contains("parasit*"));

        window.workspace()->switchTo(enrol(window.workspace()->project(), "ben"));
        int given = 0;
        for (; showsPost(window); press(Qt::Key_2))
            given += shownPost(window).contains(telling) ? 1 : 0;
        QCOMPARE_GE(given, 6);
    }

    void theDayEndsAtTheCap() {
        const Window window(toyProject()->path());
        wellbeingOf(window).setCare({.dailyCap = 2});
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_2, Qt::Key_2})
            press(key);
        QCOMPARE(tally(window).labelled, 2);
        QVERIFY(!showsPost(window));
        QVERIFY(!wellbeingOf(window).hasReachedCap(QDate::currentDate().addDays(1)));
    }

    void aBreakIsSuggestedOnlyAfterUnbrokenWork() {
        const Window window(toyProject()->path());
        const auto remindersAmong = [&](int posts, int minutesApart, QDateTime time) {
            int reminders = 0;
            for (int post = 0; post < posts; ++post)
                reminders +=
                    wellbeingOf(window).afterPost(PostKey{1}, time = time.addSecs(60LL * minutesApart)).isEmpty() ? 0
                                                                                                                  : 1;
            return reminders;
        };
        QCOMPARE(remindersAmong(110, 1, QDateTime::currentDateTime()), 2);
        QCOMPARE(remindersAmong(110, 6, QDateTime::currentDateTime().addDays(1)), 0);
    }

    void oneKeyHidesEverything() {
        const Window window(toyProject()->path());
        QTest::keyClick(window.windowHandle(), Qt::Key_F12);
        QVERIFY(!showsPost(window));
        press(Qt::Key_1);
        QTest::keyClick(window.windowHandle(), Qt::Key_F12);
        press(Qt::Key_2);
        QCOMPARE(tally(window).labelled, 1);
    }

    void keysCanBeChangedButNotToOnesInUse() {
        Window window(toyProject()->path());
        QTest::keyClick(window.windowHandle(), Qt::Key_F1);
        VERIFY_HAS(find<QTextBrowser>(window, "guide")->toPlainText(), "For annotators");
        find<QTableWidget>(window, "keys")->selectRow(1);
        for (const auto& [key, refused] : {std::pair(Qt::Key_U, true), std::pair(Qt::Key_2, true),
                                           std::pair(Qt::Key_F12, true), std::pair(Qt::Key_X, false)}) {
            onDialog([pressed = key](QDialog& dialog) { QTest::keyClick(&dialog, pressed); });
            click(window, "changeKey");
            QCOMPARE(find<ui::Page>(window, "help")->banner()->isVisible(), refused);
        }
        window.activateWindow();
        window.goTo("label");
        QTRY_VERIFY(QApplication::focusWidget());
        press(Qt::Key_S);
        press(Qt::Key_X);
        QCOMPARE(tally(window).skipped, 1);
    }

    void textCanBeMadeLarger() {
        const Window window(toyProject()->path());
        const auto size = [&] { return find<QTextEdit>(window, "post")->font().pointSizeF(); };
        const double usual = size();
        QTest::keySequence(window.windowHandle(), QKeySequence::ZoomIn);
        QCOMPARE_GT(size(), 1.05 * usual);
    }
};

QTEST_MAIN(CareTest)
#include "care_test.moc"
