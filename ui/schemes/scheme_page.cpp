#include "ui/schemes/scheme_page.h"

#include "core/scheme/revision.h"
#include "core/workflows/schemes/scheme_edits.h"
#include "core/workflows/sharing/scheme_merge.h"
#include "ui/page_table.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {
namespace {

const bool registered = listPage<SchemePage>(Section::Codebook, 20, "scheme");

} // namespace

using Topic = Project::Topic;

SchemePage::SchemePage(Workspace& workspace)
    : Page(workspace, pageTitle(), Topic::Scheme | Topic::Answers | Topic::Queue),
      discard_(button("discard", tr("Discard changes"), [this] { reload(); })),
      save_(button("save", tr("Save"), [this] { save(); }, "primary")) {
    save_->setShortcut(QKeySequence::Save);
    header()->addWidget(discard_);
    header()->addWidget(save_);
    body()->addWidget(outdated_);
    body()->addLayout(row({buildList(), card(column({editor_}))}, 14), 1);
    setFocusProxy(dimensions_);
    connect(dimensions_, &QListWidget::currentRowChanged, this, &SchemePage::select);
    connect(editor_, &DimensionEditor::changed, this, &SchemePage::noteEdit);
}

bool SchemePage::leave() {
    setFocus(); // Ends the editing of a cell.
    if (!edited())
        return true;
    const auto answer = askChoice(this, tr("The scheme has unsaved changes"), tr("What do you want to do with them?"),
                                  {tr("Save them"), tr("Discard them")});
    if (answer == 1)
        reload();
    return answer == 1 || (answer == 0 && save());
}

void SchemePage::refresh() {
    if (!edited() && saved_ != project().scheme())
        reload();
    offerToSendBack();
}

QLayout* SchemePage::buildList() {
    dimensions_->setAccessibleName(tr("Dimensions"));
    dimensions_->setFixedWidth(190);
    dimensions_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    dimensions_->setSpacing(2);
    return column(
        {dimensions_, row({iconButton("addDimension", "add", tr("Add a dimension"), [this] { add(); }),
                           iconButton("removeDimension", "remove", tr("Remove the dimension"), [this] { remove(); }),
                           iconButton("dimensionUp", "up", tr("Ask it earlier"), [this] { move(-1); }),
                           iconButton("dimensionDown", "down", tr("Ask it later"), [this] { move(1); })},
                          6)});
}

void SchemePage::reload() {
    draft_ = saved_ = project().scheme();
    listDimensions(dimensions_->currentRow());
}

void SchemePage::listDimensions(int selected) {
    {
        const QSignalBlocker quiet(dimensions_);
        dimensions_->clear();
        for (const Dimension& dimension : draft_.dimensions)
            dimensions_->addItem(qt(dimension.name));
        dimensions_->setCurrentRow(std::clamp(selected, 0, dimensions_->count() - 1));
    }
    select();
    noteEdit();
}

void SchemePage::select() {
    editor_->edit(draft_, dimensions_->currentRow());
    offerToSendBack();
}

void SchemePage::noteEdit() {
    assignIds(draft_, saved_); // Conditions refer to labels by id.
    dimensions_->currentItem()->setText(qt(draft_.dimensions[dimensions_->currentRow()].name));
    save_->setEnabled(edited());
    discard_->setEnabled(edited());
}

void SchemePage::offerToSendBack() {
    const Dimension dimension = draft_.dimensions[dimensions_->currentRow()];
    workspace().read(
        runner(),
        [id = dimension.id](const Project& project, const Progress&) {
            const auto position = project.scheme().positionOf(id);
            return position ? outdatedWork(project, *position) : std::vector<Outdated>();
        },
        [this, dimension](const std::vector<Outdated>& work) {
            if (work.empty()) {
                outdated_->dismiss();
                return;
            }
            outdated_->inform(tr("Posts labelled before “%1” had its present guidelines: %2. Their answers stand until "
                                 "new ones are given.")
                                  .arg(dimension.name, QLocale().toString(work.size())));
            outdated_->offer(tr("Send them back to the queue"),
                             [this, work] { banner()->attempt([&] { sendBack(project(), me(), work); }); });
        });
}

void SchemePage::add() {
    if (const auto name = askText(this, tr("Add a dimension"), tr("Its name, which becomes a column of exports:"))) {
        draft_.dimensions.push_back({.name = name->toStdString()});
        listDimensions(dimensions_->count());
    }
}

void SchemePage::remove() {
    if (draft_.dimensions.size() > 1) {
        draft_.dimensions.erase(draft_.dimensions.begin() + dimensions_->currentRow());
        listDimensions(dimensions_->currentRow());
    }
}

void SchemePage::move(int step) {
    const int from = dimensions_->currentRow();
    if (const int to = from + step; to >= 0 && to < dimensions_->count()) {
        std::swap(draft_.dimensions[from], draft_.dimensions[to]);
        listDimensions(to);
    }
}

bool SchemePage::save() {
    setFocus();
    return banner()->attempt([&] {
        project().write([&] { // Another lead's revision may have arrived since editing began.
            const Scheme& current = project().scheme();
            reviseScheme(project(), me(), current == saved_ ? draft_ : combined(saved_, current, draft_));
        });
        reload();
    });
}

} // namespace crivo::ui
