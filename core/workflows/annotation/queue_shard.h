#pragma once

#include "core/project/project.h"

namespace crivo {

/// The posts that one person's queue should try first, so that people on different copies are not given the same post
/// even while they are offline and have the same model.
///
/// A hash of its id assigns each post to one of the members who have a copy. That needs no sync, and a newcomer takes
/// an equal part from everyone's shard and moves no other post. Someone who labels on another's copy uses that shard.
class QueueShard {
public:
    QueueShard(const Project& project, MemberId annotator);

    /// True of a project that nobody else has a copy of.
    bool isEverything() const { return holders_.size() < 2; }

    /// Zero for the person's own posts. Once those have run out, the queue should go on to those of turn 1, then 2, up
    /// to turns() - 1. No post has the same turn for two people, so two who have finished their own do not meet either.
    std::size_t turnOf(PostKey post) const;
    std::size_t turns() const { return std::max<std::size_t>(1, holders_.size()); }

    bool has(PostKey post) const { return turnOf(post) == 0; }

private:
    const db::Connection& file_;
    std::vector<MemberId> holders_;
    MemberId self_{};
};

} // namespace crivo
