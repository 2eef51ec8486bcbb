#include "ui/comparison/compare_page.h"

#include <QFileDialog>
#include <QHeaderView>

#include "core/ml/comparison/tables.h"
#include "core/workflows/active_learning/filter_method.h"
#include "core/workflows/export/export.h"
#include "core/workflows/pool/choice_dimension.h"
#include "core/workspace/loops.h"
#include "ui/comparison/comparison_dialog.h"
#include "ui/page_table.h"
#include "ui/widgets/dimension_box.h"

namespace crivo::ui {
namespace {

const bool registered = listPage<ComparePage>(Section::Models, 30, "compare", Audience::Leads, Placement::More);

void present(QTableWidget* widget, const ml::ReportTable& table) {
    fill(widget, table.header, table.rows);
    widget->setAccessibleName(table.title);
    QHeaderView* header = widget->horizontalHeader();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::Interactive);
    widget->resizeColumnsToContents();
    // A wide table takes room from its neighbour before it has to scroll.
    widget->setMinimumWidth(std::min(header->length() + 16, 620));
    header->setStretchLastSection(true);
}

} // namespace

ComparePage::ComparePage(Workspace& workspace)
    : Page(workspace, pageTitle(), Project::Topic::Scheme | Project::Topic::Documents),
      job_(workspace.service<ComparisonJob>()),
      running_(named("running", boxed(row({label(tr("Comparing. You can go on working."), "muted"), bar_,
                                           button("stopComparison", tr("Stop"), [this] { stop(); })},
                                          14)))),
      replaced_(named("replaced", boxed(row({filterName_,
                                             button("ownFilter", tr("Go back to Crivo's filter"),
                                                    [this] { adopt("filter", MethodRole::Filter); }),
                                             Stretch()},
                                            14)))) {
    for (QWidget* control : std::initializer_list<QWidget*>{dimension_, export_, compare_})
        header()->addWidget(control);
    empty_->setText(
        tr("Nothing has been compared yet"),
        tr("Once some posts have gold labels, press Compare to cross-validate the usual methods on them. You "
           "get baselines for a paper, and the best model for its cost."));
    stack_->addWidget(empty_);
    stack_->addWidget(scrolling(resultsPane()));
    body()->addWidget(running_);
    body()->addWidget(replaced_);
    body()->addWidget(stack_, 1);
    showRunning();
    setFocusProxy(compare_);

    connect(dimension_, &QComboBox::currentIndexChanged, this, &ComparePage::invalidate);
    connect(overview_, &QTableWidget::currentCellChanged, this, &ComparePage::showSelected);
    connect(chart_, &CostChart::picked, overview_, &QTableWidget::selectRow);
    connect(&job_.runner(), &JobRunner::failed, banner(), &Banner::complain);
    connect(&job_.runner(), &JobRunner::idle, this, &ComparePage::showRunning);
    connect(&job_.runner(), &JobRunner::progressed, this,
            [this](double share) { bar_->setValue(qRound(share * 100)); });
    connect(&job_, &ComparisonJob::finished, this, [this](std::size_t failedMethods) {
        if (failedMethods > 0)
            banner()->complain(tr("Not every method could run. The reasons are below the tables."));
        invalidate();
    });
}

QLayout* ComparePage::resultsPane() {
    overview_->setMinimumHeight(250);
    for (QTableWidget* detail : {labels_, contrasts_}) {
        detail->setSelectionMode(QAbstractItemView::NoSelection);
        detail->setMinimumHeight(140);
    }
    contrasts_->setToolTip(
        tr("The difference in macro-F1, and its p-value after Bonferroni's correction. "
           "A star marks those below 0.05."));
    remarks_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    const auto halves = [](QWidget* left, QWidget* right) {
        QHBoxLayout* both = row({left, right}, 14);
        both->setStretch(0, 1);
        both->setStretch(1, 1);
        return both;
    };
    auto* pane = column({halves(overview_, card(column({chart_}))), row({selected_, Stretch(), asMember_, asFilter_}),
                         halves(labels_, contrasts_), remarks_},
                        12);
    pane->setStretch(0, 2);
    pane->setStretch(2, 1);
    return pane;
}

std::size_t ComparePage::dimension() const {
    const Scheme& scheme = project().scheme();
    return scheme.positionOf(DimensionId{dimension_->currentData().toLongLong()}).value_or(scheme.primary());
}

void ComparePage::refresh() {
    offerDimensions(dimension_, project().scheme());
    const std::optional<ml::PipelineSpec> method = filterMethod(project());
    replaced_->setVisible(method.has_value());
    filterName_->setText(method ? tr("%1 is the project's filter.").arg(qt(method->name)) : QString());
    showReport(savedReport(project(), dimension()));
}

void ComparePage::ask() {
    ComparisonPlan plan = job_.plan();
    plan.options.dimension = project().scheme().dimensions[dimension()].name;
    if (report_ && job_.plan().options.dimension != plan.options.dimension) {
        plan.methods.resize(report_->results.size());
        std::ranges::transform(report_->results, plan.methods.begin(), &ml::MethodResult::name);
        plan.options.protocol = report_->protocol;
    }
    banner()->attempt([&] {
        requireChoice(project().scheme(), dimension());
        if (ComparisonDialog dialog(this, project(), plan); dialog.exec() == QDialog::Accepted)
            start(dialog.plan());
    });
}

void ComparePage::start(const ComparisonPlan& plan) {
    banner()->dismiss();
    job_.start(plan);
    bar_->setValue(0);
    showRunning();
}

void ComparePage::stop() {
    job_.runner().cancel();
    banner()->inform(tr("Stopped. The folds that were finished are kept."));
    banner()->offer(tr("Resume"), [this] { start(job_.plan()); });
}

void ComparePage::showRunning() {
    running_->setVisible(job_.runner().busy());
    compare_->setEnabled(!job_.runner().busy());
}

void ComparePage::showReport(std::optional<ml::ComparisonReport> report) {
    if (report && report_ && report->toJson() == report_->toJson())
        return;
    report_ = report && !report->finished().empty() ? std::move(report) : std::nullopt;
    stack_->setCurrentIndex(report_ ? 1 : 0);
    export_->setEnabled(report_.has_value());
    if (!report_)
        return;
    QList<CostChart::Point> points;
    for (const ml::MethodResult& result : report_->finished())
        points.append({qt(result.name), result.seconds, result.macroF1(), ml::deviation(result.folds),
                       report_->isEfficient(result)});
    chart_->setPoints(points);
    remarks_->setText((ml::remarks(*report_).join(' ') + '\n' + report_->basis()).trimmed());
    present(overview_, ml::overviewTable(*report_, QLocale()));
    overview_->selectRow(0);
    showSelected();
}

void ComparePage::showSelected() {
    const int position = overview_->currentRow();
    if (!report_ || position < 0 || position >= std::ssize(report_->finished()))
        return;
    chart_->select(position);
    asMember_->setEnabled(canAdopt(report_->results[position].name, MethodRole::Member));
    asFilter_->setEnabled(canAdopt(report_->results[position].name, MethodRole::Filter));
    selected_->setText(qt(report_->results[position].name));
    present(labels_, ml::labelTable(*report_, report_->results[position], QLocale()));
    present(contrasts_, ml::contrastTable(*report_, QLocale(), position));
    contrasts_->setVisible(contrasts_->rowCount() > 0);
}

void ComparePage::adoptSelected(MethodRole role) {
    adopt(report_->results.at(overview_->currentRow()).name, role);
}

void ComparePage::adopt(const std::string& method, MethodRole role) {
    banner()->attempt([&] {
        const auto [message, needsTraining] = adoptResult(project(), me(), method, role);
        auto& loop = workspace().loops().deep;
        const bool begins = needsTraining && !loop.busy();
        banner()->inform(begins ? tr("%1 That training has begun.").arg(message) : message);
        if (begins)
            loop.train();
    });
}

void ComparePage::exportReport() {
    const QString path = QFileDialog::getSaveFileName(this, tr("Export the comparison"),
                                                      QFileInfo(project().path()).dir().filePath("comparison.md"),
                                                      tr("Markdown (*.md);;LaTeX (*.tex);;CSV (*.csv)"));
    if (path.isEmpty() || !report_)
        return;
    banner()->attempt([&] {
        refuseToOverwrite(project().path(), path);
        ml::writeReport(*report_, path);
        banner()->inform(tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
    });
}

} // namespace crivo::ui
