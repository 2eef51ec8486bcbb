// ui_screenshots_tool FOLDER [PROJECT]
//
// Saves a picture of every page, light and dark, at 1280 by 720. Without a project it takes the demo.

#include <QtWidgets>

#include "core/project/demo.h"
#include "support/windows.h"
#include "ui/import/import_wizard.h"
#include "ui/label/key_button.h"
#include "ui/page_table.h"

using namespace crivo;
using namespace crivo::test;

namespace {

/// Waits until the program, with its workers, has stopped using the processor.
void settle() {
    for (std::clock_t used = -CLOCKS_PER_SEC; std::clock() - used > CLOCKS_PER_SEC / 200; QTest::qWait(300))
        used = std::clock();
}

void save(QWidget& widget, const QString& path) {
    settle();
    if (!widget.grab().save(path))
        throw std::runtime_error("Could not write " + path.toStdString());
}

} // namespace

int main(int argc, char** argv) try {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("USER", "you");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const QDir folder(QDir(arguments.value(1, ".")).absolutePath());
    folder.mkpath(".");

    Window window(arguments.size() > 2 ? arguments[2] : demoProject());
    window.resize(1280, 720);
    settle();
    const auto* page = find<ui::Page>(window, "label");
    const auto showsMost = [&] {
        return page->findChild<QLabel*>("context")->isVisible() &&
               std::ranges::any_of(page->findChildren<ui::KeyButton*>(), [](const ui::KeyButton* key) {
                   return key->objectName().endsWith(":hate") && key->look().proposed;
               });
    };
    for (int post = 0; post < 100 && !showsMost(); ++post)
        press(Qt::Key_S);

    for (const auto& [theme, suffix] :
         {std::pair(Qt::ColorScheme::Dark, "-dark.png"), std::pair(Qt::ColorScheme::Light, ".png")}) {
        ui::chooseTheme(theme);
        for (const ui::PageEntry& entry : ui::pageTable()) {
            window.goTo(entry.name);
            save(window, folder.filePath(QString(entry.name) + suffix));
        }
    }

    QDir::setCurrent(QFileInfo(freshFile("comments.csv", contentsOf(":/demo/posts.csv"))).path());
    ui::ImportWizard wizard(&window, nullptr, "comments.csv");
    wizard.show();
    save(wizard, folder.filePath("wizard.png"));
    return 0;
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 1;
}
