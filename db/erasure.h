#pragma once

#include <set>

#include "db/changes.h"
#include "db/sqlite.h"

namespace crivo::db {

/// Stands for an author in a tombstone, which must not keep the name itself.
std::string authorDigest(std::string_view author);

/// The ids of the posts whose author has this digest.
std::vector<std::string> postsBy(const Connection& file, std::string_view digest);

/// Deletes the posts and every note ever written on them. Replies to them lose their title, in which some platforms
/// quote the parent. Applying it again removes what has arrived since.
void applyErasure(Connection& file, const Erase& act);

/// What has been erased, as of its making. Whatever adds posts or notes to a project must ask it first.
class Tombstones {
public:
    explicit Tombstones(const Connection& file);

    bool cover(std::string_view id, std::string_view author = {}) const;

private:
    std::set<std::string, std::less<>> posts_;
    std::set<std::string, std::less<>> authors_;
};

} // namespace crivo::db
