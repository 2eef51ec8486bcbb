#include <QTest>

#include "core/workflows/active_learning/filter_method.h"
#include "core/workflows/comparison/comparison.h"
#include "support/windows.h"
#include "ui/charts/cost_chart.h"
#include "ui/comparison/comparison_job.h"
#include "ui/widgets/banner.h"

using namespace crivo;
using namespace crivo::test;

namespace {

void tick(QDialog& dialog, const QString& list, const QString& name) {
    auto* widget = find<QListWidget>(dialog, list);
    widget->findItems('(' + name + ')', Qt::MatchEndsWith).front()->setCheckState(Qt::Checked);
}

void compare(Window& window, const QString& methods, int repeats = 1) {
    onDialog([=](QDialog& dialog) {
        find<QLineEdit>(dialog, "names")->setText(methods);
        click(dialog, "protocolTab");
        find<QSpinBox>(dialog, "repeats")->setValue(repeats);
        click(dialog, "accept");
    });
    click(window, "newComparison");
}

} // namespace

class ComparePageTest : public QObject {
    Q_OBJECT

private slots:
    void aComparisonIsShownKeptAndAdopted() {
        const QString path = toyProject({.count = 100}, 100)->path();
        {
            Window window(path);
            window.goTo("compare");
            compare(window, "majority, svm + ros");
            auto* overview = find<QTableWidget>(window, "overview");
            QCOMPARE(overview->rowCount(), 2);
            QCOMPARE(find<QLabel>(window, "selected")->text(), "svm+ros");
            VERIFY_HAS(find<QLabel>(window, "remarks")->text(), "Nadeau-Bengio test");
            click(window, "adoptFilter");
            QCOMPARE(filterMethod(window.workspace()->project()).value().name, "svm+ros");
            QTRY_VERIFY(find<QWidget>(window, "replaced")->isVisible());
            click(window, "ownFilter");
            QVERIFY(!filterMethod(window.workspace()->project()));

            auto* chart = find<ui::CostChart>(window, "costs");
            QTest::mouseClick(chart, Qt::LeftButton, {}, chart->rect().bottomLeft() + QPoint(1, -1));
            QCOMPARE(find<QLabel>(window, "selected")->text(), "majority");
            QCOMPARE(find<QTableWidget>(window, "byLabel")->item(1, 4)->text(), "25");
        }
        Window window(path);
        window.goTo("compare");
        QCOMPARE(find<QTableWidget>(window, "overview")->item(0, 0)->text(), "svm+ros");
    }

    void ticksMakeTheListAndBadNamesKeepTheDialogOpen() {
        Window window(toyProject({.count = 20}, 4)->path());
        window.goTo("compare");
        onDialog([](QDialog& dialog) {
            auto* names = find<QLineEdit>(dialog, "names");
            tick(dialog, "additionList", "smote");
            const QString combined = names->text();
            names->setText("lr+nothing");
            click(dialog, "accept");
            const QString problem = find<ui::Banner>(dialog, "problem")->text();
            names->setText("lr");
            click(dialog, "accept");
            VERIFY_HAS(combined.simplified(), "svm, svm+smote, filter, lr, lr+smote");
            VERIFY_HAS(problem.simplified(), "no addition");
        });
        click(window, "newComparison");
        VERIFY_HAS(find<ui::Banner>(window, "banner")->text(), "Label more posts");
    }

    void aRunOutlivesAChangeOfTextSize() {
        Window window(toyProject({.count = 100}, 100)->path());
        window.goTo("compare");
        auto& job = window.workspace()->service<ui::ComparisonJob>();
        const QSignalSpy finished(&job, &ui::ComparisonJob::finished);
        job.start({.methods = {"nb"}, .options = {.protocol = {.repeats = 10}}});
        for (const QKeySequence& keys : {QKeySequence(QKeySequence::ZoomIn), QKeySequence(Qt::CTRL | Qt::Key_0)}) {
            const QList<QAction*> actions = window.findChildren<QAction*>();
            (*std::ranges::find(actions, keys, &QAction::shortcut))->trigger();
        }
        QTRY_COMPARE_WITH_TIMEOUT(finished.size(), 1, 60'000);
        window.goTo("compare");
        QTRY_COMPARE(find<QTableWidget>(window, "overview")->rowCount(), 1);
    }

    void aRunCanBeStoppedAndResumed() {
        Window window(toyProject({.count = 100}, 100)->path());
        window.goTo("compare");
        compare(window, "nb", 10);
        click(window, "stopComparison");
        auto* banner = find<ui::Banner>(window, "banner");
        VERIFY_HAS(banner->text(), "Stopped");
        banner->findChild<QPushButton*>()->click();
        QCOMPARE(find<QTableWidget>(window, "overview")->rowCount(), 1);
    }
};

QTEST_MAIN(ComparePageTest)
#include "compare_page_test.moc"
