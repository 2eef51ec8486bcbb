#include "core/workflows/estimates/old_machine_labels.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "core/base/hash.h"
#include "core/project/votes.h"
#include "core/stats/certificate.h"
#include "core/workflows/estimates/audit_record.h"
#include "db/change_log.h"
#include "db/posts.h"
#include "db/work_history.h"

namespace crivo {
namespace {

/// What one hash stands for.
struct Group {
    std::vector<std::size_t> answers; ///< One for each post that had a label, as a position in the certificate.
    std::vector<PostKey> posts;       ///< Those that may have had one.

    bool isClear() const {
        return posts.size() <= answers.size() && std::ranges::count(answers, answers.front()) == std::ssize(answers);
    }
};

/// The posts that cannot have got a machine label at that time: someone had dealt with them, or they came later.
std::unordered_set<PostKey> notFreeAt(const Project& project, Clock time) {
    std::unordered_set<PostKey> posts;
    const std::set<db::ChangeId> undone = db::retracted(project.file());
    for (const db::WorkEvent& dealing : db::readWorkEvents(project.file()))
        if (dealing.clock < time && !(dealing.import && undone.contains(*dealing.import)))
            posts.insert(dealing.post);
    for (const db::Change& import : db::changesOfKind(project.file(), db::Import::kind))
        if (import.clock > time && std::get<db::Import>(import.act).posts > 0)
            std::ranges::copy(db::postsOfImport(project.file(), import.key), std::inserter(posts, posts.end()));
    return posts;
}

std::optional<FrozenModel::PoolPredictions> modelCertifiedAt(const Project& project, const PostCorpus& posts,
                                                             const Dimension& dimension, Clock time) {
    std::set<db::ChangeKey> earlier;
    for (const db::Change& serving : db::changesOfKind(project.file(), db::Serve::kind))
        if (serving.clock < time)
            earlier.insert(serving.key);
    const AuditRecord record = readAudit(project, posts);
    std::vector<bool> hasModel;
    hasModel.reserve(record.models.size());
    for (const auto& model : record.models)
        hasModel.push_back(model && earlier.contains(*model));
    const auto draw = stats::drawToCertify(record.audit, hasModel);
    return draw ? record.predict(project, posts, *draw, dimension) : std::nullopt;
}

/// Adds to `found` the posts of each group that the model is surest of, since an answer went to all the free posts
/// above some confidence.
void settle(const Project& project, const Certificate& certificate, Clock given, std::vector<Group> groups,
            std::vector<std::vector<PostKey>>& found) {
    const Dimension& dimension =
        project.scheme().dimensions[project.scheme().positionOf(certificate.dimension).value()];
    const auto posts = readCorpus(project);
    const auto model = modelCertifiedAt(project, *posts, dimension, given);
    if (!model)
        return;
    const auto gives = [&](PostKey post, std::size_t answer) {
        return model->choice(posts->positionOf(post).value()) ==
               choiceOf(dimension, certificate.answers[answer].labels);
    };
    const auto confidenceIn = [&](PostKey post) {
        const std::size_t position = posts->positionOf(post).value();
        const auto row = model->probabilities[position];
        return ml::confidence({model->choice(position), {row.begin(), row.end()}}, dimension.kind);
    };
    for (std::size_t answer = 0; answer < found.size(); ++answer)
        if (!std::ranges::all_of(found[answer], [&](PostKey post) { return gives(post, answer); }))
            return; // It was another model.

    for (Group& group : groups) {
        std::ranges::stable_sort(group.posts, std::greater(), confidenceIn);
        for (const std::size_t answer : group.answers) {
            const auto post = std::ranges::find_if(group.posts, [&](PostKey one) { return gives(one, answer); });
            if (post == group.posts.end())
                continue;
            found[answer].push_back(*post);
            group.posts.erase(post);
        }
    }
}

} // namespace

std::vector<std::vector<PostKey>> findOldMachineLabels(const Project& project, const Certificate& certificate,
                                                       const std::vector<std::vector<std::uint64_t>>& hashes,
                                                       Clock given) {
    std::unordered_map<std::uint64_t, Group> groups;
    for (std::size_t answer = 0; answer < hashes.size(); ++answer)
        for (const std::uint64_t hash : hashes[answer])
            groups[hash].answers.push_back(answer);
    db::forEachPost(project.file(), {}, [&](const db::PostView& post) {
        if (const auto group = groups.find(stableHash(post.id, post.text.size())); group != groups.end())
            group->second.posts.push_back(post.key);
    });

    const std::unordered_set<PostKey> notFree = notFreeAt(project, given);
    std::vector<std::vector<PostKey>> found(hashes.size());
    std::vector<Group> unclear;
    for (auto& [hash, group] : groups) {
        if (!group.isClear())
            std::erase_if(group.posts, [&](PostKey post) { return notFree.contains(post); });
        if (group.isClear())
            std::ranges::copy(group.posts, std::back_inserter(found[group.answers.front()]));
        else
            unclear.push_back(std::move(group));
    }
    if (!unclear.empty())
        settle(project, certificate, given, std::move(unclear), found);
    return found;
}

} // namespace crivo
