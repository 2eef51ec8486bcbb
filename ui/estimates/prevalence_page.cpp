#include <QCheckBox>

#include "core/workflows/estimates/prevalence.h"
#include "core/workflows/estimates/stopping.h"
#include "core/workflows/pool/choice_dimension.h"
#include "ui/active_learning/snapshot_page.h"
#include "ui/charts/interval_bar.h"
#include "ui/page_table.h"
#include "ui/phases/plan_dialog.h"

namespace crivo::ui {
namespace {

class PrevalencePage : public SnapshotPage {
    Q_DECLARE_TR_FUNCTIONS(PrevalencePage)

public:
    static QString pageTitle() { return tr("Prevalence"); }

    explicit PrevalencePage(Workspace& workspace)
        : SnapshotPage(workspace, pageTitle(), Project::Topic::Queue | Project::Topic::Documents) {
        for (QWidget* control : std::initializer_list<QWidget*>{inPool_, dimension_, by_})
            header()->addWidget(control);
        body()->addWidget(
            scrolling(
                column({card(column({label(tr("When to stop"), "heading"), unfound_, plateau_}, 4)), shares_}, 14)),
            1);
        for (const QComboBox* box : {dimension_, by_})
            connect(box, &QComboBox::currentIndexChanged, this, &PrevalencePage::choose);
        connect(inPool_, &QCheckBox::toggled, this, &PrevalencePage::choose);
    }

private:
    void choose() {
        banner()->dismiss();
        invalidate();
    }

    void refresh() override {
        listDimensions(dimension_);
        QList<std::pair<QString, QVariant>> columns{{tr("Overall"), QString()}};
        for (const std::string& name : postColumns(project()))
            columns.append({tr("By %1").arg(name), qt(name)});
        refill(by_, columns);
        inPool_->setVisible(!readPool(project()).empty());

        const std::size_t dimension = dimension_->currentData().toInt();
        const bool applies = banner()->attempt([&] { requireChoice(project().scheme(), dimension); });
        unfound_->parentWidget()->setVisible(applies);
        if (!applies)
            return;
        const PrevalenceOptions options{dimension, by_->currentData().toString().toStdString(), inPool_->isChecked(),
                                        me()};
        study([options](const Project& project, const ModelSnapshot& snapshot,
                        const Progress& progress) { return prevalence(project, *snapshot.posts, options, progress); },
              [this](const Prevalence& found) { showShares(found); });
        readWithSnapshot(
            workspace(), curveRunner_,
            [dimension](const Project& project, const ModelSnapshot& snapshot, const Progress& progress) {
                return plateauOf(project, snapshot, dimension, progress);
            },
            [this](const Plateau& plateau) { plateau_->setText(plateau.inWords()); });
    }

    void showShares(const Prevalence& found) {
        unfound_->setText(found.unfoundInWords());
        clear(shares_);
        auto* sheet = new Sheet(
            {tr("Label"), tr("In all posts"), {}, tr("95% interval"), tr("Among labelled"), tr("Labelled")}, 2);
        const auto add = [&](const QString& name, const Proportion& share, bool main) {
            const auto& estimate = share.estimate;
            sheet->add(
                {name,
                 named(main ? "estimate" : "groupEstimate",
                       label(estimate ? finePercent(estimate->estimate) : "–", main ? "heading" : "")),
                 new IntervalBar(estimate, {}, false),
                 estimate ? tr("%1 to %2").arg(finePercent(estimate->low), finePercent(estimate->high)) : QString(),
                 finePercent(share.raw()), tr("%L1 of %L2").arg(share.labelled).arg(share.posts)},
                main ? "" : "muted");
        };
        for (const LabelPrevalence& label : found.labels) {
            add(qt(label.name), label.overall, true);
            for (std::size_t group = 0; group < found.groups.size(); ++group)
                add("    " + groupTitle(found.groups[group]), label.byGroup[group], false);
        }
        auto* top = row({column({label(tr("How common each label is"), "heading"),
                                 named("basis", paragraph(found.basis(), "muted"))},
                                4)},
                        24);
        top->setStretch(0, 1);
        if (found.target.overall.labelled < found.target.overall.posts) {
            const auto draw = [this] {
                QTimer::singleShot(0, this, &PrevalencePage::drawAudit);
            }; // Deferred, since the action may delete the button.
            top->addWidget(button("drawAudit", tr("Draw a random audit…"), draw, found.needsAudit() ? "primary" : ""),
                           0, Qt::AlignTop);
        }
        shares_->addWidget(card(column({top, sheet}, 14)));
        shares_->addStretch(1);
    }

    void drawAudit() {
        banner()->attempt([&] {
            PhasePlan plan = proposeAudit(project());
            if (inPool_->isChecked())
                plan.pool = readPool(project());
            PlanDialog(this, workspace(), plan).exec();
        });
    }

    QCheckBox* inPool_ = named("inPool", new QCheckBox(tr("In the pool")));
    QComboBox* dimension_ = comboBox("prevalenceDimension", tr("Dimension"));
    QComboBox* by_ = comboBox("by", tr("Break down by"));
    QLabel* unfound_ = named("unfound", paragraph(tr("Estimating…")));
    QLabel* plateau_ = named("plateau", paragraph({}, "muted"));
    QVBoxLayout* shares_ = column({});
    JobRunner curveRunner_;
};

const bool registered = listPage<PrevalencePage>(Section::Estimates, 40, "prevalence");

} // namespace
} // namespace crivo::ui
