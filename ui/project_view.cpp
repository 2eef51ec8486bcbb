#include "ui/project_view.h"

#include <QShortcut>

#include "core/base/error.h"
#include "core/project/members.h"
#include "core/project/status.h"
#include "core/workflows/annotation/blinding.h"
#include "core/workflows/demo/demo.h"
#include "ui/annotation/label_page.h"
#include "ui/import/import_wizard.h"
#include "ui/maintenance/backup_offer.h"
#include "ui/sharing/claiming.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/picture.h"

namespace crivo::ui {
namespace {

void endBlindness(Workspace& workspace, Banner& banner) {
    if (!workspace.member().lead)
        return;
    try {
        recordFiguresSeen(workspace.project(), workspace.member().id);
    } catch (const std::exception& failure) {
        banner.complain(messageOf(failure));
    }
}

QString usualFirstPage(Workspace& workspace) {
    const bool labelsAlone = workspace.project().roster().members().size() == 1 && hasPosts(workspace.project());
    return workspace.member().lead && !labelsAlone ? "overview" : "label";
}

int indexOfPage(const QString& name) {
    const auto isNamed = [&](const PageEntry& entry) { return entry.name == name; };
    return static_cast<int>(std::ranges::find_if(pageTable(), isNamed) - pageTable().begin());
}

} // namespace

// The view has its parent from the start, since Qt styles all its widgets again whenever that changes.
ProjectView::ProjectView(Workspace& workspace, const QString& firstPage, QWidget* parent)
    : QWidget(parent), workspace_(workspace), current_(indexOfPage("label")) {
    setLayout(row({buildSidebar(), pages_}, 0));
    new QShortcut(Qt::CTRL | Qt::Key_Tab, this, this, [this] { nextTab(); });
    showName();
    pages_->setCurrentWidget(pageAt(current_));
    pageAt(indexOfPage("posts")); // It builds the search index, and takes other pages' requests.
    showPage(current_);           // In case the person may not see the first page.
    showPage(firstPage.isEmpty() ? usualFirstPage(workspace_) : firstPage);
    fitToMember();

    connect(&workspace_, &Workspace::memberChanged, this, &ProjectView::fitToMember);
    connect(&workspace_, &Workspace::changed, this, [this](Project::Topics topics) {
        if (topics & Project::Topic::Members)
            fitToMember();
        if (topics & Project::Topic::Settings)
            showName();
    });
    // The lead may be answering in a browser or in another window while this page shows the figures.
    connect(
        &workspace_, &Workspace::changed, this,
        [this](Project::Topics topics) {
            if ((topics & Project::Topic::Answers) && pageTable()[current_].audience == Audience::Leads)
                endBlindness(workspace_, *page()->banner());
        },
        Qt::QueuedConnection);
    connect(&workspace_, &Workspace::damageFound, this, [this](const QString& message) {
        page()->banner()->complain(message);
        offerRescue();
    });
    connect(&workspace_, &Workspace::importRequested, this, [this] { import({}); });
    connect(&workspace_, &Workspace::openRequested, this, [this](PostKey post) {
        showPage("label");
        findChild<LabelPage*>()->open(post);
    });
    connect(&workspace_, &Workspace::pageRequested, this, qOverload<const QString&>(&ProjectView::showPage));
    connect(&workspace_, &Workspace::postsRequested, this, [this] { showPage("posts"); });
    if (workspace_.project().isUnclaimed()) {
        showPage("posts"); // The Label page would have nothing to show.
        if (!workspace_.project().isReadOnly())
            QTimer::singleShot(0, this, &ProjectView::askWhoUsesFile);
    }
}

bool ProjectView::leave() {
    return page()->leave();
}

void ProjectView::import(const QString& file) {
    if (!workspace_.member().lead) {
        inform(tr("Only a lead can import. Ask %1.").arg(workspace_.project().roster().firstLead().name));
        return;
    }
    if (ImportWizard wizard(this, &workspace_, file); leave() && wizard.exec() == QDialog::Accepted)
        inform(wizard.summary().lines().join("  ·  "));
    pages_->currentWidget()->setFocus();
}

void ProjectView::inform(const QString& message) {
    page()->banner()->inform(message);
}

void ProjectView::offerRescue() {
    offerBackup(*page()->banner(), workspace_.project().path(),
                [this](const QString& path) { emit workspace_.projectRequested(path); });
}

QWidget* ProjectView::buildSidebar() {
    auto* top = row({new Picture("crivo", 26), name_}, 10);
    top->setContentsMargins(8, 0, 0, 10);
    auto* layout = column({top}, 0);
    for (const PageEntry& entry : pageTable()) {
        if (sections_->button(static_cast<int>(entry.section)))
            continue;
        if (entry.section == Section::Codebook || entry.section == Section::Team)
            layout->addWidget(forLeads_.emplace_back(withRole("rule", new QFrame)));
        layout->addWidget(buildSection(entry.section));
    }
    layout->addStretch(1);
    if (workspace_.project().settings().demo) {
        QLabel* notice = named("demoNotice", paragraph(tr("A demo: model-written and model-labelled."), "muted"));
        notice->setToolTip(plainTip(demoNotice()));
        notice->setContentsMargins(10, 4, 0, 4);
        layout->addWidget(notice);
    }

    person_->setIcon(icon("person"));
    person_->setIconSize({20, 20});
    person_->setMenu(people_);
    person_->setFocusPolicy(Qt::TabFocus);
    person_->setToolTip(tr("Who is labelling (Ctrl+P)"));
    new QShortcut(Qt::CTRL | Qt::Key_P, this, person_, &QPushButton::showMenu);
    connect(people_, &QMenu::aboutToShow, this, &ProjectView::listPeople);
    QHBoxLayout* indented = row({person_});
    indented->insertSpacing(0, 10); // A button with a menu ignores the style sheet's padding.
    layout->addLayout(indented);

    auto* sidebar = withRole("sidebar", new QFrame);
    layout->setContentsMargins(10, 14, 10, 10);
    sidebar->setLayout(layout);
    sidebar->setFixedWidth(10 * fontMetrics().height());
    return sidebar;
}

QWidget* ProjectView::buildSection(Section section) {
    QPushButton* entry = button(
        sectionName(section) + "Section", ' ' + sectionTitle(section), [this, section] { showSection(section); },
        "page");
    entry->setIcon(icon(sectionName(section)));
    entry->setIconSize({20, 20});
    entry->setCheckable(true);
    entry->setFocusPolicy(Qt::TabFocus);
    entry->setShortcut(sectionShortcut(section));
    entry->setToolTip(entry->shortcut().toString(QKeySequence::NativeText));
    sections_->addButton(entry, static_cast<int>(section));
    return entry;
}

void ProjectView::showName() {
    const QString name = workspace_.project().name();
    name_->setText(fontMetrics().elidedText(name, Qt::ElideRight, 10 * fontMetrics().height()));
    name_->setToolTip(plainTip(name));
}

Page* ProjectView::pageAt(int index) {
    if (!made_[index]) {
        const PageEntry& entry = pageTable()[index];
        made_[index] = named(entry.name, entry.make(workspace_));
        pages_->addWidget(made_[index]);
        addTabs(index);
        fitTabsToMember();
        connect(made_[index]->banner(), &Banner::damageShown, this, &ProjectView::offerRescue);
    }
    return made_[index];
}

void ProjectView::addTabs(int index) {
    const Section section = pageTable()[index].section;
    if (std::ranges::count(pageTable(), section, &PageEntry::section) < 2)
        return;
    QHBoxLayout* tabs = row({}, 20);
    auto* more = new QMenu(this);
    for (int other = 0; other < std::ssize(made_); ++other) {
        const PageEntry& target = pageTable()[other];
        if (target.section != section)
            continue;
        if (target.placement == Placement::More && other != index) {
            more->addAction(target.title(), this, [this, other] { showPage(other); });
            continue;
        }
        QPushButton* tab = button(
            QString(target.name) + "Tab", target.title(), [this, other] { showPage(other); },
            other == index ? "currentTab" : "tab");
        tab->setFocusPolicy(Qt::TabFocus);
        tabs_.emplace_back(other, tab);
        tabs->addWidget(tab);
    }
    if (more->isEmpty()) {
        delete more;
    } else {
        QPushButton* tab = named("moreTab", withRole("tab", new QPushButton(tr("More"))));
        tab->setMenu(more);
        tab->setFocusPolicy(Qt::TabFocus);
        tabs->addWidget(forLeads_.emplace_back(tab));
    }
    made_[index]->setTabs(tabs);
}

bool ProjectView::isOpenToMember(int index) const {
    return workspace_.member().lead || pageTable()[index].audience == Audience::Everyone;
}

std::vector<int> ProjectView::pagesOf(Section section) const {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(made_); ++index)
        if (pageTable()[index].section == section && isOpenToMember(index))
            indices.push_back(index);
    return indices;
}

void ProjectView::showSection(Section section) {
    const std::vector<int> indices = pagesOf(section);
    const auto last = std::ranges::find(indices, lastShown_[section]);
    showPage(last == indices.end() ? indices.front() : *last);
}

void ProjectView::nextTab() {
    const std::vector<int> indices = pagesOf(pageTable()[current_].section);
    const auto next = std::ranges::upper_bound(indices, current_);
    showPage(next == indices.end() ? indices.front() : *next);
}

void ProjectView::showPage(const QString& name) {
    if (const int index = indexOfPage(name); index < std::ssize(made_) && isOpenToMember(index))
        showPage(index);
}

void ProjectView::showPage(int index) {
    if (const int from = current_; index != from && leave()) {
        try {
            pageAt(index);
        } catch (const std::exception& failure) {
            page()->banner()->complain(messageOf(failure));
            return;
        }
        current_ = index;
        pages_->setCurrentWidget(made_[index]);
        // The leads' pages show figures from everyone's answers, and those may have moved while the page was open.
        if (pageTable()[from].audience == Audience::Leads || pageTable()[index].audience == Audience::Leads)
            endBlindness(workspace_, *page()->banner());
    }
    const Section section = pageTable()[current_].section;
    lastShown_[section] = current_;
    sections_->button(static_cast<int>(section))->setChecked(true);
    setFocusProxy(page());
    page()->setFocus();
}

void ProjectView::fitToMember() {
    person_->setText(' ' + plainCaption(fontMetrics().elidedText(qt(workspace_.member().name), Qt::ElideRight, 100)));
    for (QAbstractButton* section : sections_->buttons())
        section->setVisible(!pagesOf(static_cast<Section>(sections_->id(section))).empty());
    fitTabsToMember();
    if (!isOpenToMember(current_))
        showPage("label");
}

void ProjectView::fitTabsToMember() {
    for (const auto& [index, tab] : tabs_)
        tab->setVisible(isOpenToMember(index));
    for (QWidget* widget : forLeads_)
        widget->setVisible(workspace_.member().lead);
}

void ProjectView::listPeople() {
    people_->clear();
    if (workspace_.project().isUnclaimed()) {
        people_->addAction(tr("&Say who is using this copy…"), this, &ProjectView::askWhoUsesFile);
        return;
    }
    const bool personal = workspace_.project().isPersonal();
    for (const Member& member : workspace_.project().roster().members()) {
        if (personal && member.id != workspace_.member().id)
            continue;
        const QString name = qt(member.name);
        QAction* action = people_->addAction(plainCaption(member.lead ? tr("%1 (lead)").arg(name) : name), this,
                                             [this, name] { switchTo(name); });
        action->setCheckable(true);
        action->setChecked(member.id == workspace_.member().id);
    }
    people_->addSeparator();
    if (!personal)
        people_->addAction(tr("&Someone else…"), this, [this] {
            if (const auto name =
                    askText(this, tr("Who is labelling?"), tr("Your name, as it will appear in exports:")))
                switchTo(*name);
        });
    else
        people_->addAction(tr("&Hand this copy over…"), this, &ProjectView::askWhoUsesFile);
    people_->addAction(tr("&Correct my name…"), this, &ProjectView::correctName);
}

void ProjectView::askWhoUsesFile() {
    if (leave() && askWhoUsesCopy(this, workspace_)) {
        page()->banner()->dismiss();
        showPage("label");
        page()->banner()->dismiss();
    } else if (workspace_.project().isUnclaimed()) {
        inform(tr("This file is a copy. You can read and export it, but not change it."));
        page()->banner()->offer(tr("Say who is using it…"), [this] { askWhoUsesFile(); });
    }
}

void ProjectView::switchTo(const QString& name) {
    if (!leave())
        return;
    page()->banner()->attempt([&] {
        workspace_.switchTo(enrol(workspace_.project(), name.toStdString()));
        showPage("label");
    });
}

void ProjectView::correctName() {
    if (const auto name = askText(this, tr("Correct my name"), tr("Your labels move to the new name."),
                                  qt(workspace_.member().name))) {
        Member member = workspace_.member(); // A sync may have changed it while the dialog was open.
        member.name = name->toStdString();
        page()->banner()->attempt([&] { updateMember(workspace_.project(), member.id, member); });
    }
}

} // namespace crivo::ui
