#include <QDoubleSpinBox>
#include <QFileDialog>
#include <cmath>

#include "core/workflows/analysis/regression_export.h"
#include "core/workflows/estimates/prevalence.h"
#include "ui/active_learning/snapshot_page.h"
#include "ui/analysis/interval_chart.h"
#include "ui/analysis/question_bar.h"
#include "ui/page_table.h"
#include "ui/phases/plan_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/empty_state.h"

namespace crivo::ui {
namespace {

/// The answer to a ResearchQuestion. The shares may exist where the regression does not.
struct Findings {
    ResearchQuestion question;
    std::string label;
    std::vector<std::string> groups;
    std::vector<Proportion> shares;
    std::optional<Regression> regression;
    QString problem;
};

Findings findingsFor(const Project& project, const PostCorpus& posts, const ResearchQuestion& question,
                     const Progress& progress) {
    const RegressionOptions& options = question.regression;
    Findings findings{question};
    const auto attempt = [&](const auto& step) {
        try {
            step();
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            findings.problem = messageOf(error);
        }
    };
    // Either may work without the other: a trend can be fitted to more days than can be charted.
    if (!question.chartBy.empty())
        attempt([&] {
            const Prevalence found = prevalence(
                project, posts, {options.dimension, question.chartBy, options.inPool, options.viewer}, progress);
            const Dimension& dimension = project.scheme().dimensions[*options.dimension];
            const LabelPrevalence& label =
                options.label.empty() ? found.target : found.labels.at(dimension.require(options.label));
            findings.label = label.name;
            findings.groups = found.groups;
            findings.shares = label.byGroup;
        });
    attempt([&] { findings.regression = regress(project, posts, options, progress); });
    return findings;
}

/// The middle of a year, a month or a day, as in 2026-03, as a Julian day. Nothing if it is none of those.
std::optional<double> middleOfPeriod(const std::string& period) {
    const QString day = qt(period) + (period.size() == 4 ? "-07-02" : "") + (period.size() == 7 ? "-16" : "");
    const QDate date = QDate::fromString(day, Qt::ISODate);
    return date.isValid() ? std::optional<double>(date.toJulianDay()) : std::nullopt;
}

class AnalysisPage : public SnapshotPage {
    Q_DECLARE_TR_FUNCTIONS(AnalysisPage)

public:
    static QString pageTitle() { return tr("Analysis"); }

    explicit AnalysisPage(Workspace& workspace)
        : SnapshotPage(workspace, pageTitle(), Project::Topic::Queue | Project::Topic::Documents) {
        margin_->setAccessibleName(tr("Margin of error"));
        margin_->setPrefix("± ");
        margin_->setRange(0.01, 100);
        margin_->setKeyboardTracking(false);
        connect(margin_, &QDoubleSpinBox::valueChanged, this, &AnalysisPage::showTerms);
        empty_->setText(
            tr("Find out what goes with a label"),
            tr("Choose the columns that may explain a label. An audit, which is a random sample labelled with no "
               "suggestions, corrects the model’s predictions. So the results hold for all the posts."));
        termsCard_ = card(column(
            {row({label(tr("Estimates"), "heading"), Stretch(), label(tr("Plan for a margin of"), "muted"), margin_}),
             terms_},
            14));
        pseudonyms_->setToolTip(tr("Numbers the groups in the exported file, and replaces ids that hold names."));
        body()->addWidget(bar_);
        body()->addWidget(scrolling(column({empty_, shares_, problem_, termsCard_, Stretch()}, 14)), 1);
        body()->addLayout(row({button("analysisAudit", tr("Draw a random audit…"), [this] { drawAudit(); }), Stretch(),
                               pseudonyms_, export_},
                              14));
        display({});
    }

private:
    void choose() {
        runner().cancel(); // Or the answer to the last question might still arrive.
        display({});
        invalidate();
    }

    ResearchQuestion currentQuestion() const {
        ResearchQuestion question = bar_->question();
        question.regression.viewer = me();
        return question;
    }

    void refresh() override {
        bar_->offer(project());
        const ResearchQuestion question = currentQuestion();
        const bool asked = !question.regression.columns.empty() || question.regression.event;
        empty_->setVisible(!asked);
        if (asked && findings_.problem.isEmpty() && !findings_.regression)
            problem_->inform(tr("Estimating…"));
        if (asked)
            study(
                [question](const Project& project, const ModelSnapshot& snapshot, const Progress& progress) {
                    return findingsFor(project, *snapshot.posts, question, progress);
                },
                [this](Findings findings) { display(std::move(findings)); });
    }

    void display(Findings findings) {
        findings_ = std::move(findings);
        if (findings_.question.kind == ResearchQuestion::Kind::Groups && !findings_.groups.empty())
            bar_->offerGroups(findings_.groups);
        problem_->inform(findings_.problem);
        export_->setEnabled(findings_.regression.has_value());
        termsCard_->setVisible(findings_.regression.has_value());
        if (const auto& found = findings_.regression; found && std::exchange(marginLink_, found->link) != found->link) {
            const QSignalBlocker quiet(margin_);
            margin_->setSuffix(inPoints() ? tr(" points") : "");
            margin_->setSingleStep(inPoints() ? 0.5 : 0.05);
            margin_->setValue(inPoints() ? 2 : 0.25);
        }
        showShares();
        showTerms();
    }

    /// Linear coefficients are shown in percentage points.
    bool inPoints() const { return findings_.regression->link == stats::Link::Identity; }

    void showShares() {
        clear(shares_);
        const bool overTime = findings_.question.kind == ResearchQuestion::Kind::Trend;
        std::vector<IntervalChart::Point> points;
        for (const auto& [group, share] : std::views::zip(findings_.groups, findings_.shares))
            if (const auto time = middleOfPeriod(group); time || !overTime)
                points.push_back({groupTitle(group), share.estimate, time.value_or(0)});
        if (std::ranges::none_of(points, [](const auto& point) { return point.value.has_value(); }))
            return;
        const QString title = tr("Share of “%1”, with 95% intervals").arg(findings_.label);
        auto* chart = new IntervalChart(title, overTime ? IntervalChart::Layout::Timeline : IntervalChart::Layout::Rows,
                                        std::move(points), true);
        if (const auto& event = findings_.question.regression.event)
            chart->mark(static_cast<double>(event->toJulianDay()));
        shares_->addWidget(card(column({label(title, "heading"), named("shareChart", chart)}, 0)));
    }

    void showTerms() {
        clear(terms_);
        if (!findings_.regression)
            return;
        const Regression& found = *findings_.regression;
        const double scale = inPoints() ? 100 : 1;
        auto* sheet = new Sheet({tr("Term"), inPoints() ? tr("Percentage points") : tr("Log-odds"), tr("95% interval"),
                                 inPoints() ? QString() : tr("Odds ratio"), tr("To reach the margin")},
                                4);
        std::vector<IntervalChart::Point> points;
        for (const stats::Term& term : found.terms | std::views::drop(1)) {
            const auto [estimate, low, high] = term.value;
            // Enough decimals to give the interval's width two digits.
            const double places = std::clamp(1 - std::floor(std::log10(scale * (high - low))), 1.0, 12.0);
            const auto number = [&](double value) { return decimal(scale * value, static_cast<int>(places)); };
            const auto ratio = [&](double value) { return decimal(std::exp(value), static_cast<int>(places)); };
            sheet->add({qt(term.name), named("coefficient", label(number(estimate), "heading")),
                        tr("%1 to %2").arg(number(low), number(high)),
                        inPoints() ? QString() : tr("%1 (%2 to %3)").arg(ratio(estimate), ratio(low), ratio(high)),
                        named("plan", label(found.planInWords(term, margin_->value() / scale), "muted"))});
            points.push_back({qt(term.name), stats::Interval{scale * estimate, scale * low, scale * high}});
        }
        terms_->addLayout(sheet);
        if (findings_.question.kind == ResearchQuestion::Kind::Regression)
            terms_->addWidget(named("termChart", new IntervalChart(tr("Estimates"), IntervalChart::Layout::Rows,
                                                                   std::move(points), false)));
        terms_->addWidget(named("analysisBasis", paragraph(found.reading() + ' ' + found.basis(), "muted")));
    }

    void drawAudit() {
        banner()->attempt([&] {
            PhasePlan plan = proposeAudit(project());
            if (bar_->question().regression.inPool)
                plan.pool = readPool(project());
            PlanDialog(this, workspace(), plan).exec();
        });
    }

    void exportRows() {
        const RegressionOptions options = currentQuestion().regression;
        const ExportOptions exporting{.pseudonyms = pseudonyms_->isChecked()};
        const QFileInfo source(project().path());
        const QString path = QFileDialog::getSaveFileName(
            this, tr("Export to"), source.dir().filePath(source.completeBaseName() + "-analysis.csv"),
            tr("Tables (*.csv *.jsonl)"));
        if (path.isEmpty())
            return;
        banner()->attempt([&] {
            ExportSummary summary;
            workspace().lend(this, tr("Exporting"), [&](Project& project, const Progress& progress) {
                summary = project.read([&] {
                    const auto posts = readCorpus(project, progress);
                    return exportRegression(project, *posts, regressWithRows(project, *posts, options, progress), path,
                                            exporting, progress);
                });
            });
            banner()->inform(tr("Saved %1").arg(QDir::toNativeSeparators(path)) + '\n' + summary.lines().join('\n'));
        });
    }

    Findings findings_;
    std::optional<stats::Link> marginLink_; // The link whose scale the margin is on.
    QuestionBar* bar_ = new QuestionBar([this] { choose(); });
    QPushButton* export_ = button("exportAnalysis", tr("Export for R or Python…"), [this] { exportRows(); });
    QCheckBox* pseudonyms_ = named("analysisPseudonyms", new QCheckBox(tr("Replace names with pseudonyms")));
    EmptyState* empty_ = new EmptyState("models");
    QVBoxLayout* shares_ = column({});
    Banner* problem_ = new Banner("analysisProblem");
    QFrame* termsCard_ = nullptr;
    QDoubleSpinBox* margin_ = named("margin", new QDoubleSpinBox);
    QVBoxLayout* terms_ = column({}, 14);
};

const bool registered = listPage<AnalysisPage>(Section::Estimates, 60, "analysis", Audience::Leads, Placement::More);

} // namespace
} // namespace crivo::ui
