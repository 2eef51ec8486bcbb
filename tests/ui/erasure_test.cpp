#include <QLineEdit>
#include <QPlainTextEdit>

#include "support/projects.h"
#include "support/windows.h"

using namespace crivo;
using namespace crivo::test;

class ErasureTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowNamesWhatErasureCannotReach() {
        auto project = toyProject({8}, 8);
        const QString exportedFile = freshPath("gold.csv");
        exportTo(*project, exportedFile, "gold");
        const QString path = std::exchange(project, nullptr)->path();
        const Window window(path);
        window.goTo("safekeeping");

        QString shown;
        const auto readAndAccept = [&](QDialog& dialog) {
            shown = find<QPlainTextEdit>(dialog, "outOfReach")->toPlainText();
            dialog.accept();
        };
        find<QLineEdit>(window, "eraseTarget")->setText("p0");
        onDialog(readAndAccept);
        click(window, "erase");
        VERIFY_HAS(shown, exportedFile.toUtf8());
        VERIFY_HAS(shown, "posts.csv");

        QTRY_VERIFY(find<QPushButton>(window, "erase")->isEnabled());
        shown.clear();
        onDialog(readAndAccept);
        for (QPushButton* button : window.findChildren<QPushButton*>())
            if (button->text() == "Where the text may still be")
                button->click();
        VERIFY_HAS(shown, exportedFile.toUtf8());
    }
};

QTEST_MAIN(ErasureTest)
#include "erasure_test.moc"
