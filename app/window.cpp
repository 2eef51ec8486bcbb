#include "app/window.h"

#include <QApplication>

#include "app/termination.h"
#include "core/base/error.h"
#include "core/language/language.h"
#include "ui/main_window.h"
#include "ui/theme.h"

namespace crivo::app {

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

void showWindow(char* program, const QString& project) {
    if (!hasDisplay())
        throw Error(Message::tr(
            "There is no display to open the window on. “crivo --help” lists the commands, which need none."));
    int argc = 1;
    std::array<char*, 2> argv{program, nullptr};
    const QApplication application(argc, argv.data());
    speak(chosenLanguage());
    ui::installTheme();

    handleTermination();
    exitEventLoopOnTermination();

    ui::MainWindow window;
    window.show();
    if (!project.isEmpty())
        window.open(project);
    QApplication::exec();
}

} // namespace crivo::app
