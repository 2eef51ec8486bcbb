#include "ui/export/export_page.h"

#include <QDir>
#include <QFileDialog>
#include <QRadioButton>

#include "ui/page_table.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {
namespace {

const bool listed = listPage<ExportPage>(Section::Export, 10, "export");

} // namespace

ExportPage::ExportPage(Workspace& workspace)
    : Page(workspace, tr("Export"), Project::Topic::Scheme | Project::Topic::Answers) {
    counts_->setSelectionMode(QAbstractItemView::NoSelection);
    counts_->setFocusPolicy(Qt::NoFocus);
    auto* top = row({buildKinds(), buildDestination()}, 14);
    top->setStretch(0, 1);
    top->setStretch(1, 1);
    body()->addLayout(top);
    body()->addWidget(label(tr("Where the gold labels come from"), "heading"));
    body()->addWidget(counts_, 1);
    setFocusProxy(path_);
    proposeName();

    connect(kinds_, &QButtonGroup::idToggled, this, &ExportPage::proposeName);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportPage::proposeName);
    connect(path_, &QLineEdit::returnPressed, this, &ExportPage::write);
}

void ExportPage::refresh() {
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
    return card(column(
        {label(tr("Where"), "heading"), row({format_, Stretch()}),
         row({path_, button("browse", tr("Choose…"), [this] { browse(); })}), exact_,
         paragraph(tr("A spreadsheet runs a cell that starts with =, +, - or @ as a formula, so CSV puts an apostrophe "
                      "before it and says so in a last column. For training a model, use JSON Lines or exact cells."),
                   "muted"),
         Stretch(),
         row({Stretch(), button(
                             "export", tr("Export"), [this] { write(); }, "primary")})},
        10));
}

const ExportKind& ExportPage::kind() const {
    return exportKinds()[kinds_->checkedId()];
}

void ExportPage::proposeName() {
    const QFileInfo source(project().path());
    const QDir folder = path_->text().isEmpty() ? source.dir() : QFileInfo(path_->text()).dir();
    const QString name =
        QString("%1-%2.%3").arg(source.completeBaseName(), kind().name, format_->currentData().toString());
    path_->setText(QDir::toNativeSeparators(folder.filePath(name)));
    exact_->setEnabled(format_->currentIndex() == 0);
}

void ExportPage::browse() {
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Export to"), path_->text(), tr("Tables (*.csv *.jsonl)"), nullptr, QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        path_->setText(QDir::toNativeSeparators(path));
}

void ExportPage::write() {
    const QString path = QFileInfo(project().path()).dir().absoluteFilePath(path_->text().trimmed());
    if (QFileInfo(path).isFile() &&
        !confirm(this, tr("Replace the file?"), tr("%1 already exists.").arg(path), tr("Replace")))
        return;
    banner()->attempt([&] {
        ExportSummary summary;
        workspace().lend(
            this, tr("Exporting"),
            [&, what = kind().name, exact = exact_->isChecked()](Project& project, const Progress& progress) {
                summary = exportTo(project, path, what, {exact}, progress);
            });
        banner()->inform(tr("Saved %1").arg(QDir::toNativeSeparators(path)) + '\n' + summary.lines().join('\n'));
    });
}

void ExportPage::showCounts(const std::vector<GoldCount>& counts) {
    QList<QStringList> rows;
    for (GoldCount count : counts) {
        rows.append({qt(count.dimension)});
        for (const char* source : {"single", "unanimous", "majority", "median", "tie"})
            rows.back() << QLocale().toString(count.bySource[source]);
    }
    fill(counts_, {tr("Dimension"), tr("One person"), tr("Unanimous"), tr("Majority"), tr("Median"), tr("Open ties")},
         rows);
}

} // namespace crivo::ui
