#include "core/stats/regression/estimability.h"

#include <algorithm>
#include <limits>

namespace crivo::stats {
namespace {

struct Range {
    double least = std::numeric_limits<double>::infinity();
    double most = -std::numeric_limits<double>::infinity();

    void add(double value) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
};

/// As for prevalence, a few posts that nothing is known of may be assumed to be like the rest.
constexpr double mostUnreached = 0.05;

bool isLabelled(const Observation& post) {
    return !post.open() && post.weight() > 0;
}

struct GroupTally {
    bool yes = false;
    bool no = false;
    bool audited = false;
    double posts = 0;
    double unknown = 0;

    void add(const Observation& post) {
        posts += 1;
        unknown += post.knowledge == Knowledge::Unknown ? 1 : 0;
        audited = audited || (post.auditWeight > 0 && post.knowledge != Knowledge::Unknown);
        if (isLabelled(post))
            (post.label > 0.5 ? yes : no) = true;
    }

    bool reached() const { return audited || unknown <= mostUnreached * posts; }
};

void requireReach(const Audit& audit, std::span<const Observation> observations, const GroupTally& all) {
    if (!all.reached())
        throw Error(
            Message::tr("No labelled post was drawn at random, so nothing can be said of the rest. Draw a "
                        "random audit, and label it."));
    const auto uncovered = std::ranges::count_if(observations, [&](const Observation& post) {
        return post.knowledge == Knowledge::Unknown && !audit.covers(audit.frameOf(post.post));
    });
    if (static_cast<double>(uncovered) > mostUnreached * all.posts)
        throw Error(Message::tr("The random audit says nothing about %L1 posts, which were imported after it or lie "
                                "outside its pool. Draw an audit from all the posts, or analyse only the pool.")
                        .arg(uncovered));
}

void requireGroups(const Predictor& predictor, std::span<const Observation> observations, Link link) {
    std::vector<GroupTally> tallies(predictor.groups.size());
    for (const Observation& post : observations)
        tallies[static_cast<std::size_t>(predictor.values[post.post])].add(post);
    for (const auto& [group, tally] : std::views::zip(predictor.groups, tallies)) {
        QString problem;
        if (!tally.reached())
            problem = Message::tr(
                "No audit post is in the group “%1” of “%2”. Draw a larger audit, or leave the column out.");
        else if (link == Link::Logit && !tally.yes)
            problem = Message::tr(
                "No labelled post in the group “%1” of “%2” has the label, so its odds are zero (separation). Draw a "
                "larger audit, or use a linear regression.");
        else if (link == Link::Logit && !tally.no)
            problem = Message::tr(
                "Every labelled post in the group “%1” of “%2” has the label, so its odds are infinite (separation). "
                "Draw a larger audit, or use a linear regression.");
        if (!problem.isEmpty())
            throw Error(problem.arg(group, predictor.name));
    }
}

void requireOverlap(const Predictor& predictor, std::span<const Observation> labelled, Link link) {
    Range yes;
    Range no;
    for (const Observation& post : labelled)
        (post.label > 0.5 ? yes : no).add(predictor.values[post.post]);
    if (std::min(yes.least, no.least) == std::max(yes.most, no.most))
        throw Error(Message::tr("“%1” is the same for every labelled post. Draw a larger audit, or leave it out.")
                        .arg(predictor.name));
    if (link == Link::Logit && (yes.least >= no.most || no.least >= yes.most))
        throw Error(Message::tr("“%1” separates the posts with the label from those without it, so its coefficient is "
                                "infinite (separation). Draw a larger audit, leave it out, or use a linear regression.")
                        .arg(predictor.name));
}

} // namespace

void requireLabels(std::span<const Predictor> predictors, const Audit& audit, std::span<const Observation> observations,
                   Link link) {
    GroupTally all;
    std::vector<Observation> labelled;
    for (const Observation& post : observations) {
        all.add(post);
        if (isLabelled(post))
            labelled.push_back(post);
    }
    requireReach(audit, observations, all);
    if (!all.yes || !all.no)
        throw Error(all.yes ? Message::tr("Every labelled post has the label, so there is nothing to explain.")
                            : Message::tr("No labelled post has the label, so there is nothing to explain."));
    for (const Predictor& predictor : predictors) {
        if (predictor.groups.empty())
            requireOverlap(predictor, labelled, link);
        else
            requireGroups(predictor, observations, link);
    }
}

void requireIndependentTerms(const DesignMatrix& design, Eigen::MatrixXd gram) {
    // Gaussian elimination leaves on the diagonal what the earlier terms do not explain.
    const Eigen::VectorXd whole = gram.diagonal();
    for (Eigen::Index term = 0; term < design.terms(); ++term) {
        if (!(gram(term, term) > 1e-9 * whole[term]))
            throw Error(Message::tr("“%1” follows from the columns before it, so its effect cannot be told apart from "
                                    "theirs. Leave one of them out.")
                            .arg(design.name(term)));
        const Eigen::VectorXd column = gram.col(term);
        gram -= column * column.transpose() / column[term];
    }
}

} // namespace crivo::stats
