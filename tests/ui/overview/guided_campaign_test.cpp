#include <QtWidgets>

#include "core/workflows/annotation/controller.h"
#include "core/workspace/loops.h"
#include "support/windows.h"
#include "ui/page.h"

using namespace crivo;
using namespace crivo::test;

namespace {

bool isHate(const QString& post) {
    return post.contains(QRegularExpression("vermin|filth|plague|parasites"));
}

/// A new lead, who does only what the Overview says, and three simulated annotators.
class GuidedLead {
public:
    explicit GuidedLead(Window& window) : window_(window) {}

    /// Waits for the Overview to settle, and gives its step.
    QString nextStep() const {
        click(window_, "overviewSection");
        const QWidget* card = find<QWidget>(window_, "nextStep");
        const auto isSettled = [&] {
            window_.workspace()->refresh();
            QCoreApplication::processEvents();
            return !window_.workspace()->loop().busy() && !card->property("step").toString().isEmpty() &&
                   std::ranges::none_of(find<ui::Page>(window_, "overview")->findChildren<JobRunner*>(),
                                        &JobRunner::busy);
        };
        return QTest::qWaitFor(isSettled, 120'000) ? card->property("step").toString() : "never settled";
    }

    void take(const QString& step) {
        const std::map<QString, void (GuidedLead::*)()> acts{{"write-codebook", &GuidedLead::writeCodebook},
                                                             {"add-people", &GuidedLead::addPeople},
                                                             {"pilot", &GuidedLead::startPhase},
                                                             {"label", &GuidedLead::label},
                                                             {"wait", &GuidedLead::letTeamWork},
                                                             {"revise-codebook", &GuidedLead::makeRule},
                                                             {"rule", &GuidedLead::ruleOnTies},
                                                             {"get-encoder", &GuidedLead::skip},
                                                             {"plan-phase", &GuidedLead::planTwoPhases},
                                                             {"audit", &GuidedLead::startPhase},
                                                             {"stop", &GuidedLead::labelByMachine},
                                                             {"data-statement", &GuidedLead::fillInStatement},
                                                             {"export", &GuidedLead::exportGold},
                                                             {"report", &GuidedLead::saveReport}};
        QVERIFY2(acts.contains(step), qPrintable(step));
        (this->*acts.at(step))();
    }

    QString gold;
    QString report = freshPath("report.html");

private:
    Project& project() const { return window_.workspace()->project(); }
    void follow() const { click(window_, "takeStep"); }
    void skip() { click(window_, "skipStep"); }

    void refocus() const {
        window_.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window_));
    }

    void writeCodebook() {
        follow();
        QTest::keyClicks(find<QPlainTextEdit>(*find<ui::Page>(window_, "editCodebook"), {}),
                         "Hate dehumanises people.");
        QTRY_VERIFY(find<QPushButton>(window_, "publish")->isEnabled());
        click(window_, "publish");
    }

    void addPeople() {
        follow();
        for (const char* name : annotators) {
            onDialog([name](QDialog& dialog) {
                dialog.findChild<QLineEdit*>()->setText(name);
                dialog.accept();
            });
            click(window_, "add");
        }
    }

    void startPhase() {
        onDialog([](QDialog& dialog) {
            auto* size = find<QSpinBox>(dialog, "size");
            size->setValue(std::min(size->value(), 100));
            if (QTest::qWaitFor([&] { return find<QPushButton>(dialog, "start")->isEnabled(); }, 60'000))
                click(dialog, "start");
            else
                dialog.reject();
        });
        follow();
    }

    void planTwoPhases() { ++planned_ > 2 ? skip() : startPhase(); }

    /// Presses the right key for the post on the current page.
    void answer() const { press(isHate(find<QTextEdit>(window_, "post")->toPlainText()) ? Qt::Key_2 : Qt::Key_1); }

    void label() {
        const auto left = [&] {
            const PhaseProgress phase = progressOfOpenPhase(project()).value();
            const auto own = std::ranges::find(phase.people, leadOf(project()), &PhaseProgress::Person::annotator);
            return own->given - own->done();
        };
        refocus();
        follow();
        for (int presses = 0; left() > 0 && presses < 1000; ++presses)
            answer();
    }

    /// Until the codebook has a rule, two of them take only "vermin" for hate.
    void letTeamWork() {
        follow();
        find<QWidget>(window_, "phaseProgress");
        Project theirs(project().path());
        const bool taught = theirs.scheme().dimensions[0].labels[1].guideline.contains("any pest");
        theirs.write([&] {
            for (const std::string_view name : annotators) {
                AnnotationController person(theirs, enrol(theirs, name), 1);
                for (person.resume(); person.item();) {
                    const QString post = QString::fromStdString(person.item()->post.text);
                    const bool hateful = taught || name == "cy" ? isHate(post) : post.contains("vermin");
                    person.choose(0, hateful ? 1 : 0);
                }
            }
        });
    }

    void makeRule() {
        follow();
        bool saved = false;
        onDialog([&](QDialog& dialog) {
            find<QComboBox>(dialog, "ruledLabel")->setCurrentText("yes");
            find<QComboBox>(dialog, "rejectedLabel")->setCurrentText("no");
            QTest::keyClicks(find<QLineEdit>(dialog, "ruleText"), "Calling people any pest or disease counts.");
            click(dialog, "accept");
            saved = true;
        });
        find<QPushButton>(window_, "makeRule")->click();
        QTRY_VERIFY(saved);
    }

    void ruleOnTies() {
        refocus();
        follow();
        const QLabel* place = find<QLabel>(window_, "place");
        QTRY_VERIFY(!place->text().isEmpty());
        for (int presses = 0; !place->text().isEmpty() && presses < 1000; ++presses)
            answer();
    }

    /// The audit is too small to prove 95%, so the lead asks for less.
    void labelByMachine() {
        follow();
        find<QSpinBox>(window_, "precision")->setValue(70);
        find<QSpinBox>(window_, "maxMissed")->setValue(40);
        QTRY_VERIFY(find<QPushButton>(window_, "testAudit")->isEnabled());
        click(window_, "testAudit");
        click(window_, "giveLabels");
        find<QWidget>(window_, "given");
    }

    void fillInStatement() {
        follow();
        QTest::keyClicks(find<QPlainTextEdit>(window_, "source"), "Invented for this test.");
    }

    void exportGold() {
        follow();
        gold = find<QLineEdit>(window_, "path")->text();
        click(*find<ui::Page>(window_, "export"), "export");
    }

    void saveReport() {
        follow();
        onDialog([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(report);
            dialog.accept();
        });
        click(window_, "html");
    }

    static constexpr std::array annotators{"ana", "ben", "cy"};
    Window& window_;
    int planned_ = 0;
};

} // namespace

class GuidedCampaignTest : public QObject {
    Q_OBJECT

private slots:
    void theNextStepsLeadFromAFileToGoldAndTheReport() {
        const ToyPosts posts{700, 2};
        const QString file = freshFile("comments.csv", posts.csv());
        Window window;
        onDialog([&](QDialog& wizard) {
            find<QLineEdit>(wizard, "file")->setText(file);
            QTest::keyClick(&wizard, Qt::Key_Return);
            find<QLineEdit>(wizard, "projectName")->setText("Pest words");
            QTest::keyClick(&wizard, Qt::Key_Return);
        });
        click(window, "new");
        QCOMPARE(window.windowTitle(), "Pest words – Crivo");
        find<ui::Page>(window, "overview");

        GuidedLead lead(window);
        QStringList steps;
        for (QString step = lead.nextStep(); step != "done" && steps.size() < 30; step = lead.nextStep()) {
            steps << step;
            lead.take(step);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(steps.join(' ')));
        }
        // The draws are random, so the learning curve may flatten before the lead has had enough.
        static const QRegularExpression expected(
            "^write-codebook add-people pilot label wait revise-codebook rule pilot label wait get-encoder "
            "(plan-phase label wait ){1,2}(plan-phase )?audit label wait stop data-statement export report$");
        QVERIFY2(steps.join(' ').contains(expected), qPrintable(steps.join(' ')));

        const QByteArrayList rows = contentsOf(lead.gold).trimmed().split('\n').mid(1);
        QCOMPARE_GE(rows.size(), 300);
        for (const QByteArray& row : rows)
            QCOMPARE(row.split(',')[2], isHate(row) ? "yes" : "no");
        for (const char* part :
             {"Data report: Pest words", "Invented for this test.", "A team of 4 annotators", "A lead adjudicated",
              "The guidelines were revised", "Rubin, D. B. (1981)", "Machine labels for “hate”"})
            VERIFY_HAS(contentsOf(lead.report), part);
        QCOMPARE(find<QLabel>(window, "disputesFigure")->text(), "0");
        QVERIFY(find<QLabel>(window, "prevalenceFigure")->text().endsWith('%'));
        QCOMPARE_GE(find<QLabel>(window, "modelsFigure")->text().toDouble(), 0.9);
    }

    void anEmptyProjectOpensOnTheOverview() {
        const QString path = newProject()->path();
        Window window;
        window.open(path);
        QVERIFY(window.findChild<ui::Page*>("overview")->isVisible());
    }

    void theLeadOfATeamStartsThereAndSpecialistPagesAreUnderMore() {
        const QString path = toyProject({}, 40)->path();
        Window window;
        window.open(path);
        QTRY_COMPARE(find<QLabel>(window, "totals")->text(), "40 of 200 posts labelled");
        onDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("R&D [*] <b>");
            dialog.accept();
        });
        click(window, "renameProject");
        QTRY_COMPARE(find<QLabel>(window, "projectTitle")->text(), "R&D [*] <b>");
        QCOMPARE(window.windowHandle()->title(), "R&D [*] <b> – Crivo");

        click(window, "modelsSection");
        const QList<QAction*> more = find<QPushButton>(window, "moreTab")->menu()->actions();
        QCOMPARE(more.front()->text(), "Ensemble");
        more.front()->trigger();
        find<ui::Page>(window, "ensemble");

        window.goTo("overview");
        window.workspace()->switchTo(enrol(window.workspace()->project(), "ana"));
        find<ui::Page>(window, "label");
        QVERIFY(!window.findChild<QWidget*>("overviewSection")->isVisible());
    }

    void aStatementThatIsBeingTypedSurvivesAnotherLeadsEdit() {
        const QString path = toyProject()->path();
        Window window(path);
        window.goTo("statement");
        QTest::keyClicks(find<QPlainTextEdit>(window, "source"), "A forum");
        QCOMPARE(runCrivo({"statement", path, "--pay", "Hourly"}).status, 0);
        QTRY_COMPARE(find<QPlainTextEdit>(window, "pay")->toPlainText(), "Hourly");
        window.goTo("report");
        QTRY_VERIFY(find<QTextEdit>(window, "preview")->toPlainText().contains("A forum"));
        VERIFY_HAS(find<QTextEdit>(window, "preview")->toPlainText(), "Hourly");
        click(window, "copyMethods");
        QCOMPARE(QApplication::clipboard()->text(), "No post is labelled yet.");
    }
};

QTEST_MAIN(GuidedCampaignTest)
#include "guided_campaign_test.moc"
