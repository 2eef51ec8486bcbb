#pragma once

#include <iostream>

#include "explorer.h"
#include "labeller.h"
#include "ui/main_window.h"
#include "ui/page_table.h"
#include "ui/workspace.h"

namespace crivo::test {

/// Runs in the window's process, and does one random act for each line of its standard input.
///
/// The line's fields are a seed, `label` or `explore`, the project's present path, and the people who can undo and who
/// can redo. When the act has ended, it reports `ready`, the project's path if it is open, and the person shown.
class WindowDriver : public QObject {
public:
    WindowDriver() : QObject(qApp), input_(0, QSocketNotifier::Read) {
        connect(&input_, &QSocketNotifier::activated, this, [this] {
            std::string line;
            if (!std::getline(std::cin, line))
                std::_Exit(1); // The test has gone.
            request_ = QString::fromStdString(line).split('\t');
            step();
        });
        keepStepping();
    }

private:
    // A repeating timer would not fire again while its last step is inside a dialog.
    void keepStepping() {
        QTimer::singleShot(10, this, [this] {
            keepStepping();
            step();
        });
    }

    void step() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            explorer_.answer(*dialog, exploring_);
        } else if (ui::MainWindow* window = shownWindow(); window && !acting_ && !request_.isEmpty()) {
            const QScopedValueRollback acting(acting_, true);
            perform(*window, std::exchange(request_, {}));
            report({"ready", isAtProject(*window) ? window->workspace()->project().path() : QString(),
                    personShown(*window)});
        }
    }

    static ui::MainWindow* shownWindow() {
        for (QWidget* widget : QApplication::topLevelWidgets())
            if (auto* window = qobject_cast<ui::MainWindow*>(widget); window && window->isVisible())
                return window;
        return nullptr;
    }

    /// Whether the lead's project is open, under any of its names. The demo and restored backups are other projects.
    static bool isAtProject(const ui::MainWindow& window) {
        static const QRegularExpression name(R"(/study-\d+\.crivo$)");
        return window.workspace() && window.workspace()->project().path().contains(name);
    }

    void perform(ui::MainWindow& window, const QStringList& request) {
        dice_ = Dice(request[0].toUInt());
        explorer_.workIn(QFileInfo(request[2]).dir());
        window.activateWindow();
        if (!QTest::qWaitFor([&] { return window.isActiveWindow() || QApplication::activeModalWidget(); }, 180'000))
            qFatal("The window did not become active");

        if (shown<QWidget>(window, "curtain"))
            QTest::keyClick(window.windowHandle(), Qt::Key_F12);
        else if (!window.workspace() && dice_.oneIn(2))
            explorer_.usePage(*window.centralWidget());
        else if (!isAtProject(window))
            open(window, request[2]);
        else if (request[1] == "explore")
            explore(window);
        else if (QWidget* page = goTo(window, "label"))
            Labeller(window, *page, dice_).act(request[3].split(','), request[4].split(','));
    }

    static void open(ui::MainWindow& window, const QString& path) {
        window.open(path);
        if (!window.workspace())
            report({"unopened", path, window.findChild<ui::Banner*>()->text()});
    }

    /// Null if the person may not see the page, or has chosen to stay on another.
    static QWidget* goTo(const ui::MainWindow& window, const QString& page) {
        emit window.workspace()->pageRequested(page);
        return shown<ui::Page>(window, page);
    }

    void explore(ui::MainWindow& window) {
        const QScopedValueRollback exploring(exploring_, true);
        if (dice_.oneIn(6)) {
            explorer_.useMenuBar(window);
            return;
        }
        if (dice_.oneIn(20)) {
            report({"switching"});
            explorer_.use("people", *shown<QPushButton>(window, "person"));
            return;
        }
        const QPointer page = goTo(window, dice_.pick(ui::pageTable()).name);
        for (int presses = 1 + dice_.below(3); page && presses > 0; --presses) {
            QTest::qWait(dice_.below(60)); // Sometimes the page has loaded by then, and sometimes not.
            if (page && page->isVisible() && isAtProject(window))
                explorer_.usePage(*page);
        }
    }

    QSocketNotifier input_;
    QStringList request_;
    Dice dice_{0};
    Explorer explorer_{dice_};
    bool acting_ = false;
    bool exploring_ = false;
};

} // namespace crivo::test
