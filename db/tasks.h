#pragma once

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

/// The first posts that a person was given for one of these reasons and has not dealt with, oldest first.
std::vector<PostKey> openTasks(const Connection& file, MemberId annotator, const std::vector<Reason>& reasons,
                               std::optional<std::size_t> count = {});

/// The posts that a person has dealt with, oldest first.
std::vector<PostKey> doneTasks(const Connection& file, MemberId annotator);

/// The posts that a person was given last, latest first.
std::vector<PostKey> lastServed(const Connection& file, MemberId annotator, std::size_t count);

std::int64_t countTasks(const Connection& file, MemberId annotator, State state);

/// A post is taken once someone has labelled it or holds it open. Ascending.
std::vector<PostKey> takenPosts(const Connection& file);

/// A post is free for a person if it is not taken and they have not set it aside.
bool isFree(const Connection& file, PostKey post, MemberId annotator);
std::vector<PostKey> freePosts(const Connection& file, MemberId annotator);
std::int64_t countUnfree(const Connection& file, MemberId annotator);

/// Audit posts that fewer than `overlap` people have, and that this person has neither had nor seen anything about.
std::vector<PostKey> awaitingOpinion(const Connection& file, MemberId annotator, int overlap, std::size_t count);

bool wasServedFor(const Connection& file, PostKey post, Reason reason);
std::int64_t countServed(const Connection& file, Reason reason);

/// The posts that a model or a search chose, rather than chance. Ascending.
std::vector<PostKey> pickedPosts(const Connection& file);

} // namespace crivo::db
