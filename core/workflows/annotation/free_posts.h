#pragma once

#include <set>

#include "core/sampling/shuffle.h"
#include "core/workflows/annotation/queue_shard.h"

namespace crivo {

/// The posts that are free for one person, in a uniformly random order. It costs little while few are taken from it.
/// Given a shard, which must outlive it, the shard's own posts come first, and then those of each later turn.
class FreePosts {
public:
    FreePosts(const Project& project, MemberId annotator, sampling::Random& random, const QueueShard* share = nullptr);

    std::optional<PostKey> next();
    std::vector<PostKey> take(std::size_t count);

private:
    const db::Connection& file_;
    MemberId annotator_;
    sampling::Random& random_;
    const QueueShard* share_;
    sampling::Shuffle keys_;
    std::set<PostKey> given_;
    std::optional<std::vector<PostKey>> rest_;
};

} // namespace crivo
