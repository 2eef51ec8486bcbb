#pragma once

#include <functional>

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

struct AnswerRow {
    PostKey post{};
    std::int64_t dimension = 0;
    MemberId annotator{};
    Answer answer;
    Clock clock{};
};

/// Visits the current answers, grouped by post: all of them, or those to one post.
void forEachAnswer(const Connection& file, std::optional<PostKey> post, const std::function<void(AnswerRow)>& visit);

struct RulingRow {
    PostKey post{};
    std::int64_t dimension = 0;
    Labels labels;
    MemberId lead{};
    Clock clock{};
};

/// The current rulings, grouped by post: all of them, or those on one post.
std::vector<RulingRow> readRulings(const Connection& file, std::optional<PostKey> post);

/// When the ruling on a post's dimension was last given or withdrawn, if ever.
std::optional<Clock> rulingClock(const Connection& file, PostKey post, std::int64_t dimension);

/// A post with a known answer that was given to someone, as a gold check or for practice.
struct GoldCheck {
    PostKey post{};
    MemberId annotator{};
    Reason reason = Reason::Check;
};

/// The gold checks, sorted by post and then annotator: all of them, or those of one post.
std::vector<GoldCheck> readGoldChecks(const Connection& file, std::optional<PostKey> post);

Work readWork(const Connection& file, PostKey post, MemberId annotator);

/// Whether any answer of this person to the post was imported from a file.
bool hasImportedAnswer(const Connection& file, PostKey post, MemberId annotator);

/// Whether the person has been shown a suggestion, a score or someone else's answer for the post.
bool hasSeen(const Connection& file, PostKey post, MemberId annotator);

std::string readNote(const Connection& file, PostKey post, MemberId annotator);

/// A note, or a post that someone set aside.
struct Remark {
    PostKey post{};
    MemberId annotator{};
    State state = State::None;
    std::string note;
};
std::vector<Remark> readRemarks(const Connection& file, std::optional<PostKey> post);

/// How many posts have a ruling, or an answer that was given neither to a check nor for practice.
std::int64_t countLabelled(const Connection& file);

/// How many posts each person has answered, other than for practice.
std::map<MemberId, std::int64_t> countLabelledByMember(const Connection& file);

} // namespace crivo::db
