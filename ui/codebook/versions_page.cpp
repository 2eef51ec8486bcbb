#include <QListWidget>

#include "ui/codebook/codebook_pane.h"
#include "ui/page_table.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {
namespace {

/// Lists the codebook's versions, and shows how one differs from another.
class VersionsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(VersionsPage)

public:
    static QString pageTitle() { return tr("Versions"); }

    explicit VersionsPage(Workspace& workspace)
        : Page(workspace, pageTitle(), Project::Topic::Scheme | Project::Topic::Members) {
        list_->setAccessibleName(tr("Versions"));
        list_->setFixedWidth(14 * fontMetrics().height());
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        shown_->addItems({tr("What it changed"), tr("What has changed since")});
        body()->addLayout(row({list_, column({row({shown_, Stretch(), restore_}), view_})}, 14), 1);
        setFocusProxy(list_);
        connect(list_, &QListWidget::currentRowChanged, this, &VersionsPage::present);
        connect(shown_, &QComboBox::currentIndexChanged, this, &VersionsPage::present);
    }

private:
    void refresh() override {
        const QSignalBlocker quiet(list_);
        const int selected = std::max(0, list_->currentRow());
        const std::size_t known = versions_.size();
        versions_ = codebookVersions(project());
        std::ranges::reverse(versions_);
        list_->clear();
        for (const CodebookVersion& version : versions_)
            list_->addItem(tr("Version %1").arg(version.number) + '\n' + moment(version.time) + " · " +
                           qt(version.author));
        list_->setCurrentRow(known == versions_.size() ? selected : 0);
        present();
    }

    void present() {
        if (list_->currentRow() < 0)
            return;
        const CodebookVersion& version = versions_[list_->currentRow()];
        restore_->setEnabled(list_->currentRow() > 0);
        if (shown_->currentIndex() == 1)
            view_->setSections(shownSections(project().scheme(), {}),
                               changesBetween(version.scheme, project().scheme()));
        else
            view_->setSections(shownSections(version.scheme, {}),
                               changesBetween(version.number > 1 ? version.before : version.scheme, version.scheme));
    }

    void restore() {
        const int number = versions_[list_->currentRow()].number;
        if (confirm(this, tr("Restore version %1?").arg(number),
                    tr("Its guidelines are published again as a new version. The labels stay as they are now."),
                    tr("Restore")))
            banner()->attempt([&] {
                restoreVersion(project(), me(), number);
                markCodebookRead(workspace());
            });
    }

    std::vector<CodebookVersion> versions_; ///< The latest first.
    QListWidget* list_ = named("versions", new QListWidget);
    QComboBox* shown_ = comboBox("shown", tr("What to show"));
    QPushButton* restore_ = button("restore", tr("Restore this version…"), [this] { restore(); });
    CodebookView* view_ = new CodebookView("changes", tr("Changes"));
};

const bool registered = listPage<VersionsPage>(Section::Codebook, 50, "codebookVersions");

} // namespace
} // namespace crivo::ui
