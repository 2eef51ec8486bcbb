#pragma once

#include <QTest>

#include "dice.h"
#include "screen.h"

namespace crivo::test {

/// Uses the buttons, menus and dialogs that it finds on the screen, so that new ones are tried without being listed.
/// It reports each as `used`.
class Explorer {
public:
    explicit Explorer(Dice& dice) : dice_(dice) {}

    /// File dialogs go to this folder. They choose its `more.csv`, or save a new file there.
    void workIn(const QDir& folder) { folder_ = folder; }

    void useMenuBar(const QMainWindow& window) { trigger("menu", actionsOf(*window.menuBar())); }

    void usePage(QWidget& page) {
        selectSomething(page);
        QList<QAbstractButton*> buttons = usable<QAbstractButton>(page);
        buttons.removeIf([&](const QAbstractButton* button) {
            // The buttons that take no focus on the Label page are its keys, which are the Labeller's.
            return button->objectName().endsWith("Tab") || neverPressed_.contains(nameOf(page, *button)) ||
                   (page.objectName() == "label" && button->focusPolicy() == Qt::NoFocus);
        });
        if (buttons.isEmpty())
            return;
        QAbstractButton* button = dice_.pick(buttons);
        const QScopedValueRollback cancelling(cancelling_, alwaysCancelled_.contains(nameOf(page, *button)));
        use(nameOf(page, *button), *button);
    }

    void use(const QString& name, QAbstractButton& button) {
        if (const auto* push = qobject_cast<QPushButton*>(&button); push && push->menu()) {
            trigger(name, actionsOf(*push));
            return;
        }
        report({"used", name});
        button.click();
    }

    /// Takes one step in a dialog. A few steps close any, except that progress is cancelled only if `impatient`.
    void answer(QDialog& dialog, bool impatient) {
        const int step = dialog.property("step").toInt();
        dialog.setProperty("step", step + 1);
        if (dialog.objectName() == "progress") {
            if (impatient && dice_.oneIn(20))
                dialog.reject();
        } else if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
            chooseFile(*files, step);
        } else if (step == 0) {
            report({"dialog", dialog.windowTitle()});
            dialog.grab();
        } else if (shown<QWidget>(*dialog.parentWidget()->window(), "scheme") && !usable<QListWidget>(dialog).empty()) {
            usable<QListWidget>(dialog).front()->setCurrentRow(1); // The edits to the scheme are discarded.
            dialog.accept();
        } else if (cancelling_ || step > 6 || dice_.oneIn(8)) {
            dialog.reject();
        } else {
            fillIn(dialog);
        }
    }

private:
    static QString nameOf(const QWidget& page, const QAbstractButton& button) {
        return page.objectName() + '/' + (button.objectName().isEmpty() ? button.text() : button.objectName());
    }

    void trigger(const QString& menu, const QList<QAction*>& actions) {
        if (actions.isEmpty())
            return;
        QAction* action = dice_.pick(actions);
        report({"used", menu + '/' + action->text()});
        action->trigger();
    }

    void selectSomething(const QWidget& within) {
        for (QAbstractItemView* view : usable<QAbstractItemView>(within))
            if (view->model() && view->model()->rowCount() > 0 && !qobject_cast<QHeaderView*>(view) && dice_.oneIn(2))
                view->setCurrentIndex(view->model()->index(dice_.below(view->model()->rowCount()), 0));
    }

    void fillIn(QDialog& dialog) {
        if (auto* file = shown<QLineEdit>(dialog, "file"))
            file->setText(folder_.filePath("more.csv"));
        else if (const auto fields = usable<QLineEdit>(dialog); fields.size() == 1 && fields[0]->text().isEmpty())
            fields[0]->setText("dee");
        selectSomething(dialog);
        QList<QAbstractButton*> buttons = usable<QAbstractButton>(dialog);
        buttons.removeOne(shown<QAbstractButton>(dialog, "header")); // Without the header, posts would get other ids.
        for (QPushButton* button : usable<QPushButton>(dialog))
            if (button->isDefault() && dice_.oneIn(2))
                buttons = {button};
        if (!buttons.isEmpty())
            use("dialog/" + dialog.windowTitle(), *dice_.pick(buttons));
    }

    void chooseFile(QFileDialog& dialog, int step) {
        if (step == 0) {
            report({"dialog", dialog.windowTitle()});
            dialog.setDirectory(folder_);
            if (dialog.fileMode() != QFileDialog::Directory && dice_.oneIn(2))
                dialog.setNameFilters(dialog.nameFilters() << "*");
        } else if (step < 4) {
            dialog.grab(); // Drawing the icon of a file reads it, to learn its type.
        } else if (step > 4 || cancelling_ || dice_.oneIn(2)) {
            dialog.reject();
        } else {
            const bool saving = dialog.acceptMode() == QFileDialog::AcceptSave;
            if (dialog.fileMode() != QFileDialog::Directory)
                dialog.findChild<QLineEdit*>("fileNameEdit")
                    ->setText(saving ? QString("saved%1").arg(dice_.below(1'000'000)) : "more.csv");
            static_cast<QDialog&>(dialog).accept();
        }
    }

    /// The test relies on the scheme, on people's rights, and on reading each post's id from its text.
    const QStringList neverPressed_{"care/mask", "scheme/save", "team/lead", "sharing/claim"};

    /// Their dialogs are opened and cancelled. The first leads to the network, and the others remove or move labels.
    const QStringList alwaysCancelled_{"languageModel/send", "safekeeping/undoImport", "team/merge"};

    Dice& dice_;
    QDir folder_;
    bool cancelling_ = false;
};

} // namespace crivo::test
