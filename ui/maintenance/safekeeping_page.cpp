#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "core/workflows/maintenance/backups.h"
#include "core/workflows/maintenance/erasure.h"
#include "core/workflows/maintenance/import_undo.h"
#include "core/workspace/loops.h"
#include "ui/page_table.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {
namespace {

QWidget* listOfPlaces(const QStringList& lines, const QString& title) {
    auto* list = named("outOfReach", new QPlainTextEdit(lines.join('\n')));
    list->setAccessibleName(title);
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    list->setMinimumHeight(200);
    return list;
}

/// Backups, the imports that can be undone, and erasure.
class SafekeepingPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(SafekeepingPage)

public:
    static QString pageTitle() { return tr("Safekeeping"); }

    explicit SafekeepingPage(Workspace& workspace)
        : Page(workspace, pageTitle(), Project::Topic::Posts),
          restore_(button("restore", tr("Restore as a new project"), [this] { restoreSelected(); })),
          undo_(button("undoImport", tr("Undo the import…"), [this] { undoSelected(); })) {
        backups_->setAccessibleName(tr("Backups"));
        imports_->setAccessibleName(tr("Imports"));
        QFrame* backups = card(column(
            {label(tr("Backups"), "heading"),
             paragraph(tr("Made every 15 minutes while you work. Fewer of the older ones are kept."), "muted"),
             backups_, row({restore_, button("backUp", tr("Back up now"), [this] { backUpNow(); }), Stretch()})}));
        QFrame* imports = card(column(
            {label(tr("Imports"), "heading"),
             paragraph(tr("Undoing one takes back the posts and labels that it added."), "muted"), imports_,
             row({undo_, button("import", tr("Import more…"), [&workspace] { emit workspace.importRequested(); }),
                  Stretch()})}));
        auto* lists = row({backups, imports}, 14);
        lists->setStretch(0, 2);
        lists->setStretch(1, 3);
        body()->addLayout(lists, 1);
        body()->addWidget(buildErasure());
        setFocusProxy(backups_);
        connect(&runner(), &JobRunner::idle, this, &SafekeepingPage::showErasing);
        connect(&workspace.loops().backups, &BackupLoop::advanced, this, [this] { invalidate(); });
    }

private:
    QWidget* buildErasure() {
        kind_->addItems({tr("The post with the id"), tr("All posts by the author")});
        target_->setAccessibleName(tr("Id or author"));
        return card(column(
            {label(tr("Erase permanently"), "heading"),
             paragraph(tr("For people who withdraw consent, and posts that a platform has removed. It reaches this "
                          "project, its "
                          "backups, and your team's copies when they next sync, but no file that you have exported."),
                       "muted"),
             row({kind_, target_, erase_})}));
    }

    void refresh() override {
        knownBackups_ = backupsOf(project());
        QList<QStringList> rows;
        for (const Backup& backup : knownBackups_)
            rows.append({moment(backup.time),
                         QLocale().formattedDataSize(QFileInfo(backup.path).size(), 1, QLocale::DataSizeSIFormat)});
        fill(backups_, {tr("Made"), tr("Size")}, rows);
        backups_->selectRow(0);

        knownImports_ = pastImports(project());
        std::ranges::reverse(knownImports_);
        rows.clear();
        for (const PastImport& import : knownImports_)
            rows.append({qt(import.file), moment(import.time), QLocale().toString(import.posts),
                         QLocale().toString(import.answers)});
        fill(imports_, {tr("File"), tr("Imported"), tr("Posts"), tr("Labels")}, rows);
        imports_->setColumnWidth(1, 150);
        imports_->setColumnWidth(2, 84);
        imports_->setColumnWidth(3, 84);
        imports_->selectRow(0);
        showErasing();
    }

    bool attempt(const QString& title, const std::function<void(Project&, const Progress&)>& work) {
        const bool done = banner()->attempt([&] { workspace().lend(this, title, work); });
        invalidate();
        return done;
    }

    void backUpNow() {
        if (attempt(tr("Backing up"),
                    [](const Project& project, const Progress& progress) { backUp(project, progress); }))
            banner()->inform(tr("The project has no damage, and is backed up."));
    }

    void restoreSelected() {
        const Backup backup = knownBackups_.at(std::max(0, backups_->currentRow()));
        QString restored;
        if (attempt(tr("Restoring"),
                    [&](const Project& project, const Progress&) { restored = restore(project.path(), backup); }))
            emit workspace().projectRequested(restored);
    }

    void undoSelected() {
        const PastImport import = knownImports_.at(std::max(0, imports_->currentRow()));
        std::int64_t worked = 0;
        if (!attempt(tr("Looking for later work"),
                     [&](const Project& project, const Progress&) { worked = postsWithLaterWork(project, import); }))
            return;
        QString question = tr("From %1, this takes back %2 and %3.")
                               .arg(import.file, tr("%Ln post(s)", nullptr, static_cast<int>(import.posts)),
                                    tr("%Ln label(s)", nullptr, static_cast<int>(import.answers)));
        if (knownImports_.size() > 1)
            question += ' ' + tr("What another import also holds stays.");
        if (worked > 0)
            question += ' ' + tr("%Ln of those posts have been labelled or noted since. That work goes too, and is "
                                 "kept only in a backup that is made first.",
                                 nullptr, static_cast<int>(worked));
        const auto work = [&, lead = me()](Project& project, const Progress& progress) {
            undoImport(project, lead, import, worked > 0 ? LaterWork::Discard : LaterWork::Refuse, progress);
        };
        if (confirm(this, tr("Undo the import?"), question, tr("Undo it")) && attempt(tr("Undoing the import"), work))
            banner()->inform(tr("The import of %1 is undone.").arg(import.file));
    }

    void eraseNamed() {
        const std::string name = target_->text().trimmed().toStdString();
        const Erasure erasure = kind_->currentIndex() == 0 ? Erasure{.posts = {name}} : Erasure{.author = name};
        ErasureReach reach;
        if (!attempt(tr("Finding the posts"),
                     [&](const Project& project, const Progress&) { reach = reachOf(project, erasure); }))
            return;
        QStringList question{
            tr("Posts to erase: %L1. Of those, labelled: %L2. Neither Undo nor a backup can bring them back.")
                .arg(reach.posts)
                .arg(reach.labelled)};
        question += reach.otherLines();
        const QString stays = tr("The text may still be here afterwards:");
        QWidget* places = nullptr;
        if (!reach.outOfReach.empty()) {
            question << QString() << stays;
            places = listOfPlaces(reach.outOfReachLines(), stays);
        }
        if (confirm(this, tr("Erase permanently?"), question.join('\n'), tr("Erase"), places))
            startErasing(erasure);
    }

    /// It runs in the background, so that the lead can go on labelling.
    void startErasing(const Erasure& erasure) {
        workspace().write(
            runner(),
            [erasure, lead = me()](Project& project, const Progress&) { return erase(project, lead, erasure); },
            [this](const ErasureReach& reach) {
                target_->clear();
                reportErasure(reach);
            });
        showErasing();
    }

    void showErasing() {
        const bool erasing = runner().busy();
        restore_->setEnabled(!erasing && !knownBackups_.empty()); // A backup may still hold the text.
        undo_->setEnabled(!erasing && !knownImports_.empty());
        erase_->setEnabled(!erasing);
        target_->setReadOnly(erasing);
        workspace().setStatus("erasure", erasing ? tr("erasing") : QString());
    }

    void reportErasure(const ErasureReach& reach) {
        banner()->inform((QStringList{tr("Posts erased: %L1.").arg(reach.posts)} + reach.otherLines()).join(' '));
        if (reach.outOfReach.empty())
            return;
        const QString title = tr("Where the text may still be");
        banner()->offer(title, [this, title, lines = reach.outOfReachLines()] {
            tell(this, title, tr("Crivo cannot erase it from these places."), listOfPlaces(lines, title));
        });
    }

    std::vector<Backup> knownBackups_;
    std::vector<PastImport> knownImports_;
    QTableWidget* backups_ = table("backups");
    QTableWidget* imports_ = table("imports");
    QPushButton* restore_;
    QPushButton* undo_;
    QPushButton* erase_ = button("erase", tr("Erase…"), [this] { eraseNamed(); });
    QComboBox* kind_ = comboBox("eraseKind", tr("What to erase"));
    QLineEdit* target_ = named("eraseTarget", new QLineEdit);
};

const bool registered = listPage<SafekeepingPage>(Section::Project, 20, "safekeeping");

} // namespace
} // namespace crivo::ui
