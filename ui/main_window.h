#pragma once

#include <QMainWindow>
#include <QStackedWidget>

namespace crivo::ui {

class ProjectView;
class StartPage;
class Workspace;

/// The start page or one open project, with the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// If the project cannot be opened, the start page says why.
    void open(const QString& path);

    /// Null on the start page.
    Workspace* workspace() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildMenus();
    void newProject(const QString& file);
    void browse();
    void openDemo();
    bool closeProject();
    void showHelp() const;
    void resizeText(int steps);
    void toggleCurtain();

    QStackedWidget* stack_ = new QStackedWidget;
    StartPage* start_;
    QWidget* curtain_ = nullptr;
    QString opening_;
    ProjectView* view_ = nullptr;
    QWidget* status_ = nullptr;
    QList<QAction*> projectActions_;
};

} // namespace crivo::ui
