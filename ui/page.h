#pragma once

#include <QStackedWidget>

#include "ui/widgets/banner.h"
#include "ui/workspace.h"

namespace crivo::ui {

/// A page of an open project: a title with controls beside it, a banner, and a body. It does no work while hidden.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Saves or resolves unfinished work before the page is left. Returns false if the user chooses to stay.
    virtual bool leave() { return true; }

    Banner* banner() const { return banner_; }

    /// Shows the tabs of the page's section in place of its title.
    void setTabs(QLayout* tabs);

protected:
    /// refresh() is called after changes to `watched`, and after a change of person.
    Page(Workspace& workspace, const QString& title, Project::Topics watched);

    virtual void refresh() = 0;

    /// Calls refresh() now or, if the page is hidden, when it is next shown.
    void invalidate();

    /// While `stack` shows `column`, keeps the banner below the column's first item, which must be the one that
    /// stretches. A message then moves nothing from under the pointer.
    void keepBannerIn(QBoxLayout* column, QStackedWidget* stack);

    void showEvent(QShowEvent* event) override;

    Workspace& workspace() const { return workspace_; }
    Project& project() const { return workspace_.project(); }
    MemberId me() const { return workspace_.member().id; }
    QHBoxLayout* header() const { return header_; }
    QVBoxLayout* body() const { return body_; }

    /// Runs the page's background jobs. Their failures appear in the banner.
    JobRunner& runner() { return runner_; }

private:
    Workspace& workspace_;
    QLabel* title_;
    QHBoxLayout* header_;
    Banner* banner_ = new Banner("banner");
    QVBoxLayout* body_;
    bool stale_ = true;
    JobRunner runner_;
};

} // namespace crivo::ui
