#include "core/workflows/estimates/evidence.h"

#include <algorithm>
#include <ranges>

#include <fmt/ranges.h>

#include "core/base/hash.h"
#include "core/base/target_class.h"
#include "core/scheme/scheme_file.h"
#include "core/workflows/annotation/shown_suggestions.h"
#include "core/workflows/pool/cache_files.h"
#include "core/workflows/pool/origins.h"
#include "db/change_log.h"
#include "db/posts.h"

namespace crivo {
namespace {

constexpr std::size_t enoughToCalibrate = 5000; // In audit posts.

/// The answers that count towards gold, oldest first. Someone who was not asked, given their answer to the question
/// that this one depends on, chose no label.
stats::Unit answersInOrder(const Scheme& scheme, const PostVotes& postVotes, std::size_t dimension) {
    std::vector<Vote> votes = postVotes.votes[dimension];
    for (const Condition& condition : scheme.dimensions[dimension].when) {
        const std::size_t parent = scheme.positionOf(condition.dimension).value();
        for (Vote vote : postVotes.votes[parent]) {
            Answers answers(scheme.dimensions.size());
            answers[parent] = std::exchange(vote.choice, {});
            if (!scheme.meets(condition, answers) && !std::ranges::contains(votes, vote.annotator, &Vote::annotator))
                votes.push_back(vote);
        }
    }
    std::ranges::stable_sort(votes, {}, &Vote::clock);
    stats::Unit answers;
    for (const Vote& vote : votes)
        if (vote.counts)
            answers.push_back(vote.choice);
    return answers;
}

/// Finds the draw whose frozen model stands for the one that picked a post.
class PickingModels {
public:
    PickingModels(const AuditRecord& record, std::span<const PostVotes> allVotes, std::size_t dimension)
        : record_(record) {
        for (const PostVotes& postVotes : allVotes)
            if (!postVotes.votes[dimension].empty())
                labelled_.push_back(postVotes.firstClock(dimension));
        std::ranges::sort(labelled_);
    }

    /// A model with less than half the labels knows much less than the one that picked the post, and will not do.
    std::optional<std::size_t> drawFor(const PostOrigin& origin) const {
        constexpr std::ptrdiff_t slack = 20;
        const auto after = std::ranges::upper_bound(record_.clocks, origin.clock) - record_.clocks.begin();
        if ((origin.origin != Origin::Model && origin.origin != Origin::Explore) || after == 0)
            return std::nullopt;
        const auto draw = static_cast<std::size_t>(after - 1);
        const bool recent = labelsAt(origin.clock) <= 2 * labelsAt(record_.clocks[draw]) + slack;
        return recent && record_.models[draw] ? std::optional(draw) : std::nullopt;
    }

private:
    std::ptrdiff_t labelsAt(Clock clock) const {
        return std::ranges::upper_bound(labelled_, clock) - labelled_.begin();
    }

    const AuditRecord& record_;
    std::vector<Clock> labelled_;
};

double probabilityOf(const std::vector<float>& probabilities, const Choice& labels) {
    double sum = 0;
    for (const int label : labels)
        sum += probabilities[label];
    return sum;
}

/// `positions` must ascend.
PostCorpus partOf(const Project& project, const PostCorpus& posts, std::span<const std::size_t> positions) {
    PostCorpus few;
    for (const std::size_t post : positions) {
        few.corpus.add(db::readPost(project.file(), posts.keys[post]).value().text);
        few.keys.push_back(posts.keys[post]);
    }
    return few;
}

/// For each set of labels, a level for each post. Empty if there was no model.
using LevelsOfSets = std::vector<std::vector<stats::Level>>;

LevelsOfSets levelsOf(const std::optional<FrozenModel::PoolPredictions>& predictions, const std::vector<Choice>& sets) {
    LevelsOfSets levels;
    for (std::size_t set = 0; predictions && set < sets.size(); ++set) {
        levels.emplace_back(predictions->probabilities.rows());
        for (std::size_t post = 0; post < levels[set].size(); ++post) {
            float probability = 0;
            for (const int label : sets[set])
                probability += predictions->probabilities[post][label];
            levels[set][post] = stats::levelOf(probability);
        }
    }
    return levels;
}

} // namespace

std::vector<std::vector<stats::Forecast>> forecastsFor(const Project& project, const PostCorpus& posts,
                                                       const AuditRecord& record, const Dimension& dimension,
                                                       const std::vector<Choice>& sets, const Progress& progress) {
    constexpr std::size_t fewestCached = 10'000;
    constexpr ml::Format format{"CRVFORECASTS", 1};
    const bool isLarge = posts.keys.size() >= fewestCached;
    const std::string name =
        fmt::format("forecasts-{:x}", stableHash(fmt::format("{} {}", fmt::underlying(dimension.id), sets)));
    // A frozen model says the same for as long as the posts and the scheme stay the same.
    const std::uint64_t circumstances = stableHash(posts.lineage + schemeJson(project.scheme()));
    std::map<std::uint64_t, LevelsOfSets> known;
    if (isLarge && !loadCached(project, name.c_str(), format, ml::fieldsOf(known)))
        known.clear();

    std::map<std::uint64_t, LevelsOfSets> used;
    std::vector<std::vector<stats::Forecast>> forecasts(sets.size());
    for (const std::size_t draw : stats::forecastDraws(record.audit)) {
        progress(0.5 * static_cast<double>(draw) / static_cast<double>(record.audit.draws()));
        const auto model = record.models[draw];
        const std::uint64_t key = stableHash(model ? db::payload(project.file(), *model) : "", circumstances);
        const LevelsOfSets& levels = used[key] =
            known.contains(key) ? known[key] : levelsOf(record.predict(project, posts, draw, dimension), sets);
        for (std::size_t set = 0; set < levels.size(); ++set)
            forecasts[set].push_back({draw, levels[set]});
    }
    if (isLarge && used != known)
        saveCached(project, name.c_str(), format, ml::fieldsOf(used));
    return forecasts;
}

AnswerEvidence::AnswerEvidence(const Project& project, const PostCorpus& posts, const AuditRecord& record,
                               std::size_t dimension, const std::set<PostKey>& hidden)
    : gold_(readGroundTruth(project, posts, dimension)),
      settled_(readGroundTruth(project, posts, dimension, Purpose::Estimates)),
      inSample_(posts.keys.size()) {
    for (const stats::Audit::Drawn& drawn : record.audit.sample())
        inSample_[drawn.post] = true;
    const std::vector<PostVotes> allVotes = readVotes(project);
    const Origins origins(project, allVotes);
    const PickingModels models(record, allVotes, dimension);
    const auto suggestions = readSuggestions(project, dimension);

    std::map<std::size_t, std::vector<std::size_t>> postsOfDraw;
    for (const PostVotes& postVotes : allVotes) {
        const std::size_t post = posts.positionOf(postVotes.post).value();
        if (hidden.contains(postVotes.post)) {
            gold_.gold.erase(post);
            settled_.gold.erase(post);
            ++withheld_;
            continue;
        }
        stats::Unit blind = answersInOrder(project.scheme(), origins.usable(Purpose::Estimates, postVotes), dimension);
        if (blind.size() > 1)
            blindVotes_[post] = std::move(blind);
        if (isSettled(post) || blindVotes_.contains(post) || !gold_.gold.contains(post) || inSample_[post])
            continue;
        for (const Vote& vote : postVotes.votes[dimension])
            if (const auto shown = suggestions.find({postVotes.post, vote.annotator}); shown != suggestions.end())
                shown_[post] = shown->second.choice;
        if (const auto draw = models.drawFor(origins.of(postVotes.post)))
            postsOfDraw[*draw].push_back(post);
    }
    if (!postsOfDraw.empty())
        readPredictions(project, posts, record, dimension, postsOfDraw);
}

// Each model reads just its own picks and the audit, since a pass over the corpus for each draw would be slow.
void AnswerEvidence::readPredictions(const Project& project, const PostCorpus& posts, const AuditRecord& record,
                                     std::size_t dimension,
                                     const std::map<std::size_t, std::vector<std::size_t>>& postsOfDraw) {
    std::vector<stats::Audit::Drawn> usable;
    std::ranges::copy_if(record.audit.sample(), std::back_inserter(usable), [&](const stats::Audit::Drawn& drawn) {
        return drawn.draw >= postsOfDraw.begin()->first && isSettled(drawn.post);
    });
    std::map<std::size_t, std::size_t> drawOf;
    for (const auto [post, draw] : usable | std::views::stride(usable.size() / enoughToCalibrate + 1))
        drawOf.try_emplace(post, draw);
    const auto audited = drawOf | std::views::keys | std::ranges::to<std::vector>();
    const PostCorpus audit = partOf(project, posts, audited);

    const Dimension& asked = project.scheme().dimensions[dimension];
    for (const auto& [draw, picked] : postsOfDraw) {
        const FrozenModel model = record.modelAt(project, draw);
        const auto ofPicks = model.predict(partOf(project, posts, picked), asked);
        if (!ofPicks)
            continue;
        for (std::size_t row = 0; row < picked.size(); ++row)
            suggested_[picked[row]] = {draw, std::ranges::to<std::vector>(ofPicks->probabilities[row]),
                                       ofPicks->choice(row)};
        const auto ofAudit = model.predict(audit, asked);
        for (std::size_t row = 0; ofAudit && row < audited.size(); ++row)
            if (drawOf.at(audited[row]) >= draw) // The model has learned from the earlier ones.
                audited_.emplace_back(audited[row],
                                      Prediction{draw, std::ranges::to<std::vector>(ofAudit->probabilities[row]), {}});
    }
}

// A tie is not an even chance: for a rare label, a third reader mostly says no. The chance comes from a beta-binomial
// model of the first two votes, and from how the ties that were broken came out.
void AnswerEvidence::guessTies(const Choice& labels, stats::Evidence& evidence) const {
    constexpr double modelWeight = 10; // In broken ties.
    const auto hasLabel = [&](const Choice& choice) { return isTarget(choice, labels); };
    const bool anyDrawn = std::ranges::any_of(blindVotes_, [&](const auto& votes) { return inSample_[votes.first]; });
    double pairs = 0;
    double yes = 0;
    double split = 0;
    double broken = 0;
    double brokenAsYes = 0;
    for (const auto& [post, votes] : blindVotes_) {
        if (anyDrawn && !inSample_[post])
            continue;
        const auto count = std::ranges::count_if(votes | std::views::take(2), hasLabel);
        pairs += 1;
        yes += static_cast<double>(count);
        split += count == 1 ? 1 : 0;
        if (count == 1 && isSettled(post)) {
            broken += 1;
            brokenAsYes += hasLabel(settled_.gold.at(post)) ? 1 : 0;
        }
    }
    const double rate = (yes + 1) / (2 * pairs + 2);
    const double correlation = std::clamp(1 - split / std::max(pairs, 1.0) / (2 * rate * (1 - rate)), 0.0, 1.0);

    for (const auto& [post, votes] : blindVotes_) {
        if (isSettled(post))
            continue;
        const auto count = static_cast<double>(std::ranges::count_if(votes, hasLabel));
        const auto all = static_cast<double>(votes.size());
        const double modelled =
            (rate * (1 - correlation) + count * correlation) / (1 - correlation + all * correlation);
        evidence.guesses[post] =
            count == 0 || count == all ? count / all : (brokenAsYes + modelWeight * modelled) / (broken + modelWeight);
    }
}

std::pair<std::vector<stats::Fact>, stats::Evidence> AnswerEvidence::about(const Choice& labels) const {
    std::vector<stats::Fact> facts = settled_.facts(inSample_.size(), labels);
    stats::Evidence evidence;
    guessTies(labels, evidence);
    for (const auto& [post, prediction] : audited_)
        evidence.blind.push_back(
            {probabilityOf(prediction.probabilities, labels), facts[post] == stats::Fact::Yes, prediction.draw});

    for (const auto& [post, choice] : gold_.gold) {
        if (isSettled(post) || evidence.guesses.contains(post))
            continue;
        const bool yes = isTarget(choice, labels);
        const auto shown = shown_.find(post);
        if (const auto prediction = suggested_.find(post); prediction != suggested_.end())
            evidence.assisted[post] = {
                .probability = probabilityOf(prediction->second.probabilities, labels),
                .suggestedYes = isTarget(shown != shown_.end() ? shown->second : prediction->second.choice, labels),
                .yes = yes,
                .model = prediction->second.draw};
        else if (shown != shown_.end() && shown->second != choice) // Whoever overrides a suggestion has read the post.
            facts[post] = yes ? stats::Fact::Yes : stats::Fact::No;
        else
            evidence.guesses[post] = yes ? 1 : 0;
    }
    return {std::move(facts), std::move(evidence)};
}

} // namespace crivo
