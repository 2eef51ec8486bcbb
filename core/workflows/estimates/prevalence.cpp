#include "core/workflows/estimates/prevalence.h"

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "core/workflows/estimates/audit_record.h"
#include "core/workflows/pool/columns.h"
#include "core/workflows/pool/ground_truth.h"
#include "core/workflows/pool/selection.h"

namespace crivo {
namespace {

constexpr std::uint32_t leftOut = ~0U;

/// For each set of labels, what the audit's frozen models said of every post having one of them.
std::vector<std::vector<stats::Forecast>> forecastsFor(const Project& project, const PostCorpus& posts,
                                                       const AuditRecord& record, const Dimension& dimension,
                                                       const std::vector<Choice>& sets, const Progress& progress) {
    std::vector<std::vector<stats::Forecast>> forecasts(sets.size());
    for (const std::size_t draw : stats::forecastDraws(record.audit)) {
        progress(0.5 * static_cast<double>(draw) / static_cast<double>(record.audit.draws()));
        const auto verdicts = record.predict(project, posts, draw, dimension);
        for (std::size_t set = 0; verdicts && set < sets.size(); ++set) {
            stats::Forecast& forecast = forecasts[set].emplace_back(stats::Forecast{draw});
            for (std::size_t post = 0; post < posts.keys.size(); ++post) {
                float probability = 0;
                for (const int label : sets[set])
                    probability += verdicts->probabilities[post][label];
                forecast.levels.push_back(stats::levelOf(probability));
            }
        }
    }
    return forecasts;
}

std::vector<Proportion> proportions(const stats::Audit& audit, std::span<const stats::Fact> facts,
                                    std::span<const stats::Forecast> forecasts, const Column& groups) {
    std::vector<Proportion> found;
    for (const auto& estimate : stats::estimateShares(audit, facts, forecasts, groups.valueOf, groups.values.size()))
        found.push_back({.estimate = estimate});
    for (std::size_t post = 0; post < facts.size(); ++post) {
        if (groups.valueOf[post] == leftOut)
            continue;
        Proportion& group = found[groups.valueOf[post]];
        ++group.posts;
        group.labelled += facts[post] != stats::Fact::Unknown ? 1 : 0;
        group.found += facts[post] == stats::Fact::Yes ? 1 : 0;
    }
    return found;
}

/// Leaves out the posts that are not selected, and the values that no others have.
Column narrowed(const Column& column, const std::vector<bool>& selected) {
    std::vector<std::uint32_t> placeOf(column.values.size(), leftOut);
    for (std::size_t post = 0; post < selected.size(); ++post)
        if (selected[post])
            placeOf[column.valueOf[post]] = 0;
    Column kept;
    for (std::size_t value = 0; value < placeOf.size(); ++value) {
        if (placeOf[value] != leftOut) {
            placeOf[value] = static_cast<std::uint32_t>(kept.values.size());
            kept.values.push_back(column.values[value]);
        }
    }
    for (std::size_t post = 0; post < selected.size(); ++post)
        kept.valueOf.push_back(selected[post] ? placeOf[column.valueOf[post]] : leftOut);
    return kept;
}

void describeAudit(Prevalence& result, const stats::Audit& audit, const GroundTruth& truth,
                   const std::vector<bool>& selected) {
    for (const stats::Audit::Drawn& drawn : audit.sample()) {
        result.audited += selected[drawn.post] ? 1 : 0;
        result.undecided += selected[drawn.post] && !truth.gold.contains(drawn.post) ? 1 : 0;
    }
    for (std::size_t post = 0; post < selected.size(); ++post)
        if (selected[post] && !audit.covers(audit.frameOf(post)) && !truth.gold.contains(post))
            ++result.uncovered;
}

} // namespace

std::optional<double> Proportion::raw() const {
    return labelled == 0 ? std::nullopt : std::optional(static_cast<double>(found) / static_cast<double>(labelled));
}

QString Prevalence::basis() const {
    if (!target.overall.estimate)
        return Message::tr(
            "No labelled post was drawn at random, so nothing can be said of the rest. The share among "
            "the labelled posts is no estimate: it depends on how they were picked.");
    if (target.overall.labelled == target.overall.posts)
        return Message::tr("Every post is labelled, so these are counts and not estimates.");
    QStringList words{Message::tr("Estimated from the random audit (posts: %L1), with 95% intervals.").arg(audited)};
    if (undecided > 0)
        words << Message::tr(
                     "Audit posts that were skipped, unclear or tied widen them until someone decides (posts: "
                     "%L1).")
                     .arg(undecided);
    if (uncovered > 0)
        words << Message::tr(
                     "No audit has reached the posts that came later or lie outside its pool (posts: %L1). The "
                     "estimate supposes that they are like the rest, and the intervals allow for anything.")
                     .arg(uncovered);
    return words.join(' ');
}

std::optional<stats::Interval> Prevalence::unfound() const {
    const Proportion& all = target.overall;
    const auto left = [&](double share) {
        return std::max(0.0, share * static_cast<double>(all.posts) - static_cast<double>(all.found));
    };
    if (!all.estimate)
        return std::nullopt;
    return stats::Interval{left(all.estimate->estimate), left(all.estimate->low), left(all.estimate->high)};
}

QString Prevalence::unfoundInWords() const {
    const auto left = unfound();
    if (!left)
        return Message::tr("It takes a random audit to tell how many sought posts are still unfound.");
    constexpr double slack = 1e-6;
    return Message::tr("Sought posts found: %L1. Still unfound: about %L2, and from %L3 to %L4 at 95% confidence.")
        .arg(target.overall.found)
        .arg(std::lround(left->estimate))
        .arg(std::lround(std::floor(left->low + slack)))
        .arg(std::lround(std::ceil(left->high - slack)));
}

Prevalence prevalence(const Project& project, const PostCorpus& posts, const PrevalenceOptions& options,
                      const Progress& progress) {
    const std::size_t position = options.dimension.value_or(project.scheme().primary());
    const Dimension& dimension = project.scheme().dimensions.at(position);
    const AuditRecord record = readAudit(project, posts);
    const GroundTruth truth = readGroundTruth(project, posts, position);
    const std::vector<bool> selected =
        selectPosts(project, posts, options.inPool ? withCurrentTerms(project, readPool(project)) : Selection());
    const Column all = narrowed(Column::constant(selected.size()), selected);
    if (all.values.empty())
        throw Error(posts.keys.empty() ? Message::tr("The project has no posts yet. Import some.")
                                       : Message::tr("The pool has no posts. Take a condition out of it."));
    const Column groups = options.by.empty() ? Column() : narrowed(readGroups(project, posts, options.by), selected);

    std::vector<Choice> sets;
    sets.reserve(dimension.labels.size() + 1);
    for (int label = 0; label < std::ssize(dimension.labels); ++label)
        sets.push_back({label});
    sets.push_back(truth.target);
    // Two labels share their strata, so that one's figures mirror the other's.
    const bool mirrored = dimension.kind != Kind::Multi && dimension.labels.size() == 2;
    const auto forecasts =
        forecastsFor(project, posts, record, dimension, mirrored ? std::vector<Choice>{truth.target} : sets, progress);

    Prevalence result{dimension.name, groups.values};
    for (std::size_t set = 0; set < sets.size(); ++set) {
        progress(0.5 + 0.5 * static_cast<double>(set) / static_cast<double>(sets.size()));
        const std::vector<stats::Fact> facts = truth.facts(selected.size(), sets[set]);
        LabelPrevalence& label = set < dimension.labels.size() ? result.labels.emplace_back() : result.target;
        label.name = fmt::to_string(fmt::join(dimension.names(sets[set]), " | "));
        label.overall = proportions(record.audit, facts, forecasts[mirrored ? 0 : set], all).front();
        if (!groups.values.empty())
            label.byGroup = proportions(record.audit, facts, forecasts[mirrored ? 0 : set], groups);
    }
    describeAudit(result, record.audit, truth, selected);
    return result;
}

} // namespace crivo
