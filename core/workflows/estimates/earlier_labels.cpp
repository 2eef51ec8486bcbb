#include "core/workflows/estimates/earlier_labels.h"

#include <algorithm>

#include "core/base/target_class.h"
#include "core/project/votes.h"
#include "db/posts.h"
#include "db/tasks.h"

namespace crivo {
namespace {

/// One of a certificate's answers, with its posts in ascending order.
struct LabelledPosts {
    Certificate::Answer answer;
    Choice choice;
    std::vector<PostKey> posts;
};
using LabelGroup = std::vector<LabelledPosts>;

/// The answers with no target label, and those with one.
using LabelGroups = std::array<LabelGroup, 2>;

LabelGroups groupsOf(const Dimension& dimension, const Choice& target, const Certificate& certificate) {
    LabelGroups groups;
    for (const Certificate::Answer& answer : certificate.answers)
        if (const auto choice = choiceOf(dimension, answer.labels))
            groups[isTarget(*choice, target) ? 1 : 0].push_back({answer, *choice});
    return groups;
}

LabelledPosts* withChoice(LabelGroups& groups, const Choice& choice) {
    for (LabelGroup& group : groups)
        if (const auto found = std::ranges::find(group, choice, &LabelledPosts::choice); found != group.end())
            return &*found;
    return nullptr;
}

void findStoredPosts(const Project& project, const PostCorpus& posts, std::size_t dimension, LabelGroups& groups) {
    const MachineLabels stored(project);
    for (const PostKey key : posts.keys) {
        const Post post = db::readPost(project.file(), key).value();
        if (const auto choice = stored.of(post.id, post.text, dimension))
            withChoice(groups, *choice)->posts.push_back(key);
    }
}

/// The group's labels, sorted, on the posts that have not gone to people.
std::vector<std::pair<PostKey, Choice>> labelsInForce(const LabelGroup& group, const std::vector<PostKey>& touched) {
    std::vector<std::pair<PostKey, Choice>> labels;
    for (const LabelledPosts& labelled : group)
        for (const PostKey post : labelled.posts)
            if (!std::ranges::binary_search(touched, post))
                labels.emplace_back(post, labelled.choice);
    std::ranges::sort(labels);
    return labels;
}

bool sharePosts(const LabelGroup& one, const LabelGroup& other) {
    return std::ranges::any_of(one, [&](const LabelledPosts& a) {
        return std::ranges::any_of(other, [&](const LabelledPosts& b) {
            return std::ranges::any_of(a.posts,
                                       [&](PostKey post) { return std::ranges::binary_search(b.posts, post); });
        });
    });
}

} // namespace

void keepEarlierLabels(const Project& project, const PostCorpus& posts, const Choice& target,
                       AutolabelOutcome& outcome) {
    Certificate& certificate = outcome.certificate;
    const std::vector<Certificate> stored = readCertificates(project);
    const auto earlier = std::ranges::find(stored, certificate.dimension, &Certificate::dimension);
    if (earlier == stored.end() || leastPrecision(*earlier) < certificate.precision - 1e-9 ||
        earlier->missed > certificate.maxMissed + 1e-9)
        return;

    const std::size_t position = project.scheme().positionOf(certificate.dimension).value();
    const Dimension& dimension = project.scheme().dimensions[position];
    LabelGroups before = groupsOf(dimension, target, *earlier);
    findStoredPosts(project, posts, position, before);
    LabelGroups now = groupsOf(dimension, target, certificate);
    for (std::size_t answer = 0; answer < outcome.posts.size(); ++answer)
        withChoice(now, choiceOf(dimension, certificate.answers[answer].labels).value())->posts =
            std::move(outcome.posts[answer]);

    const std::vector<PostKey> touched = db::touchedPosts(project.file());
    std::array<bool, 2> stays{};
    for (std::size_t group = 0; group < stays.size(); ++group) {
        const auto old = labelsInForce(before[group], touched);
        const auto fresh = labelsInForce(now[group], touched);
        stays[group] = fresh.size() <= old.size() || !std::ranges::includes(fresh, old);
    }
    if (sharePosts((stays[0] ? before : now)[0], (stays[1] ? before : now)[1]))
        stays = {true, true};

    const std::int64_t certified = certificate.labelled();
    certificate.missed = stays[0] ? earlier->missed : certificate.missed;
    certificate.audited = stays[0] && stays[1] ? earlier->audited : std::max(earlier->audited, certificate.audited);
    certificate.answers.clear();
    outcome.posts.clear();
    for (std::size_t group = 0; group < stays.size(); ++group) {
        for (LabelledPosts& labelled : (stays[group] ? before : now)[group]) {
            if (labelled.posts.empty())
                continue;
            labelled.answer.posts = std::ssize(labelled.posts);
            outcome.kept += stays[group] ? labelled.answer.posts : 0;
            certificate.answers.push_back(labelled.answer);
            outcome.posts.push_back(std::move(labelled.posts));
        }
    }
    outcome.forgone = std::max<std::int64_t>(0, certified - certificate.labelled());
}

} // namespace crivo
