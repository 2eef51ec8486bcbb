#pragma once

#include <QStringList>

namespace crivo {

/// The codes of the languages that there is a catalogue for, such as "pt".
QStringList languages();

/// The name of a language in that language.
QString languageName(const QString& code);

/// Switches tr() and number formats to a language. An empty code means the system's language, or else English.
void speak(const QString& code);

/// This user's choice for the window, the commands and the trainer. Empty to follow the system.
QString chosenLanguage();

/// Saves the choice, and switches to that language.
void chooseLanguage(const QString& code);

} // namespace crivo
