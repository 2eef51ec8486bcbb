#pragma once

#include <QListWidget>

#include "ui/widgets/banner.h"

namespace crivo::ui {

/// What the window shows with no project open: a place to drop a file, and the recent projects.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();

    Banner* banner() const { return banner_; }

signals:
    void newRequested();
    void browseRequested();
    void demoRequested();
    void openRequested(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void join();

    Banner* banner_ = new Banner("startProblem");
    QLabel* recentTitle_ = label(tr("Recent projects"), "heading");
    QListWidget* recent_ = named("recent", new QListWidget);
    QPushButton* new_;
};

} // namespace crivo::ui
