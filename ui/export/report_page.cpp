#include "ui/export/report_page.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QScrollBar>

#include "core/report/html.h"
#include "core/report/svg.h"
#include "core/workflows/export/methods.h"
#include "ui/export/typeset.h"
#include "ui/page_table.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

const bool registered = listPage<ReportPage>(Section::Export, 20, "report");

} // namespace

ReportPage::ReportPage(Workspace& workspace)
    : Page(workspace, pageTitle(), Topic::Scheme | Topic::Members | Topic::Posts | Topic::Answers | Topic::Documents) {
    header()->addWidget(names_);
    header()->addWidget(button("copyMethods", tr("Copy the methods"), [this] { copyMethods(); }));
    header()->addWidget(button("pdf", tr("Save as PDF…"), [this] { save("pdf"); }));
    header()->addWidget(button("html", tr("Save as HTML…"), [this] { save("html"); }, "primary"));
    preview_->setReadOnly(true);
    preview_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff); // Full-width tables overshoot into the margin.
    preview_->setAccessibleName(tr("The report"));
    preview_->setPlaceholderText(tr("Writing the report…"));
    preview_->setStyleSheet("QTextEdit { background: white; border: none; border-radius: 10px; padding: 12px 28px; }");
    preview_->setFixedWidth(report::plotWidth + 124); // The preview looks like paper in both themes.
    body()->addLayout(row({Stretch(), preview_, Stretch()}), 1);
    setFocusProxy(preview_);
    connect(names_, &QCheckBox::toggled, this, &ReportPage::invalidate);
}

void ReportPage::refresh() {
    runner().run(
        [path = project().path(), options = ReportOptions{names_->isChecked(), me()}](const Progress& progress) {
            Project reader(path, Project::Mode::Read);
            return composeReport(reader, options, progress);
        },
        [this](const report::Document& report) {
            const int scrolled = preview_->verticalScrollBar()->value();
            typeset(report, *preview_->document(), devicePixelRatio());
            preview_->verticalScrollBar()->setValue(scrolled);
        });
}

void ReportPage::copyMethods() {
    Methods methods;
    const auto write = [&, viewer = me()](Project& project, const Progress& progress) {
        methods = project.read([&] { return writeMethods(project, readFindings(project, viewer, progress)); });
    };
    if (!banner()->attempt([&] { workspace().lend(this, tr("Writing the report"), write); }))
        return;
    QApplication::clipboard()->setText(methods.text());
    banner()->inform(tr("The methods paragraph and its references are on the clipboard."));
}

void ReportPage::save(const QString& suffix) {
    const QFileInfo source(project().path());
    QFileDialog dialog(this, tr("Save the report"),
                       source.dir().filePath(source.completeBaseName() + "-report." + suffix),
                       tr("Reports (*.%1)").arg(suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().front();
    banner()->attempt([&] {
        workspace().lend(
            this, tr("Writing the report"),
            [&, options = ReportOptions{names_->isChecked(), me()}](Project& project, const Progress& progress) {
                const report::Document report = composeReport(project, options, progress);
                saveReport(project, path, suffix == "pdf" ? pdfOf(report) : report::html(report).toUtf8());
            });
        banner()->inform(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
}

} // namespace crivo::ui
