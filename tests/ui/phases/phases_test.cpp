#include <QtWidgets>

#include "core/workflows/active_learning/deep_model.h"
#include "core/workflows/estimates/machine_labels.h"
#include "core/workflows/phases/topical_posts.h"
#include "core/workflows/pool/lexicons.h"
#include "core/workflows/training/deep_settings.h"
#include "db/answers.h"
#include "support/windows.h"
#include "ui/widgets/banner.h"

using namespace crivo;
using namespace crivo::test;

namespace {

constexpr int patience = 120'000;

QString textOf(const QWidget& within, const QString& name) {
    return find<QLabel>(within, name)->text();
}

void choose(const QWidget& within, const QString& name, const QString& text) {
    auto* box = find<QComboBox>(within, name);
    QTRY_VERIFY(box->findText(text) >= 0);
    box->setCurrentIndex(box->findText(text));
}

void startWhenReady(QDialog& dialog) {
    QTRY_VERIFY_WITH_TIMEOUT(find<QPushButton>(dialog, "start")->isEnabled(), patience);
    click(dialog, "start");
}

/// By the keys of the Label page.
void labelTruly(Window& window, int posts) {
    window.goTo("label");
    const std::vector<Label> labels = window.workspace()->project().scheme().dimensions[0].labels;
    const QRegularExpression telling("vermin|filth|plague|parasites");
    for (int post = 0; post < posts; ++post) {
        const bool target = find<QTextEdit>(window, "post")->toPlainText().contains(telling);
        window.activateWindow(); // With no window manager, nothing gives the focus back after a dialog.
        QVERIFY(QTest::qWaitForWindowActive(&window));
        press(static_cast<Qt::Key>(QChar(labels[target ? 1 : 0].key).toUpper().unicode()));
    }
}

} // namespace

class PhasesWindowTest : public QObject {
    Q_OBJECT

private slots:
    void twoPhasesWithRetrainingBetweenThem() {
        const Study study({400, 5});
        changeDeepSettings(*study.project, study.lead, {.selfTraining = {.rounds = 1}});
        Window window(study.project->path());
        window.goTo("phases");
        onDialog([](QDialog& dialog) {
            find<QSpinBox>(dialog, "size")->setValue(401);
            QTRY_VERIFY(find<ui::Banner>(dialog, "planBanner")->text().contains("The pool has only"));
            QVERIFY(!find<QPushButton>(dialog, "start")->isEnabled());
            find<QSpinBox>(dialog, "size")->setValue(80);
            startWhenReady(dialog);
        });
        click(window, "planFirst");
        find<QWidget>(window, "phaseProgress");
        labelTruly(window, 79); // The post that was open before the phase began waits.
        QTRY_VERIFY(textOf(window, "status").contains("phase 1 · 79 of 80"));
        QVERIFY(!readPhases(*study.project)[0].retrained);
        labelTruly(window, 1);
        QTRY_VERIFY_WITH_TIMEOUT(readPhases(*study.project)[0].retrained, patience);
        QCOMPARE(deepModels(*study.project).size(), 1U);

        window.goTo("phases");
        QTRY_VERIFY(textOf(window, "proposal").contains("Proportional"));
        onDialog([](QDialog& dialog) {
            find<QSpinBox>(dialog, "size")->setValue(40);
            choose(dialog, "strategy", "High and low");
            choose(dialog, "strata", "topic");
            QTRY_COMPARE(find<QComboBox>(dialog, "stratum")->count(), 2);
            QTest::mouseClick(find<QWidget>(dialog, "histogram"), Qt::LeftButton);
            VERIFY_HAS(textOf(dialog, "yield"), "expected to be “hate: yes”");
            startWhenReady(dialog);
        });
        click(window, "planNext");
        find<QWidget>(window, "phaseProgress");
        QCOMPARE_LT(std::abs(readPhases(*study.project).at(1).plan.thresholds.at("Política") - 0.5F), 0.1F);
        labelTruly(window, 40); // After the first phase, no other post was opened.
        QTRY_VERIFY(textOf(window, "status").contains("phase 2 complete"));
        window.goTo("phases");
        find<QWidget>(window, "matrix");
    }

    void aLexiconIsEditedAndNarrowsThePool() {
        const Study study({240}, 160);
        Window window(study.project->path());
        window.goTo("lexicons");
        onDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "<b>mine");
            dialog.accept();
        });
        click(window, "newLexicon");
        auto* suggested = find<QTableWidget>(window, "suggested");
        auto* terms = find<QTableWidget>(window, "terms");
        QTest::keyClicks(find<QLineEdit>(window, "term"), "VERMIN\r");
        QTRY_VERIFY(terms->rowCount() == 1 && terms->item(0, 2)->text().toInt() > 0);
        for (int adopted = 2; adopted <= 4; ++adopted) {
            suggested->selectRow(0);
            click(window, "adoptTerm");
            QTRY_VERIFY(terms->rowCount() == adopted && terms->item(0, 2)->text().toInt() > 0);
        }
        terms->item(0, 1)->setText("insult");
        QCOMPARE(readLexicons(*study.project).at(0).categories(), std::vector<std::string>{"insult"});

        window.goTo("pool");
        click(window, "addWords");
        QTRY_VERIFY(textOf(window, "poolSize").contains("60 of the 240"));
        choose(window, "poolValue", "sport");
        click(window, "addValue");
        QTRY_VERIFY(textOf(window, "poolSize").contains("20 of the 240"));
        click(window, "removeCondition");
        QTRY_VERIFY(textOf(window, "poolSize").contains("60 of the 240"));
    }

    void anAuditGivesPrevalenceAndMachineLabels() {
        Study study({2000}, 120);
        Window window(study.project->path());
        window.goTo("prevalence");
        VERIFY_HAS(textOf(window, "basis"), "No labelled post was drawn at random");
        onDialog(startWhenReady);
        click(window, "drawAudit");
        QTRY_COMPARE_WITH_TIMEOUT(readPhases(*study.project).size(), 1U, patience);
        study.work(study.lead, 400);
        QTRY_VERIFY_WITH_TIMEOUT(textOf(window, "unfound").contains("Still to be found"), patience);
        choose(window, "by", "By topic");
        find<QLabel>(window, "groupEstimate");

        window.goTo("machineLabels");
        click(window, "testAudit");
        click(window, "giveLabels");
        find<QWidget>(window, "given");
        QCOMPARE_GT(readCertificates(*study.project).at(0).labelled(), 1000);
        onDialog([](QDialog& dialog) { dialog.accept(); });
        click(window, "withdraw");
        QTRY_VERIFY(readCertificates(*study.project).empty());
    }

    void aPointOfTheTradeOffCanBePicked() {
        Study study({2000}, 120);
        const std::vector<PostKey> audit = study.next(study.lead, 400, sampling::Goal::Audit);
        study.answer(study.lead, {audit.begin(), audit.begin() + 24}, State::Labelled, true);
        study.answer(study.lead, {audit.begin() + 24, audit.end()});
        Window window(study.project->path());
        QTRY_VERIFY_WITH_TIMEOUT(window.workspace()->loop().snapshot(), patience);
        window.goTo("machineLabels");
        find<QSpinBox>(window, "maxMissed")->setValue(50);
        click(window, "testAudit");
        auto* chart = find<QWidget>(window, "tradeOff");
        QTest::mouseClick(chart, Qt::LeftButton, {}, {chart->width() - 5, 100});
        const int picked = find<QSpinBox>(window, "precision")->value();
        QCOMPARE_LT(picked, 95);
        click(window, "giveLabels");
        find<QWidget>(window, "given");
        const Certificate given = readCertificates(*study.project).at(0);
        QCOMPARE(qRound(100 * given.precision), picked);
        QCOMPARE_GT(given.labelled(), 1000);
    }

    void figuresThatGiveAColleaguesAnswerAwayEndBlindness() {
        Study study({200});
        const MemberId ana = study.person("ana");
        study.work(ana, 40, sampling::Goal::Audit);
        const std::vector<PostKey> shared = study.next(study.lead, 20, sampling::Goal::Audit);
        study.answer(study.lead, {shared.begin(), shared.begin() + 19});
        const auto seen = [&](PostKey post) { return db::hasSeen(study.project->file(), post, study.lead); };

        Window window(study.project->path());
        QTRY_VERIFY(textOf(window, "status").contains("by you"));
        QVERIFY(!textOf(window, "status").contains(u'α'));
        window.goTo("posts");
        QVERIFY(!seen(shared.front()));
        window.goTo("agreement");
        QVERIFY(seen(shared.front()) && !seen(shared.back()));
    }
};

QTEST_MAIN(PhasesWindowTest)
#include "phases_test.moc"
