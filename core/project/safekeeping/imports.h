#pragma once

#include <QDateTime>

#include "core/project/project.h"

namespace crivo {

/// An import that stands.
struct PastImport {
    db::ChangeId id;
    std::string file;
    QDateTime time;
    std::int64_t posts = 0;
    std::int64_t answers = 0;
};

/// Those that added something, oldest first.
std::vector<PastImport> pastImports(const Project& project);

/// How many of an import's posts have work on them that it did not bring itself, and that would go with them.
std::int64_t postsWithLaterWork(const Project& project, const PastImport& import);

enum class LaterWork { Refuse, Discard };

/// Takes back the posts and labels that an import added, and brings back the labels that it replaced. Before it
/// discards later work it makes a backup.
void undoImport(Project& project, MemberId lead, const PastImport& import, LaterWork laterWork);

} // namespace crivo
