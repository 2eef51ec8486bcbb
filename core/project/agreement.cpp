#include "core/project/agreement.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/project/votes.h"

namespace crivo {
namespace {

struct Sample {
    std::vector<stats::Unit> units;
    std::int64_t assisted = 0;
};

Sample sampleOf(const std::vector<Ballot>& ballots, std::size_t dimension, const AgreementOptions& options) {
    Sample sample;
    for (const Ballot& ballot : ballots) {
        stats::Unit unit;
        for (const Vote& vote : ballot.votes[dimension]) {
            if (!options.annotators.empty() && !options.annotators.contains(vote.annotator))
                continue;
            if (options.withAssisted)
                unit.push_back(vote.choice);
            else if (vote.blind)
                unit.push_back(*vote.blind);
            else
                ++sample.assisted;
        }
        if (unit.size() > 1)
            sample.units.push_back(std::move(unit));
    }
    return sample;
}

std::vector<stats::Unit> yesOrNo(std::vector<stats::Unit> units, int label) {
    for (stats::Unit& unit : units)
        for (Choice& choice : unit)
            choice = {std::ranges::binary_search(choice, label) ? 1 : 0};
    return units;
}

QString readingOf(const stats::Alpha& alpha) {
    if (alpha.units == 0)
        return Message::tr("Undefined: no post has a blind answer from two people yet.");
    if (!alpha.value)
        return Message::tr(
            "Undefined: everyone gave the same answer everywhere, so agreement cannot be told from chance.");
    const auto [estimate, low, high] = *alpha.value;
    if (low >= reliableAlpha)
        return Message::tr("Reliable.");
    if (estimate >= reliableAlpha)
        return Message::tr("Looks reliable, but more shared posts are needed to be sure.");
    if (low >= tentativeAlpha)
        return Message::tr("Good enough for tentative conclusions.");
    if (estimate >= tentativeAlpha)
        return Message::tr("Looks good enough for tentative conclusions, but more shared posts are needed to be sure.");
    if (high >= tentativeAlpha)
        return Message::tr("Looks too low to rely on, but more shared posts are needed to be sure.");
    return Message::tr("Too low to rely on. Talk the disagreements through, and sharpen the guidelines.");
}

Agreement described(const std::string& name, const stats::Alpha& alpha) {
    return {name, alpha, readingOf(alpha)};
}

} // namespace

std::vector<DimensionAgreement> agreement(const Project& project, const AgreementOptions& options) {
    const std::vector<Ballot> ballots = readBallots(project);
    std::vector<DimensionAgreement> results;
    for (const Dimension& dimension : project.scheme().dimensions) {
        const Sample sample = sampleOf(ballots, results.size(), options);
        const auto alpha = stats::krippendorffAlpha(sample.units, dimension.kind, dimension.values(), options.seed);
        results.push_back({described(dimension.name, alpha), dimension.kind, sample.assisted});

        if (dimension.kind == Kind::Multi || (dimension.kind == Kind::Single && dimension.labels.size() > 2))
            for (int label = 0; label < std::ssize(dimension.labels); ++label)
                results.back().labels.push_back(described(
                    dimension.labels[label].name,
                    stats::krippendorffAlpha(yesOrNo(sample.units, label), Kind::Single, {0, 1}, options.seed)));
    }
    return results;
}

stats::Alpha leadingAlpha(const Project& project) {
    const std::size_t leading = project.scheme().leading();
    const Dimension& dimension = project.scheme().dimensions[leading];
    return stats::krippendorffAlpha(sampleOf(readBallots(project), leading, {}).units, dimension.kind,
                                    dimension.values());
}

} // namespace crivo
