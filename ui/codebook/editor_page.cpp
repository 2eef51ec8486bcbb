#include "ui/codebook/editor_page.h"

#include <QFileDialog>

#include "core/project/status.h"
#include "core/text/diff.h"
#include "core/workflows/codebook/files.h"
#include "core/workflows/head_start/guideline_examples.h"
#include "ui/codebook/codebook_pane.h"
#include "ui/codebook/rule_dialog.h"
#include "ui/page_table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/post_text.h"

namespace crivo::ui {
namespace {

const bool registered = listPage<CodebookEditorPage>(Section::Codebook, 10, "editCodebook");

} // namespace

CodebookEditorPage::CodebookEditorPage(Workspace& workspace)
    : Page(workspace, pageTitle(),
           Project::Topic::Scheme | Project::Topic::Posts | Project::Topic::Answers | Project::Topic::Documents),
      cover_(new PostCover(workspace)) {
    auto* previewTools = row({label(tr("Preview"), "muted"), Stretch(), addExample_, removeExample_}, 4);
    auto* halves = row({sections_, column({editor_->buildTools(), editor_}), column({previewTools, preview_})}, 14);
    halves->setStretch(1, 1);
    halves->setStretch(2, 1);
    auto* footer =
        row({button("importCodebook", tr("Import…"), [this] { importFile(); }),
             button("exportCodebook", tr("Export…"), [this] { exportFile(); }), standing_, discard_, publish_},
            10);
    footer->setStretch(2, 1);
    standing_->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    body()->addWidget(cover_);
    body()->addWidget(conflict_);
    body()->addLayout(halves, 1);
    body()->addLayout(footer);
    setFocusProxy(editor_);

    pause_.setSingleShot(true);
    pause_.setInterval(200);
    connect(&pause_, &QTimer::timeout, this, [this] {
        saveDraft();
        present();
    });
    connect(editor_, &QPlainTextEdit::textChanged, this, &CodebookEditorPage::takeEdit);
    connect(sections_, &QListWidget::currentRowChanged, this, &CodebookEditorPage::select);
    connect(cover_, &PostCover::changed, this, &CodebookEditorPage::invalidate);
}

CodebookEditorPage::~CodebookEditorPage() {
    saveDraft();
}

bool CodebookEditorPage::leave() {
    return saveDraft() ||
           confirm(this, tr("The draft cannot be saved"),
                   tr("It will be lost when the project is closed, unless you publish it."), tr("Leave anyway"));
}

void CodebookEditorPage::showEvent(QShowEvent* /*event*/) {
    cover_->draw(); // That refreshes the page.
}

void CodebookEditorPage::refresh() {
    if (!draft_ || draft_->lead() != me()) {
        saveDraft();
        draft_.emplace(project(), me());
    }
    draft_->catchUp(project().scheme());
    sections_->list(project().scheme());
    examples_.clear();
    select();
    cover_->setVisible(cover_->isDrawn() && !guidelineExamples(project()).empty());
    if (!cover_->isDrawn()) {
        examples_ = showExamples(project(), me(), &workspace().service<Wellbeing>().mask());
        present();
    }
}

void CodebookEditorPage::select() {
    sections_->list(draft_->scheme());
    const bool isOther = std::exchange(open_, sections_->current()) != sections_->current();
    if (const std::string& guideline = sections_->section().guideline; isOther || guideline != editor_->markdown()) {
        const QSignalBlocker quiet(editor_);
        QTextCursor cursor = editor_->textCursor();
        const int place = isOther ? 0 : cursor.position();
        editor_->setPlainText(qt(guideline));
        cursor.setPosition(std::min(place, editor_->document()->characterCount() - 1));
        editor_->setTextCursor(cursor);
    }
    if (open_.isLabel())
        editor_->setPlaceholderText(tr("When does this label apply, and when does it not?"));
    else
        editor_->setPlaceholderText(open_ == SectionId()
                                        ? tr("What is the study about, and what holds for every question?")
                                        : tr("The question that annotators answer"));
    present();
}

void CodebookEditorPage::takeEdit() {
    if (!draft_)
        return;
    draft_->edit(open_, editor_->markdown());
    unsaved_ = true;
    publish_->setEnabled(!draft_->isEmpty());
    if (!pause_.isActive())
        pause_.start();
}

void CodebookEditorPage::present() {
    const Scheme scheme = draft_->scheme();
    QStringList conflicts;
    sections_->list(scheme, [&](const CodebookSection& section) {
        if (text::hasConflict(section.guideline))
            conflicts << section.fullTitle;
        return draft_->isEdited(section.id) ? " •" : "";
    });
    if (conflicts.isEmpty())
        conflict_->dismiss();
    else
        conflict_->complain(
            tr("Two leads changed the same lines of: %1. Both versions are there, between <<<<<<< and "
               ">>>>>>>. Keep what you want, and delete the rest. Until then annotators see the second.")
                .arg(conflicts.join(", ")));
    preview_->setSections(
        {shownSection(scheme, sections_->section(), examples_, &workspace().service<Wellbeing>().mask())});

    const auto position = scheme.positionOf(open_.dimension);
    addExample_->setEnabled(open_.isLabel() && position && isChoice(scheme.dimensions[*position].kind));
    removeExample_->setEnabled(std::ranges::any_of(
        examples_, [&](const Example& example) { return roleOf(example, scheme, open_) != ExampleRole::None; }));
    publish_->setEnabled(!draft_->isEmpty());
    discard_->setEnabled(!draft_->isEmpty());
    if (draft_->isEmpty())
        standing_->setText(tr("Annotators see this version."));
    else
        standing_->setText(unsaved_ ? tr("Draft, not saved yet.") : tr("Draft saved. Only you see it."));
}

bool CodebookEditorPage::saveDraft() {
    if (unsaved_)
        unsaved_ = !banner()->attempt([&] { draft_->save(); }, tr("Not saved."));
    return !unsaved_;
}

void CodebookEditorPage::publish() {
    saveDraft();
    const bool published = banner()->attempt([&] { draft_->publish(project()); });
    select();
    if (!published)
        return;
    markCodebookRead(workspace());
    banner()->inform(tr("Published. Annotators are shown what changed."));
    if (status(project()).labelled > 0)
        banner()->offer(tr("Send earlier posts back…"), [this] { emit workspace().pageRequested("scheme"); });
}

void CodebookEditorPage::discard() {
    if (confirm(this, tr("Discard the draft?"), tr("Your changes to all sections will be lost."), tr("Discard"))) {
        banner()->attempt([&] { draft_->discard(); });
        select();
    }
}

void CodebookEditorPage::importFile() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Import a codebook"), {}, tr("Markdown and Word (*.md *.markdown *.txt *.docx);;All files (*)"));
    ImportedCodebook imported;
    if (path.isEmpty() || !banner()->attempt([&] { imported = readCodebookFile(project(), path); }))
        return;
    if (std::ranges::any_of(std::views::keys(imported.guidelines),
                            [&](SectionId id) { return draft_->isEdited(id); }) &&
        !confirm(this, tr("Replace your changes?"),
                 tr("The file has text for sections that you have edited in this draft."), tr("Replace")))
        return;
    for (const auto& [section, guideline] : imported.guidelines)
        draft_->edit(section, guideline);
    unsaved_ = true;
    if (saveDraft())
        banner()->inform(imported.lines.join('\n'));
    select();
}

void CodebookEditorPage::exportFile() {
    const std::array endings{"html", "tex", "md"};
    auto* withExamples = named("withExamples", new QCheckBox(tr("Quote the examples, which are real posts")));
    QComboBox* format = comboBox("format", tr("Format"));
    format->addItems({tr("A web page, for printing or for Word"), "LaTeX", "Markdown"});
    withExamples->setChecked(true);
    int chosen = 0;
    bool quotes = true;
    connect(format, &QComboBox::currentIndexChanged, format, [&](int index) { chosen = index; });
    connect(withExamples, &QCheckBox::toggled, withExamples, [&](bool on) { quotes = on; });
    if (!confirm(this, tr("Export the codebook"),
                 tr("The published version is exported, ready for a paper's appendix."), tr("Export…"),
                 boxed(column({format, withExamples}))))
        return;
    QFileDialog dialog(this, tr("Export the codebook"), QFileInfo(project().path()).path(),
                       QString("*.") + endings.at(chosen));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(endings.at(chosen));
    dialog.selectFile(QString("codebook.") + endings.at(chosen));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    if (banner()->attempt([&] { exportCodebook(project(), me(), path, quotes); }))
        banner()->inform(tr("Saved %1.").arg(path));
}

void CodebookEditorPage::addExample() {
    const Scheme& scheme = project().scheme();
    if (const auto position = scheme.positionOf(open_.dimension))
        RuleDialog(this, workspace(),
                   {.dimension = *position, .label = scheme.dimensions[*position].positionOf(open_.label)})
            .exec();
}

void CodebookEditorPage::removeExample() {
    const SectionId section = open_;
    std::vector<std::pair<PostKey, ExampleRole>> offered;
    QStringList texts;
    for (const Example& example : examples_) {
        if (const ExampleRole role = roleOf(example, project().scheme(), section); role != ExampleRole::None) {
            offered.emplace_back(example.post.key, role);
            texts << excerpt(cover_->over(example.post.text), 90);
        }
    }
    const auto chosen = askChoice(this, tr("Remove an example"), tr("The ruling on the post stays."), texts);
    if (chosen)
        banner()->attempt([&] {
            if (const auto [post, role] = offered.at(*chosen); role == ExampleRole::Example)
                setExample(project(), me(), post, false);
            else
                setCounterExample(project(), me(), post, section.label, false);
        });
}

} // namespace crivo::ui
