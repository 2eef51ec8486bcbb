#include "ui/main_window.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

#include "core/hub/hub.h"
#include "core/language/language.h"
#include "core/workflows/demo/demo.h"
#include "core/workspace/loops.h"
#include "ui/import/import_wizard.h"
#include "ui/maintenance/backup_offer.h"
#include "ui/project_view.h"
#include "ui/recent_projects.h"
#include "ui/start/start_page.h"
#include "ui/status_line.h"
#include "ui/team/serving.h"
#include "ui/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/empty_state.h"

namespace crivo::ui {

MainWindow::MainWindow() {
    setCentralWidget(stack_);
    setAcceptDrops(true);
    statusBar()->setSizeGripEnabled(false);
    build();
    resize(QSize(1240, 760).boundedTo(screen()->availableSize().shrunkBy({0, 40, 0, 0})));
    restoreGeometry(QSettings().value("geometry").toByteArray());
}

MainWindow::~MainWindow() {
    delete status_;
    delete view_;
}

void MainWindow::openAt(const QString& path, const QString& page) {
    opening_ = path;
    if (!closeProject() || !start_->banner()->attempt([&] { workspace_ = std::make_unique<Workspace>(path); }))
        return;
    connect(workspace(), &Workspace::projectRequested, this, &MainWindow::open, Qt::QueuedConnection);
    connect(workspace(), &Workspace::displaced, this, &MainWindow::followFile, Qt::QueuedConnection);
    connect(workspace(), &Workspace::changed, this, [this](Project::Topics topics) {
        if (view_ && (topics & Project::Topic::Settings))
            showTitle();
    });
    rememberProject(workspace_->project().path());
    if (!start_->banner()->attempt([&] { showProject(page); }))
        workspace_.reset();
}

void MainWindow::showTitle() {
    // Qt takes [*] for a placeholder, unless it is doubled.
    setWindowTitle(tr("%1 – Crivo").arg(workspace_->project().name().replace("[*]", "[*][*]")));
}

void MainWindow::showProject(const QString& page) {
    view_ = new ProjectView(*workspace_, page, stack_);
    showTitle();
    stack_->setCurrentIndex(stack_->addWidget(view_));
    statusBar()->addWidget(status_ = new StatusLine(*workspace_), 1);
    statusBar()->show();
    for (QAction* action : std::as_const(projectActions_))
        action->setEnabled(true);
    view_->setFocus();
}

void MainWindow::showStartPage() {
    delete std::exchange(status_, nullptr);
    stack_->setCurrentWidget(start_);
    delete std::exchange(view_, nullptr);
    setWindowTitle("Crivo");
    statusBar()->hide();
    for (QAction* action : std::as_const(projectActions_))
        action->setEnabled(false);
}

void MainWindow::followFile() {
    if (!workspace_ || !workspace_->relocation())
        return;
    if (workspace_->isOccupied()) { // The dialog still uses the pages.
        QTimer::singleShot(100, this, &MainWindow::followFile);
        return;
    }
    const auto [path, message] = *workspace_->relocation();
    const bool hidden = stack_->currentWidget() == curtain_;
    const QString page = view_ ? view_->pageName() : QString();
    showStartPage();
    workspace_.reset();
    start_->banner()->dismiss();
    if (!path.isEmpty())
        openAt(path, page);
    if (view_)
        view_->inform(message);
    else
        start_->banner()->complain((message + ' ' + start_->banner()->text()).trimmed());
    if (hidden)
        toggleCurtain();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("geometry", saveGeometry());
    event->setAccepted(closeProject());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!draggedFile(*event).isEmpty());
}

// A dialog must wait until the drop has ended.
void MainWindow::dropEvent(QDropEvent* event) {
    QTimer::singleShot(0, this, [this, file = draggedFile(*event)] {
        if (file.endsWith(".crivo"))
            open(file);
        else if (view_)
            view_->import(file);
        else
            newProject(file);
    });
}

void MainWindow::build() {
    auto* curtain = named("curtain", new EmptyState("care"));
    curtain->setText(tr("Hidden"), tr("Press F12 to continue."));
    curtain->setFocusPolicy(Qt::StrongFocus);
    stack_->addWidget(start_ = new StartPage);
    stack_->addWidget(curtain_ = curtain);
    buildMenus();
    showStartPage();

    connect(start_->banner(), &Banner::damageShown, this,
            [this] { offerBackup(*start_->banner(), opening_, [this](const QString& restored) { open(restored); }); });
    connect(start_, &StartPage::newRequested, this, [this] { newProject({}); });
    connect(start_, &StartPage::browseRequested, this, &MainWindow::browse);
    connect(start_, &StartPage::demoRequested, this, &MainWindow::openDemo);
    connect(start_, &StartPage::openRequested, this, &MainWindow::open, Qt::QueuedConnection);
}

void MainWindow::buildMenus() {
    setMenuBar(new QMenuBar);
    projectActions_.clear();
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New project…"), QKeySequence::New, this, [this] { newProject({}); });
    file->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::browse);
    file->addAction(tr("Open the &demo"), this, &MainWindow::openDemo);
    file->addSeparator();
    projectActions_ << file->addAction(tr("&Import…"), Qt::CTRL | Qt::Key_I, this, [this] { view_->import({}); });
    projectActions_ << file->addAction(tr("&Close project"), Qt::CTRL | Qt::Key_W, this, &MainWindow::closeProject);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &MainWindow::close);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    auto* themes = new QActionGroup(view);
    for (const auto& [title, scheme] :
         {std::pair(tr("As the &system"), Qt::ColorScheme::Unknown), std::pair(tr("&Light"), Qt::ColorScheme::Light),
          std::pair(tr("&Dark"), Qt::ColorScheme::Dark)}) {
        QAction* action = themes->addAction(view->addAction(title, this, [chosen = scheme] { chooseTheme(chosen); }));
        action->setCheckable(true);
        action->setChecked(scheme == chosenTheme());
    }

    view->addSeparator();
    view->addAction(tr("La&rger text"), QKeySequence::ZoomIn, this, [this] { resizeText(1); });
    view->addAction(tr("S&maller text"), QKeySequence::ZoomOut, this, [this] { resizeText(-1); });
    view->addAction(tr("&Usual text size"), Qt::CTRL | Qt::Key_0, this, [this] { resizeText(0); });
    view->addSeparator();
    offerLanguages(*view->addMenu(tr("L&anguage")));
    view->addSeparator();
    view->addAction(tr("&Hide everything"), Qt::Key_F12, this, &MainWindow::toggleCurtain);

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    projectActions_ << help->addAction(tr("&Guide and keys"), Qt::Key_F1, this, &MainWindow::showHelp);
    help->addAction(tr("&About Crivo"), this, [this] {
        tell(this, tr("Crivo %1").arg(QCoreApplication::applicationVersion()),
             tr("Label social-media posts, with a model that learns as you go. Free software under the MIT licence."));
    });
}

void MainWindow::offerLanguages(QMenu& menu) {
    for (const QString& code : QStringList{QString()} + languages()) {
        QAction* action = menu.addAction(code.isEmpty() ? tr("As the &system") : languageName(code), this,
                                         [this, code] { rebuildWith([&] { chooseLanguage(code); }); });
        named("language:" + code, action)->setCheckable(true);
        action->setChecked(code == chosenLanguage());
    }
    menu.addSeparator();
    menu.addAction(tr("All but English are model-translated"))->setEnabled(false);
}

void MainWindow::newProject(const QString& file) {
    ImportWizard wizard(this, nullptr, file);
    if (wizard.exec() != QDialog::Accepted)
        return;
    openAt(wizard.newProject(), "overview");
    if (!view_)
        return;
    view_->inform(wizard.summary().lines().join("  ·  "));
    if (wizard.wantsEncoder())
        workspace_->loops().deep.adoptEncoder(hub::defaultEncoder);
}

void MainWindow::browse() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a project"), {}, tr("Crivo projects (*.crivo)"));
    if (!path.isEmpty())
        open(path);
}

void MainWindow::openDemo() {
    if (QString path; closeProject() && start_->banner()->attempt([&] { path = demoProject(); }))
        open(path);
}

bool MainWindow::closeProject() {
    if (workspace_ && workspace_->checkFile()) {
        if (!view_->leave())
            return false;
        if (workspace_->loops().deep.busy() &&
            !confirm(this, tr("A model is being trained"), tr("If you continue, it stops. No label is lost."),
                     tr("Stop it")))
            return false;
        if (workspace_->service<Serving>().server() &&
            !confirm(
                this, tr("The project is being served"),
                tr("If you continue, annotators in browsers must wait until it is served again. No label is lost."),
                tr("Stop serving")))
            return false;
    }
    showStartPage();
    workspace_.reset();
    return true;
}

void MainWindow::showHelp() const {
    emit workspace() -> pageRequested("help");
}

void MainWindow::resizeText(int steps) {
    rebuildWith([&] { chooseTextSize(steps == 0 ? 0 : chosenTextSize() + steps); });
}

// Text sizes and translations are fixed when widgets are built, so the widgets are rebuilt. The workspace and its loops
// keep running.
void MainWindow::rebuildWith(const std::function<void()>& change) {
    if (view_ && !view_->leave())
        return;
    const QString page = view_ ? view_->pageName() : QString();
    showStartPage();
    change();
    delete start_;
    delete curtain_;
    build();
    if (workspace_ && !start_->banner()->attempt([&] { showProject(page); }))
        workspace_.reset();
}

void MainWindow::toggleCurtain() {
    const bool drawn = stack_->currentWidget() == curtain_;
    QWidget* behind = view_ ? static_cast<QWidget*>(view_) : start_;
    stack_->setCurrentWidget(drawn ? behind : curtain_);
    stack_->currentWidget()->setFocus();
    if (drawn && view_)
        view_->focusPage();
}

} // namespace crivo::ui
