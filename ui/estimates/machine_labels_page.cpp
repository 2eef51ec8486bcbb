#include <QSpinBox>

#include "core/scheme/target_words.h"
#include "core/workflows/estimates/autolabel.h"
#include "ui/active_learning/snapshot_page.h"
#include "ui/charts/line_chart.h"
#include "ui/page_table.h"
#include "ui/phases/plan_dialog.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {
namespace {

class MachineLabelsPage : public SnapshotPage {
    Q_DECLARE_TR_FUNCTIONS(MachineLabelsPage)

public:
    static QString pageTitle() { return tr("Machine labels"); }

    explicit MachineLabelsPage(Workspace& workspace) : SnapshotPage(workspace, pageTitle(), Project::Topic::Documents) {
        const stats::Promise usual;
        precision_->setRange(50, 99);
        precision_->setValue(qRound(100 * usual.precision));
        precision_->setAccessibleName(tr("Precision"));
        missed_->setRange(0, 100);
        missed_->setValue(qRound(100 * usual.maxMissed));
        missed_->setAccessibleName(tr("Misses"));
        for (QSpinBox* box : {precision_, missed_}) {
            box->setSuffix(tr("%"));
            box->setMinimumWidth(80);
        }
        connect(precision_, &QSpinBox::valueChanged, this, &MachineLabelsPage::followPrecision);
        connect(missed_, &QSpinBox::valueChanged, this, &MachineLabelsPage::forgetOutcome);
        connect(dimension_, &QComboBox::currentIndexChanged, this, &MachineLabelsPage::forgetOutcome);
        connect(chart_, &LineChart::selectionChanged, this, &MachineLabelsPage::followChart);
        connect(dimension_, &QComboBox::currentIndexChanged, this, &MachineLabelsPage::explainMisses);
        header()->addWidget(dimension_);

        QWidget* promise = card(
            column({label(tr("What the audit must certify"), "heading"),
                    paragraph(tr("The audit is a random sample, labelled with no suggestions. The model labels only "
                                 "the posts for which the audit proves both limits, at 95% confidence. People label "
                                 "the rest. You can try other limits as often as you like."),
                              "muted"),
                    row({label(tr("Precision at least")), precision_, label(), label(tr("Misses at most")), missed_,
                         Stretch(), button("testAudit", tr("Test the audit"), [this] { run(testAudit, true); })},
                        12),
                    miss_},
                   10));
        chart_->setFixedHeight(260);
        chartCard_ = card(column(
            {label(tr("Precision against posts labelled"), "heading"),
             paragraph(
                 tr("Pick any point: the limits hold for all of them at once. To see more points, allow more misses."),
                 "muted"),
             chart_},
            6));
        body()->addWidget(scrolling(column({promise, chartCard_, outcome_, given_, Stretch()}, 14)), 1);
        chartCard_->hide();
    }

private:
    void explainMisses() {
        const std::vector<Dimension>& dimensions = project().scheme().dimensions;
        if (const auto position = dimension_->currentData().toUInt(); position < dimensions.size())
            miss_->setText(tr("Misses are the share of all posts with %1 that get another label.")
                               .arg(targetInWords(dimensions[position])));
    }

    void refresh() override {
        listDimensions(dimension_);
        explainMisses();
        clear(given_);
        const Scheme& scheme = project().scheme();
        for (const Certificate& certificate : readCertificates(project())) {
            const QString title =
                tr("Machine labels for “%1”").arg(scheme.dimensions[*scheme.positionOf(certificate.dimension)].name);
            const QString words = inWords(scheme, certificate) + ' ' +
                                  tr("They are kept apart from people's labels, and exported only on request.");
            given_->addWidget(named("given", cardOf(title, words, certificate,
                                                    later("withdraw", tr("Withdraw…"),
                                                          [this, id = certificate.dimension] { withdraw(id); }))));
        }
    }

    /// A button whose action is deferred, because the action may delete the button.
    QPushButton* later(const QString& name, const QString& text, const std::function<void()>& action,
                       const char* role = "") {
        return button(name, text, [this, action] { QTimer::singleShot(0, this, action); }, role);
    }

    QWidget* cardOf(const QString& title, const QString& words, const Certificate& certificate, QPushButton* action) {
        auto* top = row({column({paragraph(title, "heading"), named("verdict", paragraph(words, "muted"))}, 4)}, 24);
        top->setStretch(0, 1);
        top->addWidget(action, 0, Qt::AlignTop);
        auto* content = column({top}, 12);
        if (!certificate.answers.empty()) {
            auto* sheet = new Sheet({tr("Label"), tr("Posts"), tr("Precision at least")}, 3);
            for (const Certificate::Answer& answer : certificate.answers)
                sheet->add({inWords(project().scheme(), certificate, answer), QLocale().toString(answer.posts),
                            percentAtLeast(answer.precision)});
            content->addLayout(sheet);
        }
        return card(content);
    }

    void run(decltype(testAudit)* act, bool testing) {
        const auto& snapshot = workspace().loop().snapshot();
        const auto posts = snapshot ? snapshot->posts : std::make_shared<const PostCorpus>();
        const AutolabelOptions options{dimension_->currentData().toInt(),
                                       {precision_->value() / 100.0, missed_->value() / 100.0}};
        AutolabelOutcome outcome;
        const auto work = [&, lead = me()](Project& project, const Progress& progress) {
            outcome = act(project, *posts, lead, options, progress);
        };
        banner()->dismiss();
        forgetOutcome();
        if (!banner()->attempt([&] { workspace().lend(this, tr("Testing the audit"), work); }))
            return;
        if (testing || outcome.posts.empty())
            showOutcome(std::move(outcome));
        else if (outcome.kept > 0)
            banner()->inform(outcome.verdict(project().scheme()));
    }

    void forgetOutcome() {
        clear(outcome_);
        tradeOff_.clear();
        chartCard_->hide();
    }

    void showOutcome(AutolabelOutcome outcome) {
        unlabelled_ = outcome.unlabelled;
        if (outcome.posts.empty()) {
            const auto draw = [this, size = outcome.shortfall.value_or(outcome.tooSmallBy.value_or(0))] {
                drawAudit(size);
            };
            outcome_->addWidget(cardOf(outcome.shortfall || outcome.tooSmallBy ? tr("Not yet") : tr("Out of reach"),
                                       outcome.verdict(project().scheme()), outcome.certificate,
                                       later("drawAudit", tr("Draw a random audit…"), draw)));
        } else {
            offer(outcome.certificate, outcome.verdict(project().scheme()));
        }
        tradeOff_ = std::move(outcome.tradeOff);
        drawChart();
    }

    void offer(const Certificate& certificate, const QString& words) {
        clear(outcome_);
        outcome_->addWidget(cardOf(
            tr("Certified: %L1 of the %L2 unlabelled posts").arg(certificate.labelled()).arg(unlabelled_), words,
            certificate, later("giveLabels", tr("Give these labels"), [this] { run(autolabel, false); }, "primary")));
    }

    /// How many points of the chart have the precision that is asked for. They come first.
    qsizetype pointsPreciseEnough() const {
        return std::ranges::count_if(tradeOff_, [this](const Certificate& point) {
            return qRound(100 * point.precision) >= precision_->value();
        });
    }

    void drawChart() {
        if (tradeOff_.empty())
            return;
        QList<LineChart::Series> series{{tr("Precision at least")}, {tr("Misses at most")}};
        for (const Certificate& point : tradeOff_) {
            const auto posts = static_cast<double>(point.labelled());
            series[0].points << QPointF(posts, leastPrecision(point));
            series[1].points << QPointF(posts, point.missed);
        }
        const QSignalBlocker blocker(chart_);
        chart_->setSeries(series, pointsPreciseEnough() - 1);
        chartCard_->show();
    }

    void followChart() {
        const Certificate& point = tradeOff_.at(chart_->selected());
        const QSignalBlocker blocker(precision_);
        precision_->setValue(qRound(100 * point.precision));
        offer(point, inWords(project().scheme(), point));
    }

    void followPrecision() {
        clear(outcome_);
        drawChart();
        if (const qsizetype points = pointsPreciseEnough(); points > 0)
            offer(tradeOff_[points - 1], inWords(project().scheme(), tradeOff_[points - 1]));
    }

    void drawAudit(std::size_t needed) {
        banner()->attempt([&] {
            PhasePlan plan = proposeAudit(project());
            plan.size = std::max(plan.size, needed);
            PlanDialog(this, workspace(), plan).exec();
        });
    }

    void withdraw(DimensionId dimension) {
        if (confirm(this, tr("Withdraw the machine labels"),
                    tr("Their posts become unlabelled again. People's labels stay as they are."), tr("Withdraw")))
            banner()->attempt([&] { withdrawMachineLabels(project(), me(), dimension); });
    }

    QLabel* miss_ = paragraph({}, "muted");
    QComboBox* dimension_ = comboBox("machineDimension", tr("Dimension"));
    QSpinBox* precision_ = named("precision", new QSpinBox);
    QSpinBox* missed_ = named("maxMissed", new QSpinBox);
    QVBoxLayout* outcome_ = column({});
    LineChart* chart_ = named("tradeOff", new LineChart(tr("Precision against posts labelled"), tr("Posts labelled")));
    QWidget* chartCard_ = nullptr;
    QVBoxLayout* given_ = column({}, 14);
    std::vector<Certificate> tradeOff_;
    std::int64_t unlabelled_ = 0;
};

const bool registered = listPage<MachineLabelsPage>(Section::Estimates, 50, "machineLabels");

} // namespace
} // namespace crivo::ui
