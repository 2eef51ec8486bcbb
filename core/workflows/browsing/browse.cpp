#include "core/workflows/browsing/browse.h"

#include <algorithm>
#include <bit>

#include <boost/sort/pdqsort/pdqsort.hpp>

#include "core/project/votes.h"
#include "core/workflows/active_learning/deep_predictions.h"
#include "core/workflows/annotation/blinding.h"
#include "core/workflows/browsing/search.h"
#include "core/workflows/pool/columns.h"
#include "db/answers.h"
#include "db/post_filter.h"
#include "db/posts.h"
#include "db/unseen_answers.h"

namespace crivo {
namespace {

bool seesOthers(const Project& project, const Viewer& viewer) {
    return viewer.revealing && project.roster()[viewer.member].lead;
}

/// Whether the result depends on what other people said, and not just on whether they have labelled a post.
bool filtersByOthers(const Project& project, const Viewer& viewer, const PostQuery& query) {
    return seesOthers(project, viewer) && query.annotator != viewer.member &&
           (query.label || query.noted || query.state > State::Labelled);
}

/// Nothing if the query sets no such condition.
std::optional<db::PostFilter> filterOf(const Project& project, const Viewer& viewer, const PostQuery& query) {
    if (!query.annotator && !query.state && !query.noted && !query.label)
        return std::nullopt;
    db::PostFilter filter{.annotator = query.annotator,
                          .touched = query.annotator.has_value(),
                          .state = query.state,
                          .noted = query.noted};
    const bool asksOnlyForUnlabelled = query.state == State::None && !query.annotator && !query.noted && !query.label;
    if (!seesOthers(project, viewer) && !asksOnlyForUnlabelled)
        filter.annotator = viewer.member;
    if (query.label) {
        filter.dimension = static_cast<std::int64_t>(query.label->first);
        for (const Dimension& dimension : project.scheme().dimensions)
            if (const auto label = dimension.positionOf(query.label->second))
                for (const LabelId id : dimension.labels[*label].ids())
                    filter.anyOf.push_back(static_cast<std::int64_t>(id));
    }
    return filter;
}

/// Adds the posts whose free answers match, among the answers that the viewer may be shown.
std::vector<PostKey> withFreeAnswers(const Project& project, const Viewer& viewer, std::string_view search,
                                     std::vector<PostKey> posts) {
    const auto add = [&](const std::vector<PostKey>& found) {
        if (found.empty())
            return;
        std::vector<PostKey> both;
        std::ranges::set_union(posts, found, std::back_inserter(both));
        posts = std::move(both);
    };
    FreeAnswerMatches matches = searchFreeAnswers(project, search, viewer.member);
    add(matches.own);
    if (!matches.others.empty() && seesOthers(project, viewer))
        add(withoutBlindPosts(project, viewer.member, std::move(matches.others)));
    return posts;
}

void rankByScore(std::vector<PostKey>& posts, const ModelSnapshot& snapshot, const PostQuery& query) {
    // Scores are never negative, so their bits sort as they do. With the position below them, no two ranks are equal.
    std::vector<std::uint64_t> ranks;
    const std::vector<PostKey>& known = snapshot.posts->keys;
    const std::uint32_t flip = query.order == PostQuery::Order::HighestScore ? ~0U : 0;
    std::uint32_t position = 0;
    for (const PostKey post : posts) { // Both lists of keys ascend, so one pass pairs them.
        while (position < known.size() && known[position] < post)
            ++position;
        if (position == known.size() || known[position] != post)
            continue;
        if (const float score = snapshot.scores.target[position]; score >= query.minScore && score <= query.maxScore)
            ranks.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(score) ^ flip} << 32 | position);
    }
    if (query.order != PostQuery::Order::Imported)
        boost::sort::pdqsort_branchless(ranks.begin(), ranks.end());
    posts.resize(ranks.size());
    std::ranges::transform(ranks, posts.begin(), [&](std::uint64_t rank) { return known[std::uint32_t(rank)]; });
}

std::map<MemberId, WorkSummary> everyonesWork(const Project& project, MemberId viewer, const Post& post) {
    std::map<MemberId, WorkSummary> work;
    const auto describe = [&](const PostVotes& postVotes, bool ownOnly) {
        for (std::size_t position = 0; position < postVotes.votes.size(); ++position) {
            for (const Vote& vote : postVotes.votes[position]) {
                if (ownOnly && vote.annotator != viewer)
                    continue;
                work[vote.annotator].answers.resize(postVotes.votes.size());
                work[vote.annotator].answers[position] = vote;
                QString& answer = work[vote.annotator].answer;
                answer +=
                    (answer.isEmpty() ? "" : " · ") + wordsOf(project.scheme().dimensions[position], vote, post.text);
            }
        }
    };
    describe(readVotes(project, post.key), false);
    // A hidden check would give itself away by missing from the viewer's own work.
    for (const PostVotes& check : readGoldCheckVotes(project, post.key))
        describe(check, true);
    const std::map<State, QString> setAside{{State::Skipped, Message::tr("(skipped)")},
                                            {State::Unclear, Message::tr("(unclear)")},
                                            {State::Cleared, Message::tr("(cleared)")}};
    for (const db::Remark& remark : db::readRemarks(project.file(), post.key)) {
        work[remark.annotator].note = remark.note;
        if (setAside.contains(remark.state))
            work[remark.annotator].answer = setAside.at(remark.state);
    }
    for (auto& [annotator, summary] : work)
        summary.annotator = project.roster()[annotator].name;
    return work;
}

QStringList membersVotes(const ModelSnapshot& snapshot, PostKey post) {
    const Dimension& dimension = snapshot.scheme.dimensions[snapshot.scheme.primary()];
    QStringList lines;
    if (snapshot.deep)
        for (const auto& [member, label, probability] : snapshot.deep->votesOn(post, dimension))
            lines << Message::tr("%1: %2, %3%")
                         .arg(QString::fromStdString(member), wordsOf(dimension, {label}),
                              QString::number(qRound(100 * probability)));
    return lines;
}

} // namespace

std::vector<PostKey> findPosts(const Project& project, const ModelSnapshot* snapshot, const Viewer& viewer,
                               const PostQuery& query, const Progress& progress) {
    std::vector<PostKey> posts;
    if (auto matches = searchPosts(project, query.search, progress))
        posts = withFreeAnswers(project, viewer, query.search, std::move(*matches));
    else if (snapshot && isCurrent(project, *snapshot->posts))
        posts = snapshot->posts->keys; // The same list, without reading the table.
    else
        posts = db::allPosts(project.file());
    if (const auto filter = filterOf(project, viewer, query))
        posts = db::filterPosts(project.file(), std::move(posts), *filter);

    const bool byScore = viewer.revealing && snapshot && !snapshot->scores.target.empty() &&
                         (query.minScore > 0 || query.maxScore < 1 || query.order != PostQuery::Order::Imported);
    if (byScore || filtersByOthers(project, viewer, query)) // Being in such a list would give a blind post away.
        posts = withoutBlindPosts(project, viewer.member, std::move(posts));
    if (byScore)
        rankByScore(posts, *snapshot, query);
    if (!query.among)
        return posts;

    const bool inGivenOrder = !byScore || query.order == PostQuery::Order::Imported;
    std::vector<PostKey> ordered = inGivenOrder ? *query.among : posts;
    std::vector<PostKey> allowed = inGivenOrder ? posts : *query.among;
    std::ranges::sort(allowed);
    std::erase_if(ordered, [&](PostKey post) { return !std::ranges::binary_search(allowed, post); });
    return ordered;
}

std::vector<PostKey> findFirstPosts(const Project& project, const PostQuery& query) {
    constexpr std::size_t screenful = 50;
    if (query != PostQuery{.search = query.search})
        return {};
    std::vector<PostKey> posts = searchFirstPosts(project, query.search);
    return posts.size() < screenful ? std::vector<PostKey>() : posts;
}

std::vector<PostKey> postsGivenAway(const Project& project, const Viewer& viewer, const PostQuery& query) {
    if (!filtersByOthers(project, viewer, query))
        return {};
    std::vector<PostKey> posts = db::postsWithUnseenAnswers(project.file(), viewer.member, false);
    if (posts.empty())
        return posts;
    return findPosts(project, nullptr, {viewer.member}, {.search = query.search, .among = std::move(posts)});
}

std::optional<PostSummary> summarize(const Project& project, const ModelSnapshot* snapshot, const Viewer& viewer,
                                     PostKey post) {
    auto found = db::readPost(project.file(), post);
    if (!found)
        return std::nullopt;
    PostSummary summary{.post = std::move(*found)};
    const bool open = viewer.revealing && !isBlindTo(project, viewer.member, post);
    if (open && snapshot) {
        summary.score = snapshot->score(post);
        summary.votes = membersVotes(*snapshot, post);
    }
    for (auto& [annotator, work] : everyonesWork(project, viewer.member, summary.post)) {
        if (annotator == viewer.member)
            summary.own = std::move(work);
        else if (open && seesOthers(project, viewer))
            summary.others.push_back(std::move(work));
        else
            ++summary.hidden;
    }
    std::ranges::sort(summary.others, {}, &WorkSummary::annotator);
    return summary;
}

SimilarPosts similarPosts(const ModelSnapshot& snapshot, PostKey post, const Progress& progress) {
    constexpr std::size_t count = 100;
    const PostCorpus& posts = *snapshot.posts;
    const auto model = posts.positionOf(post);
    if (!model)
        return {{post}};
    SimilarPosts similar{{post}, snapshot.embeddings && snapshot.embeddings->has(*model)};
    std::vector<float> likeness(posts.keys.size());
    for (std::size_t other = 0; other < likeness.size(); ++other) {
        if (other % 65536 == 0)
            progress(static_cast<double>(other) / static_cast<double>(likeness.size()));
        likeness[other] =
            similar.byMeaning ? snapshot.embeddings->similarity(*model, other) : posts.corpus.similarity(*model, other);
    }
    for (const sampling::Candidate& candidate : sampling::shortlist(likeness, std::array{*model}, count))
        if (candidate.priority > 0)
            similar.posts.push_back(posts.keys[candidate.post]);
    return similar;
}

} // namespace crivo
