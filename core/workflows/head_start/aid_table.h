#pragma once

#include <set>

#include "core/project/project.h"

namespace crivo {

/// In the order in which they are tried.
enum class Aid { Borrowed, Machine, Backtranslate, Adapt, Eda, ColdStart };
using Aids = std::set<Aid>;

struct AidEntry {
    Aid aid;
    std::string name; ///< For the command line.
    QString title;
    QString summary;
    bool onByDefault = true;
};

/// In the order of Aid.
std::vector<AidEntry> aidTable();
AidEntry entryOf(Aid aid);

/// Throws an Error that lists the names.
Aid requireAid(std::string_view name);

/// Those that the fast loop may try. None of them sends anything anywhere.
Aids aidsOn(const Project& project);

/// For leads.
void switchAid(Project& project, MemberId author, Aid aid, bool on);

/// Gives `eda` its synonyms from a file, which is copied into the project. With an empty path, it goes back to
/// neighbours among word vectors. For leads.
void chooseThesaurus(Project& project, MemberId author, const QString& path);

/// The name of the file, or an empty one.
std::string thesaurusName(const Project& project);

inline constexpr std::string_view aidCollection = "aids";
inline constexpr std::string_view thesaurusDocument = "thesaurus";
/// Names the model and the language of the latest back-translation. The texts are in the cache.
inline constexpr std::string_view backtranslationDocument = "backtranslation";

} // namespace crivo
