#include "core/workflows/team/practice_report.h"

#include <algorithm>
#include <ranges>

#include "core/base/error.h"
#include "core/project/votes.h"
#include "core/scheme/kinds.h"
#include "core/workflows/adjudication/controller.h"
#include "core/workflows/annotation/blinding.h"
#include "core/workflows/annotation/comments.h"
#include "core/workflows/annotation/examples.h"
#include "core/workflows/annotation/practice_set.h"
#include "core/workflows/browsing/search.h"
#include "db/posts.h"
#include "db/sqlite.h"

namespace crivo {
namespace {

constexpr std::size_t mostCandidates = 200;

QString rulingInWords(const Project& project, PostKey post) {
    QStringList words;
    for (const auto& [position, ruling] : readVotes(project, post).rulings)
        if (const Dimension& dimension = project.scheme().dimensions[position]; isComparable(dimension.kind))
            words << wordsOf(dimension, static_cast<const Answer&>(ruling));
    return words.isEmpty() ? entryOf(Kind::Text).title() : words.join(" · ");
}

std::vector<PostKey> likelyCandidates(const Project& project) {
    std::vector<PostVotes> allVotes = readVotes(project);
    std::ranges::stable_partition(allVotes, [](const PostVotes& postVotes) { return !postVotes.rulings.empty(); });
    auto posts = allVotes | std::views::transform(&PostVotes::post) | std::ranges::to<std::vector>();
    posts.append_range(project.file().column<PostKey>("SELECT key FROM posts ORDER BY key LIMIT ?", mostCandidates));
    return posts;
}

} // namespace

std::vector<PostKey> PracticeReport::posts() const {
    return entries | std::views::transform([](const Entry& entry) { return entry.post.key; }) |
           std::ranges::to<std::vector>();
}

QString practiceShortfall(const PracticeRules& rules, std::size_t posts) {
    const std::int64_t needed = std::int64_t{rules.posts} * (rules.passMark > 0 ? rules.attempts : 1);
    if (std::cmp_greater_equal(posts, needed))
        return {};
    return Message::tr("Nobody gets a practice post twice, so these rules need %L1 posts. The set has %L2.")
        .arg(needed)
        .arg(posts);
}

PracticeReport reportPractice(const Project& project, MemberId lead) {
    project.requireLead(lead);
    PracticeReport report{.rules = practiceRules(project)};
    std::map<PostKey, std::size_t> missed;
    for (const Member& member : project.roster().members()) {
        if (member.lead)
            continue;
        report.people.push_back({member, qualificationOf(project, member.id)});
        for (const Attempt& attempt : report.people.back().qualification.attempts)
            for (const PostKey post : attempt.missed)
                ++missed[post];
    }
    for (const PostKey post : withoutBlindPosts(project, lead, practicePosts(project)))
        report.entries.push_back({db::readPost(project.file(), post).value(), rulingInWords(project, post),
                                  rulingReason(project, post), missed[post]});
    return report;
}

std::vector<Post> findPracticeCandidates(const Project& project, MemberId lead, std::string_view search,
                                         const Progress& progress) {
    project.requireLead(lead);
    auto found = searchPosts(project, search, progress);
    if (!found)
        found = likelyCandidates(project);
    std::set<PostKey> passed = postsBlindTo(project, lead);
    passed.insert_range(practicePosts(project));
    std::vector<Post> posts;
    for (const PostKey key : *found) {
        if (posts.size() == mostCandidates)
            break;
        if (auto post = db::readPost(project.file(), key);
            post && passed.insert(key).second && !isExample(project, key))
            posts.push_back(std::move(*post));
    }
    return posts;
}

void savePracticePost(Project& project, MemberId lead, PostKey post, const Answers& answers,
                      std::string_view explanation) {
    project.write([&] {
        const Scheme& scheme = project.scheme();
        if (answers.size() != scheme.dimensions.size())
            throw Error(Message::tr("The scheme has just changed. Please rule on this post again."));
        if (!answers[scheme.primary()])
            throw Error(
                Message::tr("A practice post needs an answer to “%1”.").arg(scheme.dimensions[scheme.primary()].name));
        const std::map<std::size_t, Ruling> ruled = readVotes(project, post).rulings;
        Rulings changes;
        for (std::size_t position = 0; position < answers.size(); ++position) {
            const auto ruling = ruled.find(position);
            const auto before = ruling == ruled.end() ? std::nullopt : std::optional<Answer>(ruling->second);
            if (answers[position] != before && !scheme.dimensions[position].retired)
                changes[position] = answers[position];
        }
        rule(project, lead, post, changes);
        setRulingReason(project, lead, post, explanation);
        setPractice(project, lead, post, true);
    });
}

} // namespace crivo
