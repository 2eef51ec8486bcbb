#pragma once

#include <QtWidgets>
#include <cstdio>

namespace crivo::test {

/// Tells the parent process something, as one line of fields with tabs between them.
inline void report(const QStringList& fields) {
    std::puts(fields.join('\t').replace('\n', ' ').toUtf8().constData());
    std::fflush(stdout);
}

/// The widgets of a type that can be seen and used, with any name unless one is given.
template <class Widget>
QList<Widget*> usable(const QWidget& within, const QString& name = {}) {
    QList<Widget*> widgets = name.isEmpty() ? within.findChildren<Widget*>() : within.findChildren<Widget*>(name);
    widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
    return widgets;
}

/// Null if there is none.
template <class Widget>
Widget* shown(const QWidget& within, const QString& name) {
    return usable<Widget>(within, name).value(0);
}

/// The name at the foot of the sidebar.
inline QString personShown(const QWidget& window) {
    const auto* person = window.findChild<QPushButton*>("person");
    return person ? person->text().trimmed() : QString();
}

/// Those of its submenus too.
inline QList<QAction*> actionsOf(const QWidget& menu) {
    QList<QAction*> actions;
    for (QAction* action : menu.actions()) {
        if (action->menu())
            actions << actionsOf(*action->menu());
        else if (action->isEnabled() && !action->isSeparator())
            actions << action;
    }
    return actions;
}

inline QList<QAction*> actionsOf(const QPushButton& button) {
    emit button.menu()->aboutToShow();
    return actionsOf(*button.menu());
}

} // namespace crivo::test
