#include <QtWidgets>

#include "core/workflows/import/random_samples.h"
#include "support/windows.h"
#include "ui/import/import_wizard.h"

using namespace crivo;
using namespace crivo::test;

class ImportAndExportTest : public QObject {
    Q_OBJECT

private slots:
    void twoPeoplesFilesOfOneNameStayApart() {
        Window window(toyProject({3})->path());
        for (const QByteArray label : {"yes", "no"}) {
            const QString file = freshFile("labels.csv", "id,label\np0," + label + '\n');
            onDialog([&](QDialog& dialog) {
                auto& wizard = dynamic_cast<QWizard&>(dialog);
                QTest::keyClicks(find<QLineEdit>(wizard, "file"), file);
                find<QComboBox>(wizard, "part:label")->setCurrentText("Labels");
                wizard.next();
                wizard.button(QWizard::FinishButton)->click();
            });
            emit window.workspace()->importRequested();
        }
        const QByteArray votes = exported(window.workspace()->project(), "annotations");
        VERIFY_HAS(votes, "p0,labels,hate,yes");
        VERIFY_HAS(votes, "/labels,hate,no");
    }

    void theWizardCanDeclareARandomSample() {
        Window window(toyProject({40})->path());
        const QString file = freshFile("sample.csv", "id,label\n" + ToyPosts().labels(0, 10));
        ui::ImportWizard wizard(&window, window.workspace(), file);
        wizard.show();
        find<QComboBox>(wizard, "part:label")->setCurrentText("Labels");
        wizard.next();
        find<QCheckBox>(wizard, "randomSample")->setChecked(true);
        wizard.button(QWizard::FinishButton)->click();
        QTRY_COMPARE(readRandomSamples(window.workspace()->project()).size(), 1U);
        QCOMPARE(readRandomSamples(window.workspace()->project()).front().probability(), 0.25);
    }

    void theWizardNamesNoCommandLineOption() {
        Window window(toyProject({3})->path());
        const auto complaintAbout = [&](const QByteArray& table) {
            ui::ImportWizard wizard(&window, window.workspace(), freshFile("table.csv", table));
            wizard.show();
            wizard.button(QWizard::FinishButton)->click();
            return wizard.findChild<ui::Banner*>("fileProblem")->text();
        };
        using Case = std::pair<QByteArray, const char*>;
        for (const auto& [table, cause] : {Case("id,text\nq,p\xE3o\n", "not text in the encoding"),
                                           Case("id,text,date\nq,a,01/02/2026\n", "day or the month first"),
                                           Case("id,text\n1.52011E+18,a\n", "has been rounded"),
                                           Case("id,text\np0,another text\n", "give its ids a prefix")}) {
            const QString complaint = complaintAbout(table);
            VERIFY_HAS(complaint, cause);
            QVERIFY2(!complaint.contains(" --"), qPrintable(complaint));
        }
    }

    void anImportedFileIsReplacedOnlyAfterAWarning() {
        const auto project = toyProject({3}, 3);
        const QByteArray rows = "id,text\nq,one more post\n";
        const QString source = freshFile("more.csv", rows);
        importFiles(*project, leadOf(*project), {source}, {});
        Window window(project->path());
        window.goTo("export");
        auto* path = find<QLineEdit>(window, "path");
        path->setText(source);
        for (const QString answer : {"cancel", "accept"}) {
            QString question;
            onDialog([&](const QDialog& dialog) {
                for (const QLabel* label : dialog.findChildren<QLabel*>())
                    question += label->text();
                click(dialog, answer);
            });
            QTest::keyClick(path, Qt::Key_Return);
            VERIFY_HAS(question, "has imported more.csv");
            QCOMPARE(contentsOf(source) == rows, answer == "cancel");
        }
    }

    void eachBoxOfTheExportPageDoesWhatItSays() {
        Window window(toyProject({40}, 40)->path());
        window.goTo("export");
        const auto* path = find<QLineEdit>(window, "path");
        for (const char* box : {"voteShares", "idsOnly", "export"})
            find<QAbstractButton>(window, box)->click();
        QVERIFY(contentsOf(path->text()).startsWith("id,hate,hate:source,hate:votes,"));

        for (const char* format : {"parquet", "xlsx"}) {
            auto* formats = find<QComboBox>(window, "format");
            formats->setCurrentIndex(formats->findData(format));
            click(window, "export");
            QVERIFY(path->text().endsWith(format) && QFileInfo(path->text()).isFile());
        }
        find<QAbstractButton>(window, "dataset")->click();
        click(window, "export");
        QVERIFY(QFileInfo(path->text() + "/gold-test.parquet").isFile());
    }

    void theModelCanBeRunOverAFile() {
        Window window(toyProject({}, 120)->path());
        window.goTo("export");
        const QString input = freshFile("new.csv", "id,first,second\na,some vermin and filth,just a remark\n");
        onDialog([&](QDialog& opening) {
            onDialog([](QDialog& question) {
                onDialog([](QDialog& saving) { saving.accept(); });
                question.findChild<QListWidget*>()->setCurrentRow(1);
                question.accept();
            });
            opening.findChild<QLineEdit*>("fileNameEdit")->setText(input);
            opening.accept();
        });
        click(window, "predict");
        VERIFY_HAS(contentsOf(QFileInfo(input).dir().filePath("new-predicted.csv")), "\na,yes,");
    }
};

QTEST_MAIN(ImportAndExportTest)
#include "import_and_export_test.moc"
