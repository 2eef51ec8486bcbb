#include <QtWidgets>

#include "core/workflows/phases/topical_posts.h"
#include "support/windows.h"
#include "ui/charts/chart.h"
#include "ui/widgets/banner.h"

using namespace crivo;
using namespace crivo::test;

namespace {

void choose(const QWidget& within, const QString& name, const QString& text) {
    auto* box = find<QComboBox>(within, name);
    QTRY_VERIFY(box->findText(text) >= 0);
    box->setCurrentIndex(box->findText(text));
}

QString textOf(const QWidget& within, const QString& name) {
    return find<QLabel>(within, name)->text();
}

} // namespace

class AnalysisPageTest : public QObject {
    Q_OBJECT

private slots:
    void groupsTrendsAndRegressionsAreAnswered() {
        Study study({2000}, 120);
        Window window(study.project->path());
        window.goTo("analysis");
        choose(window, "groupColumn", "By topic");
        QTRY_VERIFY(find<ui::Banner>(window, "analysisProblem")->text().contains("Draw a random audit"));

        study.work(study.lead, 400, sampling::Goal::Audit);
        VERIFY_HAS(find<ui::Chart>(window, "shareChart")->tipAt({100, 1000}), "sport: 2");
        const double difference = textOf(window, "coefficient").toDouble();
        choose(window, "reference", "Against sport");
        VERIFY_HAS(textOf(window, "analysisBasis"), "compared with “sport”");
        QCOMPARE_LT(std::abs(textOf(window, "coefficient").toDouble() + difference), 0.5);
        VERIFY_HAS(textOf(window, "plan"), "out of reach");
        find<QDoubleSpinBox>(window, "margin")->setValue(30);
        VERIFY_HAS(textOf(window, "plan"), "already");

        choose(window, "question", "Trend over time");
        VERIFY_HAS(textOf(window, "analysisBasis"), "change in one year");
        find<QDateEdit>(window, "event")->setDate({2030, 1, 1});
        find<QCheckBox>(window, "hasEvent")->setChecked(true);
        QTRY_VERIFY(find<ui::Banner>(window, "analysisProblem")->text().contains("all on one side"));
        VERIFY_HAS(find<ui::Chart>(window, "shareChart")->tipAt({0, 0}), "2026-01: 2");

        choose(window, "question", "Regression");
        find<QPushButton>(window, "columns")->menu()->actions().front()->trigger();
        VERIFY_HAS(find<ui::Chart>(window, "termChart")->tipAt({}), "topic=sport");

        const QString path = freshPath("rows.csv");
        onDialog([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog.accept();
        });
        click(window, "exportAnalysis");
        QCOMPARE(contentsOf(path).count('\n'), 2001);
    }
};

QTEST_MAIN(AnalysisPageTest)
#include "analysis_page_test.moc"
