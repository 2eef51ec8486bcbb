#include <QShortcut>

#include "ui/codebook/codebook_pane.h"
#include "ui/codebook/section_list.h"
#include "ui/page_table.h"

namespace crivo::ui {
namespace {

/// The whole codebook, for reading.
class CodebookPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(CodebookPage)

public:
    static QString pageTitle() { return tr("Codebook"); }

    explicit CodebookPage(Workspace& workspace)
        : Page(workspace, pageTitle(), Project::Topic::Scheme),
          pane_(new CodebookPane(workspace, CodebookPane::Place::OwnPage)) {
        body()->addLayout(row({sections_, pane_}, 14), 1);
        setFocusProxy(pane_);
        new QShortcut(QKeySequence::Find, this, pane_, &CodebookPane::startSearch);
        connect(sections_, &QListWidget::currentRowChanged, this,
                [this] { pane_->follow(sections_->current().dimension, sections_->current().label, false); });
    }

private:
    void refresh() override { sections_->list(project().scheme()); }

    SectionList* sections_ = new SectionList;
    CodebookPane* pane_;
};

const bool registered = listPage<CodebookPage>(Section::Label, 15, "codebook", Audience::Everyone);

} // namespace
} // namespace crivo::ui
