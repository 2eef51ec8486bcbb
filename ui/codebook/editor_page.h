#pragma once

#include <QTimer>

#include "core/workflows/codebook/draft.h"
#include "ui/annotation/cover.h"
#include "ui/codebook/codebook_view.h"
#include "ui/codebook/markdown_edit.h"
#include "ui/codebook/section_list.h"
#include "ui/page.h"

namespace crivo::ui {

/// Edits the codebook section by section, beside a preview. The draft is saved as the lead types, and annotators see it
/// once it is published.
class CodebookEditorPage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Guidelines"); }

    explicit CodebookEditorPage(Workspace& workspace);
    ~CodebookEditorPage() override;

    bool leave() override;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    void select();
    void takeEdit();
    void present();
    bool saveDraft();
    void publish();
    void discard();
    void importFile();
    void exportFile();
    void addExample();
    void removeExample();

    std::optional<CodebookDraft> draft_;
    std::vector<Example> examples_;
    SectionId open_; ///< The section that is in the editor.
    bool unsaved_ = false;
    QTimer pause_;
    PostCover* cover_;
    Banner* conflict_ = new Banner("conflict");
    SectionList* sections_ = new SectionList;
    MarkdownEdit* editor_ = new MarkdownEdit;
    CodebookView* preview_ = new CodebookView("preview", tr("Preview"));
    QLabel* standing_ = named("draftState", paragraph({}, "muted"));
    QPushButton* addExample_ = button("addExample", tr("Add an example…"), [this] { addExample(); }, "square");
    QPushButton* removeExample_ = button("removeExample", tr("Remove one…"), [this] { removeExample(); }, "square");
    QPushButton* discard_ = button("discardDraft", tr("Discard the draft…"), [this] { discard(); });
    QPushButton* publish_ = button("publish", tr("Publish"), [this] { publish(); }, "primary");
};

} // namespace crivo::ui
