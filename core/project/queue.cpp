#include "core/project/queue.h"

#include <algorithm>
#include <cmath>

#include "core/project/free_posts.h"
#include "core/project/team.h"
#include "core/sampling/variety.h"
#include "db/answers.h"
#include "db/posts.h"
#include "db/tasks.h"

namespace crivo {
namespace {

using sampling::Goal;

/// Puts one batch together. Each step adds posts until the batch has `upTo` of them, if it can.
class Batch {
public:
    Batch(Project& project, const Outlook* outlook, const QueueRequest& request, sampling::Random& random)
        : project_(project), file_(project.file()), outlook_(outlook), request_(request), random_(random) {}

    std::vector<PostKey> fill() {
        const std::size_t count = request_.count;
        std::size_t blind = 0;
        if (request_.goal == Goal::Audit) {
            resume({Reason::Audit, Reason::Overlap}, count);
            addOpinions(count);
            addAudits(count);
        } else {
            // The audit is drawn first, so that the model's picks do not thin out its pool.
            const double share = project_.settings().auditShare;
            const std::size_t audits = sampling::roundAtRandom(share * count, random_);
            resume({Reason::Audit}, audits);
            addAudits(audits);

            // Opinions have the larger share, so that a second annotator who starts late catches up.
            const std::size_t opinions = sampling::roundAtRandom(std::max(0.2, 2 * share) * count, random_);
            const std::size_t upTo = std::min(count, posts_.size() + opinions);
            resume({Reason::Overlap}, upTo);
            addOpinions(upTo);

            blind = posts_.size();
            resume({goalReason(), Reason::Explore, Reason::Search, Reason::Again}, count);
            addRanked(count);
            give(FreePosts(project_, request_.annotator, random_).take(count - posts_.size()), Reason::Explore);
        }
        resume({Reason::Learn, Reason::Find, Reason::Explore, Reason::Search, Reason::Again, Reason::Audit,
                Reason::Overlap},
               count);
        addOpinions(count);
        scatter(blind);
        return posts_;
    }

private:
    Reason goalReason() const { return request_.goal == Goal::Find ? Reason::Find : Reason::Learn; }
    std::size_t missing(std::size_t upTo) const { return upTo - std::min(upTo, posts_.size()); }

    void record(const std::vector<PostKey>& posts, db::Serve act, std::string_view payload = {}) {
        if (posts.empty())
            return;
        act.annotator = request_.annotator;
        for (const PostKey post : posts)
            act.posts.push_back(db::postId(file_, post));
        project_.record(request_.annotator, std::move(act), payload);
    }

    void give(const std::vector<PostKey>& posts, Reason reason) {
        record(posts, {.reason = reason});
        posts_.insert(posts_.end(), posts.begin(), posts.end());
    }

    void resume(const std::vector<Reason>& reasons, std::size_t upTo) {
        if (missing(upTo) == 0)
            return;
        const std::set<PostKey> have(posts_.begin(), posts_.end());
        for (const PostKey post : db::openTasks(file_, request_.annotator, reasons, upTo))
            if (missing(upTo) > 0 && !have.contains(post))
                posts_.push_back(post);
    }

    void addOpinions(std::size_t upTo) {
        if (missing(upTo) > 0)
            give(db::awaitingOpinion(file_, request_.annotator, project_.settings().overlap, missing(upTo)),
                 Reason::Overlap);
    }

    void addAudits(std::size_t upTo) {
        if (missing(upTo) == 0)
            return;
        db::Pool pool{.size = db::countPosts(file_) - db::countUnfree(file_, request_.annotator)};
        for (const db::Change& import : db::changesOfKind(file_, db::Import::kind))
            if (std::get<db::Import>(import.act).posts > 0)
                pool.imports.push_back(import.id);

        const std::size_t size = std::max(missing(upTo), request_.drawAhead ? blockSize(pool.size) : 0);
        const std::vector<PostKey> drawn = FreePosts(project_, request_.annotator, random_).take(size);
        if (drawn.empty())
            return;
        const double probability = static_cast<double>(drawn.size()) / static_cast<double>(pool.size);
        record(drawn, {.reason = Reason::Audit, .probability = probability, .pool = pool},
               outlook_ ? outlook_->frozen() : "");
        resume({Reason::Audit}, upTo);
    }

    /// Blocks grow with the audit, so that their number grows only with its logarithm.
    std::size_t blockSize(std::int64_t poolSize) const {
        const auto grown = std::max<std::int64_t>(10, db::countServed(file_, Reason::Audit) / 4);
        const auto fair = static_cast<std::int64_t>(std::ceil(project_.settings().auditShare * poolSize));
        return std::min(grown, fair);
    }

    /// Picks from the goal's shortlist and, where that is missing or all near-copies, from posts at random.
    void addRanked(std::size_t upTo) {
        if (!outlook_ || missing(upTo) == 0)
            return;
        const PostCorpus& known = *outlook_->posts;
        const auto listed = outlook_->shortlists.find(request_.goal);
        auto shortlist = listed == outlook_->shortlists.end() ? std::span<const sampling::Candidate>() : listed->second;
        const float variety = shortlist.empty() ? 0 : sampling::strategy(request_.goal).variety;

        std::set<std::size_t> ranked;
        FreePosts atRandom(project_, request_.annotator, random_);
        std::size_t drawsLeft = missing(upTo) + 500;
        const auto nextCandidate = [&]() -> std::optional<sampling::Candidate> {
            while (!shortlist.empty()) {
                const sampling::Candidate candidate = shortlist.front();
                shortlist = shortlist.subspan(1);
                if (db::isFree(file_, known.keys[candidate.post], request_.annotator)) {
                    ranked.insert(candidate.post);
                    return candidate;
                }
            }
            for (std::optional<PostKey> post; drawsLeft > 0 && (post = atRandom.next());) {
                --drawsLeft;
                if (const auto position = known.positionOf(*post); position && !ranked.contains(*position))
                    return sampling::Candidate{*position, 0};
            }
            return std::nullopt;
        };

        auto recent = known.positionsOf(db::lastServed(file_, request_.annotator, sampling::varietyMemory));
        std::ranges::reverse(recent);
        std::map<Reason, std::vector<PostKey>> byReason;
        for (const std::size_t position :
             sampling::pickVaried(known.corpus, nextCandidate, recent, variety, missing(upTo))) {
            byReason[ranked.contains(position) ? goalReason() : Reason::Explore].push_back(known.keys[position]);
            posts_.push_back(known.keys[position]);
        }
        for (const auto& [reason, posts] : byReason)
            record(posts, {.reason = reason});
    }

    /// Spreads the first posts among the others at random. Both kinds keep their order.
    void scatter(std::size_t first) {
        std::vector<char> isFirst(posts_.size(), 0);
        std::fill_n(isFirst.begin(), first, 1);
        std::ranges::shuffle(isFirst, random_);
        const std::vector<PostKey> unmixed = posts_;
        std::size_t nextFirst = 0;
        for (std::size_t place = 0; place < posts_.size(); ++place)
            posts_[place] = unmixed[isFirst[place] ? nextFirst++ : first++];
    }

    Project& project_;
    const db::Connection& file_;
    const Outlook* outlook_;
    const QueueRequest& request_;
    sampling::Random& random_;
    std::vector<PostKey> posts_;
};

/// A model of another scheme would name the wrong labels.
const Outlook* usable(const Project& project, const Outlook* outlook) {
    return outlook && outlook->scheme == project.scheme() ? outlook : nullptr;
}

} // namespace

std::vector<PostKey> serve(Project& project, const Outlook* outlook, const QueueRequest& request,
                           sampling::Random& random) {
    std::vector<PostKey> posts;
    project.write([&] { posts = Batch(project, usable(project, outlook), request, random).fill(); });
    return posts;
}

bool isBlindPost(const Project& project, PostKey post) {
    return db::wasServedFor(project.file(), post, Reason::Audit);
}

std::optional<Suggestion> suggestTo(Project& project, const Outlook* outlook, MemberId annotator, const Post& post) {
    if (!usable(project, outlook) || isBlindPost(project, post.key))
        return std::nullopt;
    auto suggestion = outlook->suggest(post.text);
    if (suggestion)
        recordSight(project, annotator, {post.key});
    return suggestion;
}

void recordSight(Project& project, MemberId viewer, const std::vector<PostKey>& posts) {
    db::See sight{.annotator = viewer};
    for (const PostKey post : posts)
        if (!db::hasSeen(project.file(), post, viewer))
            sight.posts.push_back(db::postId(project.file(), post));
    if (!sight.posts.empty())
        project.record(viewer, std::move(sight));
}

std::vector<ServedPost> serveBatch(Project& project, const Outlook& outlook, std::string_view annotator,
                                   sampling::Goal goal, std::size_t count, std::uint64_t seed) {
    sampling::Random random(seed);
    std::vector<ServedPost> served;
    project.write([&] {
        const MemberId member = enrol(project, annotator);
        for (const PostKey key : serve(project, &outlook, {member, goal, count}, random)) {
            Post post = db::readPost(project.file(), key).value();
            auto suggestion = suggestTo(project, &outlook, member, post);
            served.push_back({std::move(post), std::move(suggestion)});
        }
    });
    return served;
}

} // namespace crivo
