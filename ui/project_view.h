#pragma once

#include <QButtonGroup>
#include <QMenu>
#include <QStackedWidget>

#include "ui/page_table.h"

namespace crivo::ui {

/// An open project: the sidebar and the pages. Leads see every page, and annotators those listed for everyone.
/// Making all the pages takes half a second, so each is made when it is first needed.
class ProjectView : public QWidget {
    Q_OBJECT

public:
    /// Starts on the page of this name. Without one, the lead of a team starts on the Overview, and others on Label.
    ProjectView(Workspace& workspace, const QString& firstPage, QWidget* parent);

    /// Calls Page::leave() on the current page. Returns false if the user chooses to stay.
    bool leave();

    QString pageName() const { return page()->objectName(); }
    void focusPage() const { page()->setFocus(); }
    void import(const QString& file);
    void inform(const QString& message);

private:
    Page* page() const { return static_cast<Page*>(pages_->currentWidget()); }
    void offerRescue();
    QWidget* buildSidebar();
    QWidget* buildSection(Section section);
    void showName();
    Page* pageAt(int index);
    void addTabs(int index);
    bool isOpenToMember(int index) const;
    std::vector<int> pagesOf(Section section) const;
    void showSection(Section section);
    void nextTab();
    void showPage(const QString& name);
    void showPage(int index);
    void fitToMember();
    void fitTabsToMember();
    void listPeople();
    void askWhoUsesFile();
    void switchTo(const QString& name);
    void correctName();

    Workspace& workspace_;
    QStackedWidget* pages_ = new QStackedWidget;
    std::vector<Page*> made_ =
        std::vector<Page*>(pageTable().size()); ///< By index in the table. Null until it is needed.
    int current_ = 0;
    QButtonGroup* sections_ = new QButtonGroup(this);
    std::vector<std::pair<int, QWidget*>> tabs_; ///< Each tab, with the page that it opens.
    std::vector<QWidget*> forLeads_;
    std::map<Section, int> lastShown_;
    QLabel* name_ = named("projectTitle", paragraph({}, "heading"));
    QPushButton* person_ = named("person", withRole("page", new QPushButton));
    QMenu* people_ = new QMenu(this);
};

} // namespace crivo::ui
