#include "ui/active_learning/models_page.h"

#include <QTimer>

#include "core/project/members.h"
#include "ui/active_learning/snapshot_page.h"
#include "ui/page_table.h"
#include "ui/phases/plan_dialog.h"
#include "ui/widgets/dimension_box.h"
#include "ui/widgets/tables.h"

namespace crivo::ui {
namespace {

void showQuality(QTableWidget* table, const Dimension& dimension, std::span<const ml::LabelMetrics> labels) {
    QList<QStringList> rows;
    for (const ml::LabelMetrics& label : labels)
        rows.append({qt(dimension.labels[rows.size()].name), decimal(label.precision), decimal(label.recall),
                     decimal(label.f1), QLocale().toString(label.support)});
    fill(table,
         {ModelsPage::tr("Label"), ModelsPage::tr("Precision"), ModelsPage::tr("Recall"), ModelsPage::tr("F1"),
          ModelsPage::tr("Posts")},
         rows);
    fitHeight(table, 5);
}

const bool registered = listPage<ModelsPage>(Section::Models, 10, "models");

} // namespace

// It follows the loop and not the project, since it needs the loop's corpus.
ModelsPage::ModelsPage(Workspace& workspace)
    : Page(workspace, pageTitle(), {}),
      use_(button("use", tr("Use this model"), [this] { goBackTo(chart_->selected()); })) {
    header()->addWidget(dimension_);
    chart_->setAccessibleName(tr("Learning curve"));
    chart_->setToolTip(tr("Click a point, or use the arrow keys, to see that model's figures."));
    quality_->setSelectionMode(QAbstractItemView::NoSelection);
    chart_->setMinimumHeight(125); // With the advice above it, the page must still fit a small screen.
    selected_->setWordWrap(true);
    QHBoxLayout* choice = row({selected_, use_});
    choice->setStretch(0, 1);
    auto* content = column({card(column({chart_})), choice, quality_, basis_}, 10);
    content->setStretch(0, 1);
    stack_->addWidget(empty_);
    stack_->addWidget(boxed(content));
    taggerQuality_->setSelectionMode(QAbstractItemView::NoSelection);
    stack_->addWidget(scrolling(
        column({card(column({taggerScore_, taggerBasis_}, 6)), label(tr("By label, over all characters"), "heading"),
                taggerQuality_, deepTagger_, Stretch()},
               12)));
    body()->addWidget(paragraph(
        tr("The filter is the fast model. It retrains after every label, picks posts and suggests answers."), "muted"));
    body()->addWidget(advice_);
    body()->addWidget(stack_, 1);
    empty_->setText(tr("Measuring…"), {});
    setFocusProxy(chart_);

    connect(dimension_, &QComboBox::currentIndexChanged, this, &ModelsPage::invalidate);
    connect(chart_, &LineChart::selectionChanged, this, &ModelsPage::showSelected);
    connect(&workspace.loop(), &FastLoop::advanced, this, &ModelsPage::invalidate);
}

void ModelsPage::refresh() {
    offerDimensions(dimension_, project().scheme(), hasModel);
    const std::size_t dimension = chosenDimension(dimension_, project().scheme());
    const Dimension& chosen = project().scheme().dimensions[dimension];
    // The scheme may have changed by the time a job runs.
    const auto positionIn = [id = chosen.id](const Project& project) {
        return project.scheme().positionOf(id).value_or(0);
    };
    if (isChoice(chosen.kind)) {
        readWithSnapshot(
            workspace(), runner(),
            [positionIn](const Project& project, const ModelSnapshot& snapshot, const Progress& progress) {
                return modelHistory(project, snapshot, positionIn(project), progress);
            },
            [this](ModelHistory history) { showHistory(std::move(history)); });
    } else if (hasModel(chosen.kind)) {
        readWithSnapshot(
            workspace(), runner(),
            [positionIn](const Project& project, const ModelSnapshot& snapshot, const Progress& progress) {
                return scoreTagger(project, snapshot, positionIn(project), progress);
            },
            [this](const TaggerScore& score) { showTagger(score); });
    } else {
        stack_->setCurrentIndex(0);
        empty_->setText(tr("No model"), tr("The scheme asks only for free text, which no model predicts."));
    }
}

void ModelsPage::showHistory(ModelHistory history) {
    history_ = std::move(history);
    advise();
    stack_->setCurrentIndex(history_.curve.points.empty() ? 0 : 1);
    if (history_.curve.points.empty()) {
        empty_->setText(tr("No model to measure yet"), tr("Label some posts, with a few of each answer. If one label "
                                                          "is rare, search the Posts page for its first examples."));
        return;
    }

    QList<LineChart::Series> series{{tr("Macro-F1")}, {tr("Accuracy on new labels")}};
    for (const auto& [examples, metrics, accuracyOnNew] : history_.curve.points) {
        series.front().points.emplace_back(examples, metrics.macroF1);
        if (accuracyOnNew)
            series.back().points.emplace_back(examples, *accuracyOnNew);
    }
    basis_->setText(history_.basis());
    chart_->setSeries(series, static_cast<qsizetype>(history_.inUse(project().settings().learnUntil).value_or(0)));
}

void ModelsPage::showSelected() {
    const auto point = static_cast<std::size_t>(chart_->selected());
    const auto& [examples, metrics, accuracyOnNew] = history_.curve.points[point];
    const bool inUse = history_.inUse(project().settings().learnUntil) == point;
    selected_->setText(inUse && history_.score
                           ? history_.scoreInWords()
                           : tr("The model from %L1 posts: macro-F1 %2").arg(examples).arg(decimal(metrics.macroF1)));
    use_->setEnabled(!inUse);
    showQuality(quality_, history_.dimension, metrics.labels);
}

void ModelsPage::showTagger(const TaggerScore& score) {
    advice_->dismiss();
    stack_->setCurrentIndex(score.fast ? 2 : 0);
    if (!score.fast) {
        empty_->setText(tr("No model to measure yet"), score.inWords());
        return;
    }
    taggerScore_->setText(score.inWords());
    taggerBasis_->setText(score.basis());
    deepTagger_->setText(score.deep
                             ? score.deep->summary()
                             : tr("A deep tagger may do better. Train one on the Ensemble page, with an encoder."));
    showQuality(taggerQuality_, score.dimension, score.fast->labels);
}

void ModelsPage::advise() {
    advice_->dismiss();
    if (project().settings().learnUntil) {
        advice_->inform(
            tr("An earlier model is in use. New labels are saved, but the model does not learn from them."));
        advice_->offer(tr("Learn from all labels"), [this] { goBackTo(history_.clocks.size()); });
    } else if (const auto better = history_.curve.beforeDrop) {
        advice_->complain(history_.warning());
        advice_->offer(tr("Go back to that model"), [this, point = *better] { goBackTo(point); });
    } else if (history_.score && !history_.curve.fair) {
        advice_->inform(tr("These scores are not from a random sample, so they do not hold for the whole corpus."));
        const auto draw = [this] {
            banner()->attempt([&] { PlanDialog(this, workspace(), proposeAudit(project())).exec(); });
        };
        // Deferred, since a refresh while the dialog is open deletes the button.
        advice_->offer(tr("Draw a random audit…"), [this, draw] { QTimer::singleShot(0, this, draw); });
    }
}

void ModelsPage::goBackTo(std::size_t point) {
    Settings settings = project().settings();
    settings.learnUntil = point + 1 < history_.clocks.size() ? std::optional(history_.clocks[point]) : std::nullopt;
    banner()->attempt([&] { changeSettings(project(), me(), settings); });
}

} // namespace crivo::ui
