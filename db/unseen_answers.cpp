#include "db/unseen_answers.h"

namespace crivo::db {

std::vector<PostKey> postsWithUnseenAnswers(const Connection& file, MemberId viewer, bool doneOnly) {
    return file.column<PostKey>(
        "SELECT DISTINCT post FROM servings WHERE +reason IN (?2, ?3)"
        " AND EXISTS (SELECT 1 FROM tasks WHERE post = servings.post AND annotator <> ?1 AND state > ?4)"
        " AND NOT EXISTS (SELECT 1 FROM sights WHERE post = servings.post AND annotator = ?1)"
        " AND coalesce((SELECT nullif(state, ?5) > ?4 FROM tasks WHERE post = servings.post AND annotator = ?1), ?6)"
        " ORDER BY post",
        viewer, Reason::Audit, Reason::Overlap, State::Open, State::None, doneOnly ? 0 : 1);
}

} // namespace crivo::db
