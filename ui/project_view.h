#pragma once

#include <QButtonGroup>
#include <QMenu>
#include <QStackedWidget>

#include "ui/label/label_page.h"

namespace crivo::ui {

/// An open project: the sidebar and the pages. Leads see every page, and annotators only Label and Posts.
class ProjectView : public QWidget {
    Q_OBJECT

public:
    explicit ProjectView(const QString& path);
    ~ProjectView() override;

    Workspace& workspace() { return workspace_; }

    /// Whether the page in view lets the person go.
    bool leave();

    void import(const QString& file);
    void inform(const QString& message);

private:
    Page* page() const { return static_cast<Page*>(pages_->currentWidget()); }
    QWidget* buildSidebar();
    void showPage(int index);
    void fitToMember();
    void listPeople();
    void switchTo(const QString& name);
    void correctName();

    Workspace workspace_;
    LabelPage* label_;
    QStackedWidget* pages_ = new QStackedWidget;
    QButtonGroup* tabs_ = new QButtonGroup(this);
    QPushButton* person_ = named("person", withRole("page", new QPushButton));
    QMenu* people_ = new QMenu(this);
};

} // namespace crivo::ui
