#pragma once

#include "core/project/project.h"
#include "core/text/lexicon.h"

namespace crivo {

using text::Lexicon;

inline constexpr std::string_view lexiconCollection = "lexicons";

/// By name. Changes to them raise Topic::Documents.
std::vector<Lexicon> readLexicons(const Project& project);

/// Whatever its case and spacing. Throws an Error that lists the lexicons.
Lexicon requireLexicon(const Project& project, std::string_view name);

/// Replaces any of the same name. Blank and repeated terms are dropped, and one that can match nothing is refused.
void saveLexicon(Project& project, MemberId lead, Lexicon lexicon);

/// Adds the terms to the lexicon of that name, which is made if need be.
void extendLexicon(Project& project, MemberId lead, const Lexicon& more);

/// The pool loses its conditions on it too.
void removeLexicon(Project& project, MemberId lead, std::string_view name);

/// A text file with a term on each line, or a table whose terms are in a column with a usual name, such as `term`, or
/// else in the first. A column `category` is read too. The lexicon is named after the file.
Lexicon readLexiconFile(const QString& path, const std::string& encoding = {});

/// As a table that readLexiconFile() reads.
void writeLexiconFile(const Lexicon& lexicon, const QString& path);

} // namespace crivo
