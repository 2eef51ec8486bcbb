#pragma once

#include <functional>

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

/// A full-text index of a project's posts, in a cache file of its own that may be deleted at any time.
class SearchIndex {
public:
    /// Turns a post into terms that are joined with spaces and hold no ASCII other than letters and digits.
    using Terms = std::function<std::string(const PostView&)>;

    explicit SearchIndex(const QString& path);

    /// Indexes the posts that are new, or all of them if any were removed. If `terms` throws, most work is kept.
    void update(const Connection& project, const Terms& terms);

    /// Terms that must follow each other. The last may be just the start of a term, if `prefix` is set.
    struct Phrase {
        std::string terms;
        bool prefix = false;
    };

    /// The posts that have all the phrases, ascending.
    std::vector<PostKey> find(const std::vector<Phrase>& phrases) const;

private:
    Connection file_;
};

} // namespace crivo::db
