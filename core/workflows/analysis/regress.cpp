#include "core/workflows/analysis/regress.h"

#include <QLocale>
#include <algorithm>

#include "core/base/progress_part.h"
#include "core/workflows/analysis/predictors.h"
#include "core/workflows/estimates/estimate_inputs.h"
#include "core/workflows/pool/columns.h"

namespace crivo {

QString Regression::reading() const {
    QStringList words{link == stats::Link::Logit
                          ? Message::tr("Each estimate is a change in the log-odds of “%1”, with the other terms held "
                                        "equal.")
                                .arg(label)
                          : Message::tr("Each estimate is a change in the share of “%1”, with the other terms held "
                                        "equal.")
                                .arg(label)};
    for (const auto& [column, group] : references)
        words << Message::tr("The groups of “%1” are compared with “%2”.").arg(column, group);
    if (std::ranges::contains(terms, "date", &stats::Term::name))
        words << Message::tr("“date” is the change in one year.");
    return words.join(' ');
}

QString Regression::basis() const {
    QStringList words{
        sample.audited > 0
            ? Message::tr("Estimated for %L1 posts from a random audit of %L2, with 95% intervals.")
                  .arg(sample.posts)
                  .arg(sample.audited)
            : Message::tr("Estimated from the labels of %L1 posts, with 95% intervals.").arg(sample.posts)};
    if (!pool.isEmpty())
        words << Message::tr("Only the posts of the pool count (%1).").arg(pool.join("; "));
    mentionWithheld(words, withheld);
    mentionCount(words, Message::tr("Posts with no value in one of the columns are left out (posts: %L1)."),
                 incomplete);
    mentionCount(
        words,
        Message::tr("Posts that were skipped, unclear, tied, not blind or beyond the audit’s reach widen the intervals "
                    "until someone decides them (posts: %L1)."),
        sample.undecided);
    mentionCount(words, Message::tr("Answers given under a suggestion are checked against the audit (posts: %L1)."),
                 sample.assisted);
    mentionCount(
        words, Message::tr("The intervals treat the posts as a sample of a larger source (independent clusters: %L1)."),
        sample.clusters);
    return words.join(' ');
}

QString Regression::planInWords(const stats::Term& term, double margin) const {
    if (const auto needed = stats::auditNeeded(term, sample, margin))
        return *needed == 0 ? Message::tr("already within that margin")
                            : Message::tr("about %L1 more audit posts").arg(*needed);
    stats::Term decided = term;
    decided.below.undecided = decided.above.undecided = 0;
    return stats::auditNeeded(decided, sample, margin)
               ? Message::tr("out of reach until the undecided posts are decided")
               : Message::tr("out of reach with these posts");
}

std::vector<std::string> regressionColumns(const Project& project) {
    std::vector<std::string> names = postColumns(project);
    if (!std::ranges::contains(names, "date"))
        names.emplace_back("date");
    return names;
}

RegressionRows regressWithRows(const Project& project, const PostCorpus& posts, const RegressionOptions& options,
                               const Progress& progress) {
    const EstimateInputs inputs(project, posts, {options.dimension, options.inPool, options.viewer});
    const auto& [position, dimension, record, answers, pool, selected] = inputs;
    const Choice labels = options.label.empty() ? answers.gold().target : Choice{dimension.require(options.label)};
    stats::RegressionData data = readPredictors(project, posts, options, selected, part(progress, 0, 0.4));

    const auto forecasts = forecastsFor(project, posts, record, dimension, {labels}, part(progress, 0.4, 0.6)).front();
    const auto [facts, evidence] = answers.about(labels);
    stats::RegressionFit fit =
        stats::fitRegression(data, {record.audit, facts, forecasts, evidence}, options.link, part(progress, 0.6, 1));

    Regression regression{.dimension = dimension.name,
                          .label = inputs.nameOf(labels),
                          .link = options.link,
                          .terms = std::move(fit.terms),
                          .sample = fit.sample,
                          .incomplete = std::ranges::count(selected, true) - fit.sample.posts,
                          .withheld = answers.withheld(),
                          .pool = pool.inWords()};
    for (const stats::Predictor& predictor : data.predictors)
        if (!predictor.groups.empty())
            regression.references[predictor.name] = predictor.groups.front();
    return {std::move(regression), std::move(data), std::move(fit.observations)};
}

Regression regress(const Project& project, const PostCorpus& posts, const RegressionOptions& options,
                   const Progress& progress) {
    return regressWithRows(project, posts, options, progress).regression;
}

} // namespace crivo
