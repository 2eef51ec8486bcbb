#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

namespace crivo {

/// Posts to erase: those with these ids, and all by this author, however the name is spelt (see db::authorKey()).
struct Erasure {
    std::vector<std::string> posts;
    std::string author;
};

/// Places of one kind where the text may remain, because erasure cannot clear them.
struct OutOfReach {
    std::string kind;
    QString warning;
    QStringList places; ///< Paths, addresses or ids of posts.
};

struct ErasureReach {
    std::int64_t posts = 0; ///< The project's own posts, including their retweets.
    std::int64_t labelled = 0;
    std::int64_t otherPosts = 0; ///< Known only from a title, a retweet, an undone import or a borrowed corpus.
    std::int64_t borrowed = 0;
    std::int64_t contextPosts = 0; ///< Those that were named, and those that no remaining post needs.
    /// What was asked for and not found. An import that was undone may have had it, so it is erased all the same.
    QStringList notFound;
    std::vector<OutOfReach> outOfReach;

    /// Lines for display that say what is erased besides the project's own posts.
    QStringList otherLines() const;

    /// Lines for display that say where the text may remain.
    QStringList outOfReachLines() const;
};

/// What erasing would remove. Throws if the project cannot ever have had an id or the author.
ErasureReach reachOf(const Project& project, const Erasure& erasure);

/// Removes the posts for good, with their labels, notes, retweets and borrowed copies, and leaves a tombstone that
/// refuses them from then on. Then it calls finishErasures(). Other writers wait only for moments.
ErasureReach erase(Project& project, MemberId lead, const Erasure& erasure);

/// Erases from one project the borrowed texts that another has erased, as the borrower's owner.
void eraseBorrowedFrom(const Project& lender, Project& borrower);

/// Whether the project has a tombstone, of its own or from a team mate, that finishErasures() has not handled yet.
bool hasUnfinishedErasures(const Project& project);

/// Clears what was erased out of all the textPlaces() that it can. If one fails, it does the others and then throws.
/// It is safe to repeat.
void finishErasures(const Project& project);

} // namespace crivo
