#include "ui/project_view.h"

#include <QFileInfo>
#include <QShortcut>

#include "core/project/demo.h"
#include "core/project/team.h"
#include "ui/agreement/agreement_page.h"
#include "ui/export/export_page.h"
#include "ui/import/import_wizard.h"
#include "ui/models/models_page.h"
#include "ui/posts/posts_page.h"
#include "ui/scheme/scheme_page.h"
#include "ui/team/team_page.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/picture.h"

namespace crivo::ui {
namespace {

constexpr int annotatorPages = 2;

} // namespace

ProjectView::ProjectView(const QString& path) : workspace_(path), label_(new LabelPage(workspace_)) {
    // Each page's name is also that of its icon.
    for (Page* page : std::initializer_list<Page*>{
             named("label", label_), named("posts", new PostsPage(workspace_)),
             named("agreement", new AgreementPage(workspace_)), named("models", new ModelsPage(workspace_)),
             named("export", new ExportPage(workspace_)), named("scheme", new SchemePage(workspace_)),
             named("team", new TeamPage(workspace_))})
        pages_->addWidget(page);

    setLayout(row({buildSidebar(), pages_}, 0));
    setFocusProxy(label_);
    fitToMember();

    connect(&workspace_, &Workspace::memberChanged, this, &ProjectView::fitToMember);
    connect(&workspace_, &Workspace::changed, this, [this](Project::Topics topics) {
        if (topics & Project::Topic::Members)
            fitToMember();
    });
    connect(&workspace_, &Workspace::importRequested, this, [this] { import({}); });
    connect(&workspace_, &Workspace::openRequested, this, [this](PostKey post) {
        showPage(0);
        label_->open(post);
    });
}

ProjectView::~ProjectView() {
    delete pages_; // They use the workspace to the last.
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

QWidget* ProjectView::buildSidebar() {
    const QString name = QFileInfo(workspace_.project().path()).completeBaseName();
    auto* top = row({new Picture("crivo", 26), paragraph(name, "heading")}, 10);
    top->setContentsMargins(8, 8, 0, 16);
    auto* layout = column({top}, 2);
    for (int index = 0; index < pages_->count(); ++index) {
        const QWidget* page = pages_->widget(index);
        QPushButton* tab =
            button(page->objectName() + "Tab", ' ' + page->windowTitle(), [this, index] { showPage(index); }, "page");
        tab->setIcon(icon(page->objectName()));
        tab->setIconSize({20, 20});
        tab->setCheckable(true);
        tab->setFocusPolicy(Qt::TabFocus);
        tab->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
        tab->setToolTip(tab->shortcut().toString(QKeySequence::NativeText));
        tabs_->addButton(tab, index);
        layout->addWidget(tab);
    }
    tabs_->button(0)->setChecked(true);
    layout->addStretch(1);
    if (workspace_.project().settings().demo) {
        QLabel* notice = named("demoNotice", paragraph(demoNotice(), "muted"));
        notice->setMargin(10);
        layout->addWidget(notice);
    }

    person_->setIcon(icon("person"));
    person_->setIconSize({20, 20});
    person_->setMenu(people_);
    person_->setFocusPolicy(Qt::TabFocus);
    person_->setToolTip(tr("Who is labelling (Ctrl+P)"));
    new QShortcut(Qt::CTRL | Qt::Key_P, this, person_, &QPushButton::showMenu);
    connect(people_, &QMenu::aboutToShow, this, &ProjectView::listPeople);
    layout->addWidget(person_);

    auto* sidebar = withRole("sidebar", new QFrame);
    layout->setContentsMargins(10, 14, 10, 10);
    sidebar->setLayout(layout);
    sidebar->setFixedWidth(184);
    return sidebar;
}

void ProjectView::showPage(int index) {
    if (index != pages_->currentIndex() && leave())
        pages_->setCurrentIndex(index);
    tabs_->button(pages_->currentIndex())->setChecked(true);
    pages_->currentWidget()->setFocus();
}

void ProjectView::fitToMember() {
    const Member& member = workspace_.member();
    person_->setText(' ' + plainCaption(fontMetrics().elidedText(qt(member.name), Qt::ElideRight, 100)));
    for (int index = annotatorPages; index < pages_->count(); ++index)
        tabs_->button(index)->setVisible(member.lead);
    if (!member.lead && pages_->currentIndex() >= annotatorPages)
        showPage(0);
}

void ProjectView::listPeople() {
    people_->clear();
    for (const Member& member : workspace_.project().roster().members()) {
        const QString name = qt(member.name);
        QAction* action = people_->addAction(plainCaption(member.lead ? tr("%1 (lead)").arg(name) : name), this,
                                             [this, name] { switchTo(name); });
        action->setCheckable(true);
        action->setChecked(member.id == workspace_.member().id);
    }
    people_->addSeparator();
    people_->addAction(tr("&Someone else…"), this, [this] {
        if (const auto name = askText(this, tr("Who is labelling?"), tr("Your name, as it will appear in exports:")))
            switchTo(*name);
    });
    people_->addAction(tr("&Correct my name…"), this, &ProjectView::correctName);
}

void ProjectView::switchTo(const QString& name) {
    if (!leave())
        return;
    page()->banner()->attempt([&] {
        workspace_.switchTo(enrol(workspace_.project(), name.toStdString()));
        showPage(0);
    });
}

void ProjectView::correctName() {
    Member member = workspace_.member();
    if (const auto name =
            askText(this, tr("Correct my name"), tr("Your labels keep up with the new name."), qt(member.name))) {
        member.name = name->toStdString();
        page()->banner()->attempt([&] { updateMember(workspace_.project(), member.id, member); });
    }
}

} // namespace crivo::ui
