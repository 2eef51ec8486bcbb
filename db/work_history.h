#pragma once

#include <set>

#include "db/changes.h"
#include "db/sqlite.h"

// What the log says of who had which post when. Posts that are gone are left out.

namespace crivo::db {

/// Someone labelled a post, set it aside or changed their mind.
struct Dealing {
    PostKey post{};
    MemberId annotator{};
    Clock clock{};
    std::optional<ChangeId> import; ///< If it came from a file. That import may have been retracted.
};

/// Oldest first.
std::vector<Dealing> readDealings(const Connection& file);

struct ImportedAnswer {
    Answer answer;
    Clock clock{};
};
/// By post, annotator and dimension id.
using ImportedAnswers = std::map<std::tuple<PostKey, MemberId, std::int64_t>, ImportedAnswer>;

/// The last answers to these posts that standing imports brought, whatever was done in the window since.
ImportedAnswers lastImportedAnswers(const Connection& file, const std::set<PostKey>& posts);

/// The milliseconds between one person's latest answers in the window.
std::vector<std::int64_t> answerGaps(const Connection& file, MemberId annotator, std::size_t count);

/// Posts with consecutive keys that one import added, unless some of them are gone.
struct ImportRun {
    PostKey first{};
    ChangeId import;
};

/// Ascending.
std::vector<ImportRun> readImportRuns(const Connection& file);

bool hasPayload(const Connection& file, ChangeKey change);

} // namespace crivo::db
