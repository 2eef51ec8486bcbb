#pragma once

#include <QColor>
#include <QIcon>

namespace crivo::ui {

struct Colors {
    QColor window, sidebar, surface, hover, border;
    QColor text, muted, faint;
    QColor accent, accentSoft, onAccent;
    QColor warning, badSoft;
};

/// The colours of the current theme. Read them while painting, since the theme can change.
const Colors& colors();

/// One of resources/icons, in a colour of the theme in use.
QIcon icon(const QString& name, QColor Colors::* color = &Colors::muted);

/// Gives the application its look, light or dark as the person last chose.
void installTheme();

/// Qt::ColorScheme::Unknown follows the system. The choice is remembered.
void chooseTheme(Qt::ColorScheme scheme);
Qt::ColorScheme chosenTheme();

/// Sets the text size, in steps of 10% from the default size. The choice is remembered.
void chooseTextSize(int steps);
int chosenTextSize();

} // namespace crivo::ui
