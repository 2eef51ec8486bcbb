#include "core/workflows/annotation/free_posts.h"

#include <algorithm>

#include "db/posts.h"
#include "db/tasks.h"

namespace crivo {

FreePosts::FreePosts(const Project& project, MemberId annotator, sampling::Random& random, const QueueShard* share)
    : file_(project.file()),
      annotator_(annotator),
      random_(random),
      share_(share && !share->isEverything() ? share : nullptr),
      keys_(static_cast<std::int64_t>(db::lastPost(file_)), random) {}

// Trying keys at random is quick while many posts are free. Once that keeps missing, the few that are left are listed.
// Either way each of them is as likely as any other to come next.
std::optional<PostKey> FreePosts::next() {
    constexpr int patience = 500;
    for (int misses = 0; !rest_ && misses < patience; ++misses) {
        const auto drawn = keys_.next();
        if (!drawn)
            break;
        if (const PostKey post{*drawn + 1}; db::isFree(file_, post, annotator_) && (!share_ || share_->has(post)))
            return *given_.insert(post).first;
    }
    if (!rest_) {
        rest_ = db::freePosts(file_, annotator_);
        std::erase_if(*rest_, [&](PostKey post) { return given_.contains(post); });
        std::ranges::shuffle(*rest_, random_);
        if (share_) {
            std::map<PostKey, std::size_t> turns;
            for (const PostKey post : *rest_)
                turns[post] = share_->turnOf(post);
            std::ranges::stable_sort(*rest_, std::greater(), [&](PostKey post) { return turns[post]; });
        }
    }
    if (rest_->empty())
        return std::nullopt;
    const PostKey post = rest_->back();
    rest_->pop_back();
    return post;
}

std::vector<PostKey> FreePosts::take(std::size_t count) {
    std::vector<PostKey> posts;
    while (posts.size() < count)
        if (const auto post = next())
            posts.push_back(*post);
        else
            break;
    return posts;
}

} // namespace crivo
