#include "ui/export/export_page.h"

#include <QDir>
#include <QFileDialog>
#include <QRadioButton>

#include "core/project/gold_rule.h"
#include "core/workflows/export/output_files.h"
#include "ui/page_table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/tables.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

const bool registered = listPage<ExportPage>(Section::Export, 10, "export");

} // namespace

ExportPage::ExportPage(Workspace& workspace)
    : Page(workspace, tr("Export"), Topic::Scheme | Topic::Members | Topic::Answers | Topic::Documents) {
    auto* top = row({buildKinds(), buildDestination()}, 14);
    top->setStretch(0, 1);
    top->setStretch(1, 1);
    body()->addWidget(scrolling(column({top, buildGold(), Stretch()}, 14)), 1);
    setFocusProxy(path_);
    proposeName();

    connect(kinds_, &QButtonGroup::idToggled, this, &ExportPage::proposeName);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportPage::proposeName);
    connect(split_, &QCheckBox::toggled, this, &ExportPage::enableOptions);
    connect(rule_, &QComboBox::currentIndexChanged, this, &ExportPage::saveRule);
    connect(path_, &QLineEdit::returnPressed, this, &ExportPage::write);
}

void ExportPage::refresh() {
    const GoldRuleEntry& rule = entryOf(goldRule(project()));
    const QSignalBlocker quiet(rule_);
    rule_->setCurrentIndex(static_cast<int>(rule.rule));
    ruleDescription_->setText(rule.description() + ' ' + tr("Estimates, the report and the models follow it too."));
    workspace().read(
        runner(), [](const Project& project, const Progress&) { return countGold(project); },
        [this](const std::vector<GoldCount>& counts) { showCounts(counts); });
}

QWidget* ExportPage::buildKinds() {
    auto* layout = column({label(tr("What"), "heading")}, 10);
    for (const ExportKind& offered : exportKinds()) {
        auto* choice = named(QString::fromUtf8(offered.name), new QRadioButton(offered.title()));
        kinds_->addButton(choice, static_cast<int>(kinds_->buttons().size()));
        QLabel* description = paragraph(offered.description(), "muted");
        description->setIndent(25);
        layout->addLayout(column({choice, description}, 0));
    }
    kinds_->button(0)->setChecked(true);
    layout->addStretch(1);
    return card(layout);
}

QWidget* ExportPage::buildDestination() {
    refill(format_, {{tr("CSV, for spreadsheets"), "csv"}, {tr("JSON Lines, for training"), "jsonl"}});
    path_->setAccessibleName(tr("File to write"));
    pseudonyms_->setToolTip(
        plainTip(tr("For authors, mentions and annotators. Links, e-mail addresses and the source's "
                    "other columns are left out. A post can still be found by its words or id.")));
    split_->setToolTip(
        plainTip(tr("Into files for training, validation and test. Threads and duplicates stay together.")));
    validation_->setSuffix(tr("% to validate"));
    validation_->setAccessibleName(tr("Share for validation"));
    test_->setSuffix(tr("% to test"));
    test_->setAccessibleName(tr("Share for testing"));
    for (QSpinBox* share : {validation_, test_}) {
        share->setRange(0, 45);
        share->setValue(10);
    }
    QLabel* auxiliary = paragraph(tr("Otherwise CSV puts an apostrophe before cells that a spreadsheet would run. For "
                                     "training a model, use this or JSON Lines."),
                                  "muted");
    auxiliary->setIndent(25);
    return card(column({label(tr("How"), "heading"), column({exact_, auxiliary}, 0), pseudonyms_, modelLabels_,
                        voteShares_, row({split_, validation_, test_, Stretch()}), Stretch(),
                        row({path_, button("browse", tr("Choose…"), [this] { browse(); })}),
                        row({format_, Stretch(),
                             button(
                                 "export", tr("Export"), [this] { write(); }, "primary")})},
                       8));
}

QWidget* ExportPage::buildGold() {
    for (const GoldRuleEntry& entry : goldRules())
        rule_->addItem(entry.title());
    rule_->setFocusPolicy(Qt::StrongFocus);
    counts_->setSelectionMode(QAbstractItemView::NoSelection);
    counts_->setFocusPolicy(Qt::NoFocus);
    return card(column({row({label(tr("Where the gold labels come from"), "heading"), Stretch(),
                             label(tr("When votes differ"), "muted"), rule_}),
                        ruleDescription_, counts_}));
}

const ExportKind& ExportPage::kind() const {
    return exportKinds()[kinds_->checkedId()];
}

ExportOptions ExportPage::options() const {
    const auto isOn = [](const QCheckBox* box) { return box->isEnabled() && box->isChecked(); };
    ExportOptions chosen{isOn(exact_), isOn(pseudonyms_), isOn(modelLabels_), isOn(voteShares_)};
    const double validation = validation_->value();
    const double test = test_->value();
    if (isOn(split_))
        chosen.splits = SplitOptions{{100 - validation - test, validation, test}};
    return chosen;
}

void ExportPage::enableOptions() {
    exact_->setEnabled(format_->currentIndex() == 0);
    for (QCheckBox* box : {modelLabels_, voteShares_, split_})
        box->setEnabled(kinds_->checkedId() == 0);
    for (QSpinBox* share : {validation_, test_})
        share->setEnabled(options().splits.has_value());
}

void ExportPage::saveRule() {
    banner()->attempt([&] { setGoldRule(project(), me(), goldRules()[rule_->currentIndex()].rule); });
}

void ExportPage::proposeName() {
    const QFileInfo source(project().path());
    const QDir folder = path_->text().isEmpty() ? source.dir() : QFileInfo(path_->text()).dir();
    const QString name =
        QString("%1-%2.%3").arg(source.completeBaseName(), kind().name, format_->currentData().toString());
    path_->setText(QDir::toNativeSeparators(folder.filePath(name)));
    enableOptions();
}

void ExportPage::browse() {
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Export to"), path_->text(), tr("Tables (*.csv *.jsonl)"), nullptr, QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        path_->setText(QDir::toNativeSeparators(path));
}

void ExportPage::write() {
    const QString path = QFileInfo(project().path()).dir().absoluteFilePath(path_->text().trimmed());
    ExportOptions chosen = options();
    const QStringList existing = filesReplacedBy(path, chosen);
    QString question = tr("This already exists:\n%1").arg(existing.join('\n'));
    for (const QString& file : existing) {
        if (isSourceFile(project(), file)) {
            question += "\n\n" + tr("The project has imported %1, and an export may not hold all that it does.")
                                     .arg(QFileInfo(file).fileName());
            chosen.replaceImported = true;
        }
    }
    if (!existing.isEmpty() && !confirm(this, tr("Replace the file?"), question, tr("Replace")))
        return;
    banner()->attempt([&] {
        ExportSummary summary;
        workspace().lend(this, tr("Exporting"), [&, what = kind().name](Project& project, const Progress& progress) {
            summary = exportTo(project, path, what, chosen, progress);
        });
        const QString saved = summary.files.size() > 1 ? tr("Saved in %1").arg(QFileInfo(path).path())
                                                       : tr("Saved %1").arg(summary.files.front().first);
        banner()->inform(QDir::toNativeSeparators(saved) + '\n' + summary.lines().join('\n'));
    });
}

void ExportPage::showCounts(const std::vector<GoldCount>& counts) {
    const QList<QStringList> rows = sourceTable(counts);
    fill(counts_, rows.front(), rows.mid(1));
    fitHeight(counts_, 12);
}

} // namespace crivo::ui
