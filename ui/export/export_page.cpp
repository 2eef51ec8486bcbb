#include "ui/export/export_page.h"

#include <QDir>
#include <QFileDialog>
#include <QRadioButton>

#include "core/project/gold_rule.h"
#include "core/workflows/export/predict.h"
#include "ui/page_table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/tables.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

const bool registered = listPage<ExportPage>(Section::Export, 10, "export");

} // namespace

ExportPage::ExportPage(Workspace& workspace)
    : Page(workspace, pageTitle(), Topic::Scheme | Topic::Members | Topic::Answers | Topic::Documents) {
    auto* top = row({buildKinds(), buildDestination()}, 14);
    top->setStretch(0, 1);
    top->setStretch(1, 1);
    body()->addWidget(scrolling(column({top, buildGold(), Stretch()}, 14)), 1);
    header()->addWidget(button("predict", tr("Run the model over a file…"), [this] { predict(); }));
    setFocusProxy(path_);
    proposeName();

    connect(kinds_, &QButtonGroup::idToggled, this, [this](int, bool checked) {
        if (checked && kind().hasSplits && kind().filesInFolder)
            split_->setChecked(true);
        proposeName();
    });
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportPage::proposeName);
    connect(split_, &QCheckBox::toggled, this, &ExportPage::enableOptions);
    connect(idsOnly_, &QCheckBox::toggled, this, &ExportPage::enableOptions);
    connect(rule_, &QComboBox::currentIndexChanged, this, &ExportPage::saveRule);
    connect(path_, &QLineEdit::returnPressed, this, &ExportPage::write);
}

void ExportPage::refresh() {
    const QString chosen = dimension_->currentText();
    dimension_->clear();
    for (const Dimension& dimension : project().scheme().dimensions)
        if (isChoice(dimension.kind))
            dimension_->addItem(qt(dimension.name));
    dimension_->setCurrentText(qt(project().scheme().dimensions[project().scheme().primary()].name));
    dimension_->setCurrentText(chosen);
    enableOptions();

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
    refill(format_, {{tr("CSV"), "csv"},
                     {tr("JSON Lines, for training"), "jsonl"},
                     {tr("Parquet, for large corpora"), "parquet"},
                     {tr("Excel workbook"), "xlsx"}});
    path_->setAccessibleName(tr("File to write"));
    pseudonyms_->setToolTip(
        plainTip(tr("For authors, mentions and annotators. Links, e-mail addresses and the source's "
                    "other columns are left out. A post can still be found by its words or id.")));
    idsOnly_->setToolTip(plainTip(tr("Many platforms forbid passing on the text of posts.")));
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
                                     "training a model, use this or another format."),
                                  "muted");
    auxiliary->setIndent(25);
    return card(column({label(tr("How"), "heading"), column({exact_, auxiliary}, 0), pseudonyms_, idsOnly_,
                        modelLabels_, voteShares_, bio_, row({split_, validation_, test_, Stretch()}), Stretch(),
                        row({path_, button("browse", tr("Choose…"), [this] { browse(); })}),
                        row({format_, dimension_, Stretch(),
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
    ExportOptions chosen{.exact = isOn(exact_),
                         .pseudonyms = isOn(pseudonyms_),
                         .idsOnly = isOn(idsOnly_),
                         .withModelLabels = isOn(modelLabels_),
                         .voteShares = isOn(voteShares_),
                         .bio = isOn(bio_)};
    if (!dimension_->isHidden())
        chosen.dimension = dimension_->currentText().toStdString();
    const double validation = validation_->value();
    const double test = test_->value();
    if (isOn(split_))
        chosen.splits = SplitOptions{{100 - validation - test, validation, test}};
    else if (kind().hasSplits && kind().filesInFolder) // A folder would otherwise be split by the defaults.
        chosen.splits = SplitOptions{{100, 0, 0}};
    return chosen;
}

void ExportPage::enableOptions() {
    format_->setEnabled(!kind().filesInFolder);
    exact_->setEnabled(format_->isEnabled() && format_->currentIndex() == 0);
    idsOnly_->setEnabled(kind().hasIdsOnlyForm);
    for (QCheckBox* box : {modelLabels_, voteShares_})
        box->setEnabled(kind().hasGold);
    const bool marks = std::ranges::contains(project().scheme().dimensions, Kind::Span, &Dimension::kind);
    bio_->setVisible(marks && !kind().filesInFolder); // A dataset always has them.
    bio_->setEnabled(marks && format_->isEnabled() && kind().hasIdsOnlyForm && !idsOnly_->isChecked());
    split_->setEnabled(kind().hasSplits);
    dimension_->setVisible(kind().name == "model");
    for (QSpinBox* share : {validation_, test_})
        share->setEnabled(split_->isEnabled() && split_->isChecked());
}

void ExportPage::saveRule() {
    banner()->attempt([&] { setGoldRule(project(), me(), goldRules()[rule_->currentIndex()].rule); });
}

void ExportPage::proposeName() {
    const QFileInfo source(project().path());
    const QDir folder = path_->text().isEmpty() ? source.dir() : QFileInfo(path_->text()).dir();
    const QString extension = kind().filesInFolder ? "" : '.' + format_->currentData().toString();
    const QString name = QString("%1-%2%3").arg(source.completeBaseName(), kind().name, extension);
    path_->setText(QDir::toNativeSeparators(folder.filePath(name)));
    enableOptions();
}

void ExportPage::browse() {
    const QString path = kind().filesInFolder
                             ? QFileDialog::getExistingDirectory(this, tr("Export to"), QFileInfo(path_->text()).path())
                             : QFileDialog::getSaveFileName(this, tr("Export to"), path_->text(), tablePatterns(),
                                                            nullptr, QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        path_->setText(QDir::toNativeSeparators(path));
}

QString ExportPage::tablePatterns() {
    return tr("Tables (%1)").arg("*.csv *.jsonl *.parquet *.xlsx");
}

bool ExportPage::mayReplace(const QStringList& existing) {
    QString question = tr("This already exists:\n%1").arg(existing.join('\n'));
    for (const QString& file : existing)
        if (isSourceFile(project(), file))
            question += "\n\n" + tr("The project has imported %1, and an export may not hold all that it does.")
                                     .arg(QFileInfo(file).fileName());
    return existing.isEmpty() || confirm(this, tr("Replace the file?"), question, tr("Replace"));
}

void ExportPage::write() {
    const QString path = QFileInfo(project().path()).dir().absoluteFilePath(path_->text().trimmed());
    ExportOptions chosen = options();
    const QStringList existing = filesReplacedBy(path, kind(), chosen);
    if (!mayReplace(existing))
        return;
    chosen.replaceImported = !existing.isEmpty();
    banner()->attempt([&] {
        ExportSummary summary;
        workspace().lend(this, tr("Exporting"), [&, what = kind().name](Project& project, const Progress& progress) {
            summary = exportTo(project, path, what, chosen, progress);
        });
        const QString first = summary.files.front().first;
        const QString saved =
            summary.files.size() > 1 ? tr("Saved in %1").arg(QFileInfo(first).path()) : tr("Saved %1").arg(first);
        banner()->inform(QDir::toNativeSeparators(saved) + '\n' + summary.lines().join('\n'));
    });
}

void ExportPage::predict() {
    const QString input =
        QFileDialog::getOpenFileName(this, tr("Choose a file of posts"), QFileInfo(project().path()).path());
    if (input.isEmpty())
        return;
    banner()->attempt([&] {
        const formats::Preview shown = formats::preview(input, {}, 1);
        PredictOptions chosen;
        if (shown.columns.text.empty()) {
            QStringList names;
            std::ranges::transform(shown.header, std::back_inserter(names), QString::fromStdString);
            const auto column = askChoice(this, tr("Run the model"), tr("Which column holds the posts' text?"), names);
            if (!column)
                return;
            chosen.reading.columns.text = shown.header[*column];
        }
        const QFileInfo source(input);
        const QString name = QString("%1-predicted.%2").arg(source.baseName(), format_->currentData().toString());
        const QString output =
            QFileDialog::getSaveFileName(this, tr("Save the predictions"), source.dir().filePath(name), tablePatterns(),
                                         nullptr, QFileDialog::DontConfirmOverwrite);
        if (output.isEmpty() || !mayReplace(QFileInfo::exists(output) ? QStringList(output) : QStringList()))
            return;
        PredictSummary summary;
        workspace().lend(this, tr("Predicting"), [&](Project& project, const Progress& progress) {
            summary = predictFile(project, input, output, chosen, progress);
        });
        banner()->inform(tr("Saved %1").arg(QDir::toNativeSeparators(output)) + '\n' +
                         (summary.lines() + summary.remarks()).join('\n'));
    });
}

void ExportPage::showCounts(const std::vector<GoldCount>& counts) {
    const QList<QStringList> rows = sourceTable(counts);
    fill(counts_, rows.front(), rows.mid(1));
    fitHeight(counts_, 12);
}

} // namespace crivo::ui
