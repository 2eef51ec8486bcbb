#pragma once

#include <span>

#include "ui/page.h"

namespace crivo::ui {

/// The entries of the sidebar, in order. One with several pages shows them as tabs. Those from Codebook to Export
/// follow the course of a campaign.
enum class Section {
    Overview,
    Label,
    Posts,
    Codebook,
    Phases,
    Agreement,
    Review,
    Models,
    Estimates,
    Export,
    Team,
    Project
};

enum class Audience { Everyone, Leads };

/// A page that most campaigns do without is in its section's More menu.
enum class Placement { Tab, More };

struct PageEntry {
    Section section;
    int rank;         ///< Orders the pages of a section.
    const char* name; ///< The page's object name.
    Audience audience;
    Placement placement;
    QString (*title)();
    Page* (*make)(Workspace&);
};

/// All pages, sorted by section and rank.
std::span<const PageEntry> pageTable();

bool listPage(const PageEntry& entry);

/// Each page's file calls this once, at start-up, to put the page in the table. A page is made when it is first shown,
/// so its type must give its title before that, with a static pageTitle().
template <class Type>
bool listPage(Section section, int rank, const char* name, Audience audience = Audience::Leads,
              Placement placement = Placement::Tab) {
    const auto make = [](Workspace& workspace) -> Page* { return new Type(workspace); };
    return listPage({section, rank, name, audience, placement, &Type::pageTitle, make});
}

QString sectionTitle(Section section);

/// The section's name, which is also the name of its icon.
QString sectionName(Section section);

QKeySequence sectionShortcut(Section section);

} // namespace crivo::ui
