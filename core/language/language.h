#pragma once

#include <QStringList>

namespace crivo {

/// The codes of the languages that there is a catalogue for, such as "pt".
QStringList languages();

/// As its speakers call it.
QString languageName(const QString& code);

/// Has tr() and numbers follow a language from now on. An empty code stands for the system's, or else for English.
void speak(const QString& code);

/// This user's choice for the window, the commands and the trainer. Empty to follow the system.
QString chosenLanguage();

/// Remembers the choice, and speaks it.
void chooseLanguage(const QString& code);

} // namespace crivo
