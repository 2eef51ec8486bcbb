#include <QCheckBox>
#include <QFileDialog>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QWizard>

#include "core/llm/chat_server.h"
#include "core/workflows/head_start/aid_table.h"
#include "core/workflows/head_start/borrowed.h"
#include "core/workflows/head_start/language_model.h"
#include "support/windows.h"
#include "ui/page.h"

using namespace crivo;
using namespace crivo::test;

namespace {

QString cell(const QWidget& window, const QString& table, int row, int column) {
    const QTableWidgetItem* item = find<QTableWidget>(window, table)->item(row, column);
    return item ? item->text() : QString();
}

/// Picks the file, and then has `answer` called with the wizard.
void borrowThroughWizard(const QWidget& window, const QString& path, const std::function<void(QWizard&)>& answer) {
    onDialog([&](QDialog& chooser) {
        chooser.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        onDialog([&](QDialog& wizard) { answer(dynamic_cast<QWizard&>(wizard)); });
        chooser.accept();
    });
    click(window, "borrow");
}

} // namespace

class AidsPagesTest : public QObject {
    Q_OBJECT

private slots:
    void borrowsAFileAndShowsWhatItDoes() {
        const QByteArrayList rows = ToyPosts{120}.csv().trimmed().split('\n');
        QByteArray csv = "id,text,label\n";
        for (int post = 0; post < 120; ++post)
            csv += rows[post + 1] + (post % 4 == 0 ? " lent,bad\n" : " lent,no\n");
        const Window window(toyProject({}, 40)->path());
        window.goTo("headStart");
        QTRY_VERIFY(find<QLabel>(window, "basis")->text().contains("Borrow"));

        borrowThroughWizard(window, freshFile("<b>lender.csv", csv), [](QWizard& wizard) {
            QVERIFY(!wizard.button(QWizard::NextButton)->isEnabled());
            find<QComboBox>(wizard, "part:label")->setCurrentText("Labels");
            wizard.next();
            find<QComboBox>(wizard, "meaning:label:bad")->setCurrentText("yes");
            wizard.accept();
        });
        QTRY_COMPARE(cell(window, "corpora", 0, 0), "<b>lender");
        QTRY_VERIFY(cell(window, "corpora", 0, 4).toDouble() > 0.9);
        VERIFY_HAS(cell(window, "trials", 0, 4), "in use");

        click(window, "eda");
        QTRY_VERIFY(find<QTableWidget>(window, "trials")->findItems("Easy", Qt::MatchStartsWith).size() == 1);

        onDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("2");
            dialog.accept();
        });
        click(window, "reweigh");
        QTRY_COMPARE(cell(window, "corpora", 0, 2), "2");
        onDialog(&QDialog::accept);
        click(window, "remove");
        QVERIFY(borrowedCorpora(window.workspace()->project()).empty());
    }

    void borrowsAnotherProject() {
        const Window window(newProject()->path());
        window.goTo("headStart");
        borrowThroughWizard(window, toyProject({}, 24)->path(), &QWizard::accept);
        QTRY_COMPARE(cell(window, "corpora", 0, 1), "24");
    }

    void sendsOnlyWhatItHasShownAndOnlyOnceAgreed() {
        const ChatServer server(
            [](const ChatServer::Request&) { return ChatServer::says(QJsonObject{{"hate", "no"}}); });
        const Window window(toyProject({10}, 4)->path());
        window.goTo("languageModel");
        QVERIFY(!find<QPushButton>(window, "send")->isEnabled());
        find<QLineEdit>(window, "model")->setText("toy");
        click(window, "save");
        VERIFY_HAS(find<ui::Banner>(window, "banner")->text(), "http://");
        find<QLineEdit>(window, "address")->setText(server.address());
        click(window, "save");

        QStringList shown;
        onDialog([&](QDialog& dialog) {
            QString words;
            for (const QLabel* label : dialog.findChildren<QLabel*>())
                words += label->text();
            for (const QListWidgetItem* item : find<QListWidget>(dialog, "posts")->findItems("", Qt::MatchContains))
                shown << item->text();
            dialog.reject();
            QVERIFY(words.contains(server.address()));
        });
        click(window, "send");
        QCOMPARE(shown.size(), 6);
        QVERIFY(server.requests().empty());

        onDialog(&QDialog::accept);
        click(window, "send");
        QStringList sent;
        for (const ChatServer::Request& request : server.requests())
            sent << request.post();
        sent.sort();
        shown.sort();
        QCOMPARE(sent, shown);
        QTRY_COMPARE(cell(window, "annotators", 0, 1), "6");

        onDialog(&QDialog::accept);
        click(window, "forget");
        QTRY_VERIFY(!window.findChild<QTableWidget*>("annotators")->isVisible());
        click(window, "off");
        QVERIFY(!chosenEndpoint());
    }

    void editsThePromptTriesItAndReadsTheDisagreements() {
        const ChatServer server(
            [](const ChatServer::Request&) { return ChatServer::says(QJsonObject{{"hate", "no"}}); });
        chooseEndpoint(server.address(), "toy", llm::usualTimeout);
        const Window window(toyProject({60, 4}, 40)->path());
        window.goTo("languageModel");
        onDialog([](QDialog& dialog) {
            find<QPlainTextEdit>(dialog, "instructions")->setPlainText("Irony is <b>no</b> excuse.");
            const QString whole = find<QPlainTextEdit>(dialog, "wholePrompt")->toPlainText();
            dialog.accept();
            QVERIFY(whole.startsWith("Irony is <b>no</b> excuse.") && whole.contains("\"hate\""));
        });
        click(window, "prompt");

        // Agrees to send the posts, and then has `answer` called with the dialog that follows.
        const auto send = [&](const QString& work, const std::function<void(QDialog&)>& answer) {
            find<QComboBox>(window, "work")->setCurrentText(work);
            onDialog([&](QDialog& consent) {
                consent.accept();
                if (answer)
                    onDialog(answer);
            });
            click(window, "send");
        };
        const auto listsTheMissedPosts = [](QDialog& dialog) {
            const int rows = find<QTableWidget>(dialog, "labels")->rowCount();
            const QStringList first{cell(dialog, "labels", 0, 2), cell(dialog, "labels", 0, 3)};
            const QRect list = find<QTableWidget>(dialog, "labels")->visibleRegion().boundingRect();
            dialog.accept();
            QCOMPARE_GT(list.width(), 800);
            QCOMPARE(rows, 10);
            QCOMPARE(first, QStringList({"no", "yes"}));
        };
        send("Try the prompt on labelled posts", listsTheMissedPosts);
        VERIFY_HAS(find<ui::Banner>(window, "banner")->text(), "hate: macro-F1 0.43");
        QVERIFY(server.requests().at(0).message(0).startsWith("Irony"));

        send("Label posts that people have labelled", nullptr);
        QCOMPARE(server.requests().size(), 40);
        onDialog(listsTheMissedPosts);
        click(window, "showDisagreements");
        click(window, "exportLabels");
        QVERIFY(find<QAbstractButton>(window, "language-model")->isChecked());
        forgetEndpoint();
    }
};

QTEST_MAIN(AidsPagesTest)
#include "aids_pages_test.moc"
