#pragma once

#include <set>

#include "db/changes.h"
#include "db/sqlite.h"

// Reads from the change log who had which post, and when. Deleted posts are left out.

namespace crivo::db {

/// Someone labelled a post, set it aside or changed their mind.
struct WorkEvent {
    PostKey post{};
    MemberId annotator{};
    Clock clock{};
    std::optional<ChangeId> import; ///< If it came from a file. That import may have been retracted.
};

/// All such events, oldest first.
std::vector<WorkEvent> readWorkEvents(const Connection& file);

struct ImportedAnswer {
    Answer answer;
    Clock clock{};
};
/// By post, annotator and dimension id.
using ImportedAnswers = std::map<std::tuple<PostKey, MemberId, std::int64_t>, ImportedAnswer>;

/// The last answers to these posts from imports that have not been undone. Later edits in the window are ignored.
ImportedAnswers lastImportedAnswers(const Connection& file, const std::set<PostKey>& posts);

/// The milliseconds between one person's latest answers in the window.
std::vector<std::int64_t> answerGaps(const Connection& file, MemberId annotator, std::size_t count);

/// Posts with consecutive keys that one import added, unless some of them are gone.
struct ImportRun {
    PostKey first{};
    ChangeId import;
};

/// All runs, in ascending order of post key.
std::vector<ImportRun> readImportRuns(const Connection& file);

bool hasPayload(const Connection& file, ChangeKey change);

} // namespace crivo::db
