#include "core/workflows/pool/origins.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "core/project/stored_json.h"
#include "core/workflows/import/random_samples.h"
#include "core/workflows/pool/selection.h"
#include "db/change_log.h"
#include "db/posts.h"
#include "db/serving_history.h"

namespace crivo {
namespace {

constexpr double shareOfFullProject = 0.99;
constexpr int readersBeforeATie = 2;

Origin originOfReason(Reason reason) {
    switch (reason) {
    case Reason::Audit:
        return Origin::Random;
    case Reason::Explore:
        return Origin::Explore;
    case Reason::Learn:
    case Reason::Find:
    case Reason::Phase:
        return Origin::Model;
    case Reason::Overlap:
        return Origin::SecondReader;
    case Reason::Check:
    case Reason::Practice:
        return Origin::Check;
    case Reason::Search:
    case Reason::Again:
        break;
    }
    return Origin::Search;
}

/// A post that was in a random draw stays in that sample, however else it was chosen.
int precedence(const PostOrigin& origin) {
    if (origin.origin == Origin::Random)
        return origin.pool == 0 ? 3 : 2;
    return origin.origin == Origin::Import ? 0 : 1;
}

/// Settings::overlap, by the time from which it held.
std::map<Clock, int> overlapHistory(const Project& project) {
    std::map<Clock, int> history{{Clock{}, Settings().overlap}};
    for (const db::Change& change : db::changesOfKind(project.file(), db::Configure::kind))
        if (const auto& setting = std::get<db::Configure>(change.act); setting.name == "overlap")
            history[change.clock] = QString::fromStdString(setting.value).toInt();
    return history;
}

/// The person's own answers decide. Where they gave none to the question that it depends on, the others' gold does.
bool wasAsked(const Scheme& scheme, const PostVotes& postVotes, std::size_t dimension, MemberId annotator) {
    return std::ranges::all_of(scheme.dimensions[dimension].when, [&](const Condition& condition) {
        const std::size_t parent = scheme.positionOf(condition.dimension).value();
        const auto own = std::ranges::find(postVotes.votes[parent], annotator, &Vote::annotator);
        Answers answers(scheme.dimensions.size());
        if (own != postVotes.votes[parent].end())
            answers[parent] = own->choice;
        else
            answers = decidedIn(goldOf(scheme, postVotes));
        return (!answers[parent] || scheme.meets(condition, answers)) && wasAsked(scheme, postVotes, parent, annotator);
    });
}

/// A file does not say that its third column was filled in only on ties, but it shows: that person's answers are all
/// to posts on which two others differ, far more often than chance allows.
std::set<MemberId> findTieBreakers(std::span<const PostVotes> allVotes, std::size_t dimension) {
    constexpr double tooUnlikely = 1e-4;
    struct Count {
        double answers = 0;
        double afterDisputes = 0;
    };
    std::map<MemberId, Count> people;
    double shared = 0;
    double disputed = 0;
    for (const PostVotes& postVotes : allVotes) {
        const std::vector<Vote>& votes = postVotes.votes[dimension];
        if (votes.size() < 2)
            continue;
        const auto differWithout = [&](const Vote* left) {
            const Vote& first = votes[left == votes.data() ? 1 : 0];
            return std::ranges::any_of(votes,
                                       [&](const Vote& vote) { return &vote != left && vote.choice != first.choice; });
        };
        shared += 1;
        disputed += differWithout(nullptr) ? 1 : 0;
        for (const Vote& vote : votes) {
            people[vote.annotator].answers += 1;
            people[vote.annotator].afterDisputes += differWithout(&vote) ? 1 : 0;
        }
    }
    std::set<MemberId> found;
    for (const auto& [member, count] : people)
        if (count.afterDisputes == count.answers && std::pow(disputed / shared, count.answers) < tooUnlikely)
            found.insert(member);
    return found;
}

bool hasBlindAnswer(const PostVotes& postVotes) {
    return !postVotes.rulings.empty() ||
           std::ranges::any_of(postVotes.votes | std::views::join, [](const Vote& vote) { return !!vote.blind; });
}

} // namespace

std::string_view nameOf(Origin origin) {
    static constexpr std::array names{"random", "explore",       "model",     "search",
                                      "import", "second-reader", "tie-break", "check"};
    return names.at(std::to_underlying(origin));
}

bool mayUse(Purpose purpose, const AnswerOrigin& answer) {
    if (answer.reader == Origin::Check)
        return false;
    const Origin post = answer.post.origin;
    switch (purpose) {
    case Purpose::Agreement:
        return answer.blind && answer.asked && answer.reader != Origin::TieBreak;
    case Purpose::ModelScores:
        return answer.blind &&
               (answer.census || post == Origin::Explore || (post == Origin::Random && answer.post.pool == 0));
    case Purpose::Estimates:
        return answer.blind;
    case Purpose::Training:
        break;
    }
    return true;
}

Origins::Origins(const Project& project, std::span<const PostVotes> allVotes)
    : scheme_(project.scheme()), tieBreakers_(findTieBreakers(allVotes, scheme_.primary())) {
    readServings(project);
    for (const RandomSample& sample : readRandomSamples(project))
        for (const PostKey post : sample.posts)
            posts_[post].origin = {Origin::Random, sample.probability()};
    // A ruling needs no serving. If nobody else chose the post, and no answer to it was imported, the lead picked it.
    for (const PostVotes& postVotes : allVotes) {
        if (postVotes.rulings.empty() || of(postVotes.post).origin != Origin::Import)
            continue;
        History& history = posts_[postVotes.post];
        if (std::ranges::all_of(postVotes.votes | std::views::join, [&](const Vote& vote) {
                return std::ranges::contains(history.readers, vote.annotator, &Reader::annotator);
            }))
            history.origin = {.origin = Origin::Search, .clock = postVotes.rulings.begin()->second.clock};
    }
    const auto blind = std::ranges::count_if(allVotes, hasBlindAnswer);
    const auto posts = static_cast<double>(db::countPostsUpTo(project.file(), 2 * blind));
    inFull_ = blind > 0 && static_cast<double>(blind) >= shareOfFullProject * posts;
}

void Origins::readServings(const Project& project) {
    std::map<int, std::size_t> poolOfPhase;
    for (const auto& [phase, stored] : db::readPhaseSelections(project.file())) {
        const QString words = fromStored<Selection>(stored).inWords().join("; ");
        poolOfPhase[phase] = std::ranges::find(pools_, words) - pools_.begin();
        if (poolOfPhase[phase] == pools_.size())
            pools_.push_back(words);
    }
    const std::map<Clock, int> overlaps = overlapHistory(project);
    std::set<PostKey> ofPhases;
    for (const db::Serving& serving : db::readServings(project.file())) {
        History& history = posts_[serving.post];
        Reader reader{serving.annotator, originOfReason(serving.reason), serving.clock};
        if (serving.phase > 0)
            ofPhases.insert(serving.post);
        // A phase plans all its readers at the start, so the queue adds one to its posts only to decide them.
        if (reader.origin == Origin::SecondReader && serving.phase == 0)
            reader.planned =
                std::max(readersBeforeATie,
                         ofPhases.contains(serving.post) ? 0 : std::prev(overlaps.upper_bound(serving.clock))->second);
        history.readers.push_back(reader);

        PostOrigin chosen{.origin = reader.origin, .clock = serving.clock};
        if (chosen.origin == Origin::Random) {
            chosen.probability = serving.probability;
            chosen.pool = poolOfPhase.contains(serving.phase) ? poolOfPhase.at(serving.phase) : 0;
        }
        if (chosen.origin < Origin::Import && precedence(chosen) > precedence(history.origin))
            history.origin = chosen;
    }
}

PostOrigin Origins::of(PostKey post) const {
    const auto found = posts_.find(post);
    return found == posts_.end() ? PostOrigin() : found->second.origin;
}

// A tie-break is told by the number of earlier readers and never by their answers. Leaving out only the readers who
// came after a disagreement would keep extra votes where people agree, and so inflate alpha again.
Origin Origins::readerOf(const PostVotes& postVotes, const Vote& vote) const {
    const auto history = posts_.find(postVotes.post);
    const auto readers = history == posts_.end() ? std::span<const Reader>() : history->second.readers;
    const auto own = std::ranges::find(readers, vote.annotator, &Reader::annotator);
    if (own == readers.end()) {
        if (tieBreakers_.contains(vote.annotator) && postVotes.votes[scheme_.primary()].size() > readersBeforeATie)
            return Origin::TieBreak;
        return of(postVotes.post).origin == Origin::Random ? Origin::Random : Origin::Import;
    }
    if (own->planned == 0)
        return own->origin;
    const auto cameEarlier = [&](const Vote& other) {
        const auto served = std::ranges::find(readers, other.annotator, &Reader::annotator);
        return (served == readers.end() ? other.clock : served->since) < own->since;
    };
    return std::ranges::count_if(postVotes.votes[scheme_.primary()], cameEarlier) >= own->planned ? Origin::TieBreak
                                                                                                  : own->origin;
}

AnswerOrigin Origins::of(const PostVotes& postVotes, std::size_t dimension, const Vote& vote) const {
    return {.post = of(postVotes.post),
            .reader = readerOf(postVotes, vote),
            .blind = vote.blind.has_value(),
            .asked = wasAsked(scheme_, postVotes, dimension, vote.annotator),
            .census = inFull_};
}

bool Origins::allowsRulings(Purpose purpose, PostKey post) const {
    return purpose != Purpose::Agreement && mayUse(purpose, {.post = of(post), .blind = true, .census = inFull_});
}

PostVotes Origins::usable(Purpose purpose, const PostVotes& postVotes) const {
    PostVotes kept{.post = postVotes.post, .aggregator = postVotes.aggregator};
    for (std::size_t dimension = 0; dimension < postVotes.votes.size(); ++dimension)
        std::ranges::copy_if(postVotes.votes[dimension], std::back_inserter(kept.votes.emplace_back()),
                             [&](const Vote& vote) { return mayUse(purpose, of(postVotes, dimension, vote)); });
    if (allowsRulings(purpose, postVotes.post))
        kept.rulings = postVotes.rulings;
    return kept;
}

bool Origins::allows(Purpose purpose, const PostVotes& postVotes, std::size_t dimension) const {
    return (postVotes.rulings.contains(dimension) && allowsRulings(purpose, postVotes.post)) ||
           std::ranges::any_of(postVotes.votes[dimension], [&](const Vote& vote) {
               return vote.counts && mayUse(purpose, of(postVotes, dimension, vote));
           });
}

QString Origins::titleOf(const PostOrigin& origin) const {
    switch (origin.origin) {
    case Origin::Random:
        return origin.pool == 0 ? Message::tr("drawn at random")
                                : Message::tr("drawn at random from a narrowed pool (%1)").arg(pools_[origin.pool]);
    case Origin::Explore:
        return Message::tr("taken at random while no model could pick posts");
    case Origin::Model:
        return Message::tr("picked by a model or a phase's strategy");
    case Origin::Search:
        return Message::tr("picked by an annotator");
    default:
        return Message::tr("imported, and chosen in an unknown way");
    }
}

std::vector<std::pair<QString, std::int64_t>> Origins::count(std::span<const PostKey> posts) const {
    std::map<std::pair<Origin, std::size_t>, std::int64_t> counts;
    for (const PostKey post : posts) {
        const PostOrigin origin = of(post);
        ++counts[{origin.origin, origin.pool}];
    }
    std::vector<std::pair<QString, std::int64_t>> ways;
    ways.reserve(counts.size());
    for (const auto& [way, number] : counts)
        ways.emplace_back(titleOf({.origin = way.first, .pool = way.second}), number);
    std::ranges::stable_sort(ways, std::greater(), [](const auto& way) { return way.second; });
    return ways;
}

QString Origins::inWords(std::span<const PostKey> posts) const {
    if (inFull_)
        return Message::tr("The project is labelled in full, so these posts are not a selection from it.");
    QStringList parts;
    for (const auto& [title, number] : count(posts))
        parts << Message::tr("%L1 %2").arg(number).arg(title);
    if (parts.isEmpty())
        return {};
    QString words = Message::tr("How these posts were chosen: %1.").arg(parts.join("; "));
    const auto isDrawn = [&](PostKey post) { return of(post).origin <= Origin::Explore; };
    const auto isImported = [&](PostKey post) { return of(post).clock == Clock{}; };
    if (!std::ranges::all_of(posts, isDrawn) || std::ranges::all_of(posts, isImported))
        return words;
    words += ' ' + Message::tr("They represent the posts that had no label when they were drawn.");
    if (std::ranges::any_of(posts_, [](const auto& post) { return post.second.origin.origin == Origin::Model; }))
        words += ' ' + Message::tr(
                           "As a model finds the posts with a rare label, that label becomes rarer among the rest than "
                           "in the whole corpus.");
    return words;
}

} // namespace crivo
