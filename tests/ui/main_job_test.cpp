#include <QAbstractItemModelTester>
#include <QtWidgets>

#include "core/project/status.h"
#include "core/workflows/demo/demo.h"
#include "support/disks.h"
#include "support/windows.h"
#include "ui/page_table.h"

using namespace crivo;
using namespace crivo::test;

namespace {

QString shownPost(const Window& window) {
    return find<QTextEdit>(window, "post")->toPlainText();
}

QString statusOf(const Window& window) {
    return find<QLabel>(window, "status")->text();
}

std::int64_t labelled(const Window& window) {
    return status(window.workspace()->project()).labelled;
}

/// A key as X11 reports it: what the layout makes of it, and where it is on the keyboard.
void pressAt(int key, quint32 scanCode, bool repeat = false) {
    QKeyEvent event(QEvent::KeyPress, key, {}, scanCode, 0, 0, {}, repeat);
    QCoreApplication::sendEvent(QApplication::focusWidget(), &event);
}

void pressInWindow(Window& window, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

} // namespace

class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void fromNothingToGoldByKeyboard() {
        const ToyPosts posts{60, 2};
        const QString file = freshFile("comments.csv", posts.csv());
        Window window;
        onDialog([&](QDialog& wizard) {
            QTest::keyClicks(find<QLineEdit>(wizard, "file"), file);
            QCOMPARE(find<QComboBox>(wizard, "part:text")->currentText(), "Text");
            QTest::keyClick(&wizard, Qt::Key_Return);
            QVERIFY(find<QListWidget>(wizard, "schemes")->count() >= 5);
            QTest::keyClick(&wizard, Qt::Key_Return);
        });
        pressInWindow(window, Qt::Key_N, Qt::ControlModifier);
        QVERIFY(window.workspace());
        pressInWindow(window, Qt::Key_1, Qt::ControlModifier);

        const auto answer = [&] {
            static const QRegularExpression telling("vermin|filth|plague|parasites");
            const Dimension& hate = window.workspace()->project().scheme().dimensions[0];
            press(static_cast<Qt::Key>(
                QChar(hate.labels[shownPost(window).contains(telling) ? 1 : 0].key).toUpper().unicode()));
        };
        for (int post = 0; post < 40; ++post)
            answer();
        QTRY_VERIFY(statusOf(window).contains("40 of 60") && statusOf(window).contains("model up to date"));

        const QString skipped = shownPost(window);
        press(Qt::Key_S);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(shownPost(window), skipped);
        int accepted = 0;
        while (labelled(window) < 60) {
            const std::int64_t before = labelled(window);
            press(Qt::Key_Return);
            labelled(window) > before ? void(++accepted) : answer(); // An audit post has no suggestion to accept.
        }
        QCOMPARE_GE(accepted, 5);

        pressInWindow(window, Qt::Key_9, Qt::ControlModifier);
        const QString gold = find<QLineEdit>(window, "path")->text();
        press(Qt::Key_Return);
        QCOMPARE(contentsOf(gold).count(",single"), 60);
        QCOMPARE_GE(contentsOf(gold).count(",yes,single"), 28);
    }

    void nothingIsLabelledByAccident() {
        Window window(toyProject()->path());
        press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "1 or 2, s or u");
        press(Qt::Key_Return);
        QCOMPARE(labelled(window), 0);
        QVERIFY(exported(window.workspace()->project(), "notes").contains("1 or 2, s or u"));

        pressAt(Qt::Key_1, 10);
        for (int repeat = 0; repeat < 20; ++repeat)
            pressAt(Qt::Key_1, 10, true);
        QCOMPARE(labelled(window), 1);
    }

    void keysWorkOnOtherLayouts() {
        Window window(toyProject()->path());
        pressAt(Qt::Key_Ampersand, 10); // AZERTY's top row.
        pressAt(Qt::Key_Eacute, 11);
        const QByteArray gold = exported(window.workspace()->project());
        QVERIFY(gold.contains(",no,single") && gold.contains(",yes,single"));
        pressAt(0x42B, 39); // The Cyrillic Ы, where S is.
        QCOMPARE(status(window.workspace()->project()).members.at(0).skipped, 1);
    }

    void fifteenLabelsEachHaveAKeyThatWorks() {
        const auto project = newProject(
            R"({"dimensions": [{"name": "topic", "labels": ["sport", "unions", "news", "tax", "trade", "trains",
            "art", "arms", "aid", "law", "land", "war", "work", "wind", "zoo"]}]})");
        importCsv(*project, ToyPosts{20}.csv());
        Window window(project->path());
        for (const Label& label : project->scheme().dimensions[0].labels) {
            press(static_cast<Qt::Key>(QChar(label.key).toUpper().unicode()));
            QCOMPARE(exported(*project).count(QByteArray::fromStdString(',' + label.name + ",single")), 1);
        }
    }

    void aPostIsShownAsTyped() {
        const QString text = "هؤلاء vermin هنا <b>\nthey are <b>filth</b> &amp; more";
        const auto project = toyProject({80}, 80);
        importCsv(*project, "id,text\nmixed,\"" + text.toUtf8() + "\"\n");
        changeSettings(*project, leadOf(*project), {.auditShare = 0});
        Window window(project->path());
        QCOMPARE(shownPost(window), text);

        const QTextDocument* document = find<QTextEdit>(window, "post")->document();
        QCOMPARE(document->firstBlock().textDirection(), Qt::RightToLeft);
        QCOMPARE(document->lastBlock().textDirection(), Qt::LeftToRight);
        const auto formatAt = [&](const char* word) {
            QTextCursor cursor(document->lastBlock());
            cursor.setPosition(static_cast<int>(text.indexOf(word)) + 1);
            return cursor.charFormat();
        };
        QTRY_VERIFY(formatAt("filth").fontUnderline());
        QVERIFY(formatAt("filth").fontWeight() < QFont::Bold && !formatAt("&amp;").fontUnderline());
        QCOMPARE(shownPost(window), text);
    }

    void searchLeadsToAPostToLabel() {
        const auto project = toyProject();
        importCsv(*project, "id,text\nrare,a needle among the rest\n");
        Window window(project->path());
        pressInWindow(window, Qt::Key_2, Qt::ControlModifier);
        QAbstractItemModel* model = find<QTableView>(window, "posts")->model();
        const QAbstractItemModelTester tester(model);
        QTRY_COMPARE(model->rowCount(), 201);
        QTest::keyClicks(QApplication::focusWidget(), "Needl");
        QTRY_COMPARE(model->rowCount(), 1);
        press(Qt::Key_Return);
        press(Qt::Key_Return);
        QCOMPARE(shownPost(window), "a needle among the rest");
    }

    void theNextPersonGetsTheirOwnQueueAndFewerPages() {
        Window window(toyProject()->path());
        press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "private");
        press(Qt::Key_Return);
        window.workspace()->switchTo(enrol(window.workspace()->project(), "<b>ben</b>"));
        QVERIFY(find<QLineEdit>(window, "note")->text().isEmpty());
        QVERIFY(!window.findChild<QWidget*>("agreementSection")->isVisible());
        QTRY_VERIFY(statusOf(window).startsWith("<b>ben</b>"));
    }

    void theSchemeIsEditedInTheWindow() {
        Window window(toyProject({}, 8)->path());
        window.goTo("scheme");
        find<QTableWidget>(window, "labels")->item(1, 0)->setText("hateful");
        click(window, "save");
        QCOMPARE(exported(window.workspace()->project()).count(",hateful,single"), 2);
    }

    void everyPageOfTheDemoOpensWithoutComplaint() {
        Window window(demoProject());
        VERIFY_HAS(find<QLabel>(window, "demoNotice")->text(), "model-labelled");
        QTRY_VERIFY(window.workspace()->loop().snapshot());
        for (const ui::PageEntry& entry : ui::pageTable()) {
            window.goTo(entry.name);
            const ui::Page* page = find<ui::Page>(window, entry.name);
            QTRY_VERIFY(!page->findChild<JobRunner*>()->busy());
            QVERIFY2(!page->banner()->isVisible() || page->banner()->property("role") != "problem",
                     qPrintable(page->banner()->text()));
            QTest::qWait(20); // Layouts settle in the event loop.
            const QSize least = window.minimumSizeHint();
            QVERIFY2(least.width() <= 1280 && least.height() <= 700,
                     qPrintable(QString("%1: %2 by %3").arg(entry.name).arg(least.width()).arg(least.height())));
        }
    }

    void theWizardAsksAboutAnEncodingAndDatesAndMapsLabels() {
        const QString file = freshFile(
            "old.csv", "id;text;date;label\n1;ol\xE1 a todos;01/02/2026;ok\n2;v\xE3o embora;03/04/2026;bad\n");
        Window window(newProject()->path());
        onDialog([&](QDialog& dialog) {
            auto& wizard = static_cast<QWizard&>(dialog);
            const auto problem = [&] { return find<ui::Banner>(wizard, "fileProblem")->text(); };
            const auto cell = [&](int column) {
                return find<QTableWidget>(wizard, "preview")->item(1, column)->text();
            };
            const auto closeAnyway = qScopeGuard([&] { dialog.done(dialog.result()); });
            find<QLineEdit>(wizard, "file")->setText(file);
            VERIFY_HAS(problem(), "the encoding");
            find<QComboBox>(wizard, "encoding")->setCurrentIndex(1);
            QCOMPARE(cell(1), "olá a todos");
            click(wizard, "fileProblemAction");
            wizard.next();
            VERIFY_HAS(problem(), "“Day first”");
            find<QComboBox>(wizard, "dates")->setCurrentIndex(1);
            QCOMPARE(cell(2), "2026-02-01");
            wizard.next();
            find<QComboBox>(wizard, "meaning:label:ok")->setCurrentText("no");
            find<QComboBox>(wizard, "meaning:label:bad")->setCurrentText("yes");
            wizard.button(QWizard::FinishButton)->click();
        });
        pressInWindow(window, Qt::Key_I, Qt::ControlModifier);
        QVERIFY(exported(window.workspace()->project()).contains("2,vão embora,yes,single"));
    }

    void aFullDiskIsToldAtOnceAndThePostStays() {
        Window window(toyProject()->path());
        const QString post = shownPost(window);
        {
            const FullDisk full;
            pressAt(Qt::Key_1, 10);
        }
        VERIFY_HAS(find<ui::Banner>(window, "banner")->text(), "Not saved.");
        QCOMPARE(shownPost(window), post);
        QCOMPARE(labelled(window), 0);
        press(Qt::Key_2);
        QVERIFY(exported(window.workspace()->project()).contains(post.toUtf8() + ",yes"));
    }

    void aDamagedProjectOffersItsBackup_data() {
        QTest::addColumn<QByteArray>("place");
        QTest::newRow("its head") << QByteArray("SQLite format");
        QTest::newRow("a page of posts") << QByteArray("plague");
    }

    void aDamagedProjectOffersItsBackup() {
        QFETCH(QByteArray, place);
        const QString path = toyProject({2000})->path();
        {
            Window window(path);
            press(Qt::Key_1);
        }
        damagePageWith(path, place);
        Window window(path);
        const auto offer = [&]() -> QPushButton* {
            for (QPushButton* button : window.findChildren<QPushButton*>())
                if (button->isVisible() && button->text() == "Open the backup")
                    return button;
            return nullptr;
        };
        QTRY_VERIFY(offer());
        offer()->click();
        QTRY_VERIFY(window.workspace() && window.workspace()->project().path() != path);
        QCOMPARE(labelled(window), 1);
    }

    void aSecondWindowIsTurnedAwayAndACommandIsWelcome() {
        const QString path = toyProject()->path();
        Window second;
        Window first(path);
        second.open(path);
        QVERIFY(!second.workspace());
        VERIFY_HAS(second.findChild<ui::Banner*>()->text(), "already open in another window");

        QCOMPARE(runCrivo({"import", path, freshFile("more.csv", "id,text\nnew,one more\n")}).status, 0);
        QTRY_VERIFY(statusOf(first).contains("of 201"));
    }

    void importsAreUndonePostsErasedAndBackupsRestored() {
        const QString path = toyProject({}, 8)->path();
        Window window(path);
        window.goTo("safekeeping");
        click(window, "backUp");
        find<QLineEdit>(window, "eraseTarget")->setText("p0");
        onDialog(&QDialog::accept);
        click(window, "erase");
        QTRY_VERIFY(find<QPushButton>(window, "erase")->isEnabled());
        QCOMPARE(labelled(window), 7);
        onDialog(&QDialog::accept);
        click(window, "undoImport");
        QCOMPARE(labelled(window), 0);

        auto* backups = find<QTableWidget>(window, "backups");
        backups->selectRow(backups->rowCount() - 1);
        click(window, "restore");
        QTRY_VERIFY(window.workspace()->project().path() != path);
        QCOMPARE(labelled(window), 7);
    }
};

QTEST_MAIN(MainJobTest)
#include "main_job_test.moc"
