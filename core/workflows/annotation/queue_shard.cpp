#include "core/workflows/annotation/queue_shard.h"

#include <algorithm>

#include "core/base/hash.h"
#include "db/copy.h"
#include "db/posts.h"

namespace crivo {

QueueShard::QueueShard(const Project& project, MemberId annotator)
    : file_(project.file()),
      holders_(db::copyHolders(file_)),
      self_(std::ranges::binary_search(holders_, annotator) ? annotator : project.owner().id) {}

// Rendezvous hashing: each post ranks the people.
std::size_t QueueShard::turnOf(PostKey post) const {
    if (isEverything())
        return 0;
    const std::string id = db::postId(file_, post);
    const auto claim = [&](MemberId member) { return stableHash(id, static_cast<std::uint64_t>(member)); };
    const std::uint64_t own = claim(self_);
    const auto ahead = std::ranges::count_if(holders_, [&](MemberId other) { return claim(other) > own; });
    return std::min<std::size_t>(ahead, turns() - 1);
}

} // namespace crivo
