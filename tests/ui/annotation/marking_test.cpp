#include <QtWidgets>

#include "core/workflows/adjudication/controller.h"
#include "core/workflows/pool/lexicons.h"
#include "core/workflows/schemes/scheme_edits.h"
#include "support/spans.h"
#include "support/windows.h"
#include "ui/annotation/marked_text.h"
#include "ui/annotation/wellbeing.h"
#include "ui/page.h"

using namespace crivo;
using namespace crivo::test;

namespace {

const QByteArray hateful = "😀 Those people\r\nare filthy vermin, all of them";

ui::MarkedText* textIn(const Window& window, const QString& name = "post") {
    return find<ui::MarkedText>(window, name);
}

/// The middle of where the post shows these characters first.
QPoint placeOf(const Window& window, const QString& part) {
    QCoreApplication::processEvents();
    const int start = static_cast<int>(textIn(window)->markable()->shown().indexOf(part));
    return textIn(window)->boxesOf({start, start + static_cast<int>(part.size())}).at(0).center().toPoint();
}

void drag(const Window& window, const QString& from, const QString& to) {
    QWidget* text = textIn(window)->viewport();
    QTest::mousePress(text, Qt::LeftButton, {}, placeOf(window, from));
    QTest::mouseMove(text, placeOf(window, to));
    QTest::mouseRelease(text, Qt::LeftButton, {}, placeOf(window, to));
}

void clickOn(const Window& window, const QString& part) {
    drag(window, part, part);
}

/// As in "vermin=insult": what each mark lies on, and its caption.
QString marksIn(const Window& window, const QString& name = "post") {
    const ui::MarkedText* text = textIn(window, name);
    QStringList marks;
    for (const auto& mark : text->marks())
        marks << text->markable()->shown().mid(mark.selection.start, mark.selection.end - mark.selection.start) + '=' +
                     mark.caption;
    return marks.join('|');
}

PostVotes votesOn(const Window& window) {
    const Project& project = window.workspace()->project();
    return readGoldVotes(project, requirePost(project, "p0"));
}

QString savedSpans(const Window& window, const QByteArray& post, std::size_t dimension) {
    const std::vector<Vote> votes = votesOn(window).votes[dimension];
    return votes.empty() ? "no answer" : quotesOf(post.toStdString(), votes[0].spans);
}

/// Returns once the questions have been built anew.
void publishGuideline(const Window& window) {
    const QPointer field = find<QPlainTextEdit>(window, "text:implied");
    Project& project = window.workspace()->project();
    Scheme revised = project.scheme();
    revised.dimensions[0].labels[1].guideline = "Also veiled hate.";
    reviseScheme(project, leadOf(project), revised);
    QTRY_VERIFY(field.isNull());
}

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void spansAreMarkedCorrectedAndUndoneByMouse() {
        const Window window(projectOfTexts(markingScheme, {hateful})->path());
        clickOn(window, "vermin");
        QCOMPARE(marksIn(window), "");
        press(Qt::Key_2);
        clickOn(window, "min");
        QCOMPARE(marksIn(window), "vermin=insult");
        clickOn(window, "ver");
        drag(window, "min", "thy");
        press(Qt::Key_B);
        drag(window, "Those", "filthy");
        press(Qt::Key_Z, Qt::ControlModifier);
        drag(window, "are", "filthy");
        QCOMPARE(marksIn(window), "are filthy=target|filthy vermin=insult");

        press(Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget(), find<QPlainTextEdit>(window, "text:implied"));
        QTest::keyClicks(QApplication::focusWidget(), "1 us");
        press(Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), "s -");
        QCOMPARE(savedSpans(window, hateful, 1), "no answer");
        press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(savedSpans(window, hateful, 1), "are filthy/1 filthy vermin/0");
        QCOMPARE(votesOn(window).votes[2].at(0).text, "1 us\ns -");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(savedSpans(window, hateful, 1), "no answer");
        press(Qt::Key_Y, Qt::ControlModifier);

        window.goTo("posts");
        QTRY_COMPARE(marksIn(window, "text"), "are filthy=target|filthy vermin=insult");
        VERIFY_HAS(find<QLabel>(window, "work")->text(), "1 us");
    }

    void aReminderMovesNothing() {
        const Window window(projectOfTexts(markingScheme, {hateful})->path());
        const ui::Banner* banner = find<ui::Page>(window, "label")->banner();
        const auto places = [&] {
            for (int nesting = 0; nesting < 5; ++nesting)
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            QList<QPoint> corners;
            for (const char* name : {"post", "hate:yes", "note"})
                corners << find<QWidget>(window, name)->mapTo(&window, QPoint());
            return corners;
        };
        press(Qt::Key_2);
        const QList<QPoint> before = places();
        press(Qt::Key_Return);
        QVERIFY(banner->isVisible());
        QCOMPARE(places(), before);
        clickOn(window, "vermin");
        QVERIFY(!banner->isVisible());
        QCOMPARE(places(), before);
    }

    void thePostsPageMasksASpanOnPartOfASlur() {
        auto project = projectOfTexts(onlySpansScheme, {"ты урод"});
        saveLexicon(*project, leadOf(*project), {.name = "slurs", .terms = {{"урод", ""}}});
        importLabels(*project, "lia", "p0,\"[[3,6]]\"\n");
        const Window window(std::exchange(project, nullptr)->path());
        window.workspace()->service<ui::Wellbeing>().setCare({.maskSlurs = true});
        window.goTo("posts");
        QTRY_COMPARE(find<QLabel>(window, "work")->text(), "lia: “у**”");
    }

    void aNewCodebookDoesNotInterruptAnAnswer() {
        const Window window(projectOfTexts(markingScheme, {hateful})->path());
        textIn(window);
        press(Qt::Key_2);
        clickOn(window, "vermin");
        press(Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), "They are ");
        publishGuideline(window);
        QCOMPARE(marksIn(window), "vermin=insult");
        QTest::keyClicks(QApplication::focusWidget(), "pests");
        press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(savedSpans(window, hateful, 1), "vermin/0");
        QCOMPARE(votesOn(window).votes[2].at(0).text, "They are pests");
    }

    void theKeyboardAloneMarksRightToLeft() {
        const QByteArray post = "هؤلاء الناس حشرات قذرة";
        const Window window(projectOfTexts(onlySpansScheme, {post})->path());
        textIn(window);
        for (const Qt::Key key : {Qt::Key_F3, Qt::Key_Space, Qt::Key_Delete, Qt::Key_Left, Qt::Key_Left})
            press(key);
        press(Qt::Key_Left, Qt::ShiftModifier);
        press(Qt::Key_Space);
        for (const Qt::Key key : {Qt::Key_F7, Qt::Key_Home, Qt::Key_Space, Qt::Key_Escape})
            press(key);
        clickOn(window, "س");
        press(Qt::Key_Return);
        QCOMPARE(savedSpans(window, post, 0), "ه/0 س/0 حشرات قذرة/0");
    }

    void aFingerMarksUnspacedAndMaskedText() {
        const QByteArray post = "ты урод 我们喜欢北京";
        auto project = projectOfTexts(onlySpansScheme, {post});
        saveLexicon(*project, leadOf(*project), {.name = "slurs", .terms = {{"урод", ""}}});
        const Window window(std::exchange(project, nullptr)->path());
        window.workspace()->service<ui::Wellbeing>().setCare({.maskSlurs = true});
        QTRY_VERIFY(textIn(window)->toPlainText().contains("***"));
        QPointingDevice* screen = QTest::createTouchDevice();
        for (const char* part : {"***", "欢"}) {
            QWidget* text = textIn(window)->viewport();
            const QPoint place = text->mapTo(&window, placeOf(window, part));
            QTest::touchEvent(window.windowHandle(), screen).press(0, place);
            QTest::touchEvent(window.windowHandle(), screen).release(0, place);
            QTest::qWait(QApplication::doubleClickInterval());
        }
        press(Qt::Key_Return);
        QCOMPARE(savedSpans(window, post, 0), "урод/0 喜欢/0");
    }

    void oneKeyTakesOrRefusesSuggestedSpans() {
        const Window window(markedToyProject({400}, 200)->path());
        Project& project = window.workspace()->project();
        QTRY_VERIFY(window.workspace()->loop().snapshot());
        for (const auto& [id, key, count] : {std::tuple("p300", Qt::Key_Return, 1), {"p304", Qt::Key_Minus, 0}}) {
            const PostKey post = requirePost(project, id);
            emit window.workspace()->openRequested(post);
            QTRY_COMPARE(textIn(window)->marks().size(), 1);
            QVERIFY(textIn(window)->marks()[0].proposed);
            press(key);
            QCOMPARE(std::ssize(readVotes(project, post).votes[0].at(0).spans), count);
        }
    }

    void reviewShowsLayersAndTheLeadTakesOrRedraws() {
        auto project = projectOfTexts(markingScheme, {hateful});
        for (const auto& [name, spans] : {std::pair<std::string, QByteArray>("ana", R"([[20,33,""insult""]])"),
                                          {"ben", R"([[2,14,""target""],[27,33,""insult""]])"}})
            importCsv(*project, "id,h,w,i\np0,yes,\"" + spans + "\",So says " + name.c_str() + '\n',
                      {.reading = {
                           .columns = {.labels = {{"hate", name, "h"}, {"why", name, "w"}, {"implied", name, "i"}}}}});
        const Window window(std::exchange(project, nullptr)->path());
        window.goTo("disputes");
        find<QPushButton>(window, "take:why:ana");
        QCOMPARE(marksIn(window), "filthy vermin=ana: insult|Those people=ben: target|vermin=ben: insult");
        const auto leftOf = [&](const QWidget* part) { return part->mapTo(&window, QPoint()).x(); };
        QTRY_VERIFY(leftOf(find<QTableWidget>(window, "opinions")) > leftOf(textIn(window)) + textIn(window)->width());
        click(window, "take:why:ben");
        clickOn(window, "vermin");
        clickOn(window, "filthy");
        publishGuideline(window);
        click(window, "take:implied:ana");
        click(window, "hate:yes");
        QVERIFY(votesOn(window).rulings.empty());
        QTest::keyClicks(find<QPlainTextEdit>(window, "text:implied"), " too");
        press(Qt::Key_Return);
        QCOMPARE(quotesOf(hateful.toStdString(), votesOn(window).rulings.at(1).spans), "Those people/1 filthy/0");
        QCOMPARE(votesOn(window).rulings.at(2).text, "So says ana too");
    }
};

QTEST_MAIN(MarkingTest)
#include "marking_test.moc"
