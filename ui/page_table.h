#pragma once

#include <span>

#include "ui/page.h"

namespace crivo::ui {

/// The entries of the sidebar, in order. One with several pages shows them as tabs.
enum class Section { Label, Posts, Phases, Agreement, Review, Models, Export, Team, Project };

enum class Audience { Everyone, Leads };

struct PageEntry {
    Section section;
    int rank;         ///< Orders the pages of a section.
    const char* name; ///< The page's object name.
    Audience audience;
    Page* (*make)(Workspace&);
};

/// All pages, sorted by section and rank.
std::span<const PageEntry> pageTable();

bool listPage(const PageEntry& entry);

/// Each page's file calls this once, at start-up, to put the page in the table.
template <class Type>
bool listPage(Section section, int rank, const char* name, Audience audience = Audience::Leads) {
    return listPage({section, rank, name, audience, [](Workspace& workspace) -> Page* { return new Type(workspace); }});
}

QString sectionTitle(Section section);

/// The section's name, which is also the name of its icon.
QString sectionName(Section section);

} // namespace crivo::ui
