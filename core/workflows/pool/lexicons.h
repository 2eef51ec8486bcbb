#pragma once

#include "core/project/project.h"
#include "core/text/lexicon.h"

namespace crivo {

using text::Lexicon;

inline constexpr std::string_view lexiconCollection = "lexicons";

/// The project's lexicons, sorted by name. Changes to them raise Topic::Documents.
std::vector<Lexicon> readLexicons(const Project& project);

/// Finds a lexicon by name, ignoring case and spacing. If there is none, throws an Error that lists the lexicons.
Lexicon requireLexicon(const Project& project, std::string_view name);

/// Saves a lexicon, replacing any of the same name. Blank and repeated terms are dropped, and a term that can match
/// nothing is refused.
void saveLexicon(Project& project, MemberId lead, Lexicon lexicon);

/// Adds the terms to the lexicon of that name, which is created if it does not exist.
void extendLexicon(Project& project, MemberId lead, const Lexicon& more);

/// Also removes the pool's conditions that use the lexicon.
void removeLexicon(Project& project, MemberId lead, std::string_view name);

/// Reads a text file with a term on each line, or a table. A table's terms are in a column with a usual name, such as
/// `term`, or else in the first. A column `category` is read too. The lexicon is named after the file.
Lexicon readLexiconFile(const QString& path, const std::string& encoding = {});

/// Like readLexiconFile(), and remembers the file, so that no export of the project replaces it without asking.
Lexicon readLexiconFor(const Project& project, const QString& path, const std::string& encoding = {});

/// Writes a table that readLexiconFile() can read.
void writeLexiconFile(const Lexicon& lexicon, const QString& path);

} // namespace crivo
