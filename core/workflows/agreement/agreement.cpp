#include "core/workflows/agreement/agreement.h"

#include <QLocale>
#include <ranges>

#include "core/base/error.h"
#include "core/scheme/kinds.h"
#include "core/workflows/estimates/withheld.h"

namespace crivo {
namespace {

UnitCollector collect(const Recoding& recode, const ReliabilityData& sample) {
    UnitCollector units(recode.asked());
    for (const ReliabilityUnit& post : sample.posts)
        if (post.answers.size() > 1)
            units.add(post, recode(post.answers));
    return units;
}

Agreement measure(const Scheme& scheme, const AgreementQuestion& question, const ReliabilityData& sample,
                  std::uint64_t seed) {
    const Recoding recode(scheme, question);
    const UnitCollector units = collect(recode, sample);
    const Dimension& asked = recode.asked();
    const stats::Alpha alpha = units.alpha(seed);
    const bool isHidden = alpha.units == 0 && sample.withheld > 0 && isComparable(asked.kind);
    return {question.merged.empty() ? asked.name : asked.labels.back().name, alpha,
            isHidden ? withheldInWords(sample.withheld) : readingOf(alpha, asked.kind), question, units.f1()};
}

std::vector<Agreement> byLabel(const Scheme& scheme, std::size_t position, const ReliabilityData& sample,
                               std::uint64_t seed) {
    const Dimension& dimension = scheme.dimensions[position];
    const auto all = std::views::iota(0, static_cast<int>(dimension.labels.size())) | std::ranges::to<Choice>();
    const bool marks = dimension.kind == Kind::Span;
    if (isScale(dimension.kind) || (dimension.kind == Kind::Single && all.size() <= 2) || (marks && all.size() == 1))
        return {};
    std::vector<Agreement> labels;
    labels.reserve(all.size() + 1);
    for (const int label : all)
        labels.push_back(measure(scheme, {position, {label}, true}, sample, seed));
    if (marks)
        labels.emplace_back(measure(scheme, {position, all, true}, sample, seed)).name =
            Message::tr("any label").toStdString();
    else if (dimension.target().size() > 1)
        labels.push_back(measure(scheme, {position, dimension.target(), true}, sample, seed));
    return labels;
}

} // namespace

std::vector<DimensionAgreement> agreement(const Project& project, const AgreementOptions& options) {
    const Scheme& scheme = project.scheme();
    std::vector<DimensionAgreement> results;
    for (const ReliabilityData& sample : readReliabilityData(project, options)) {
        const std::size_t position = results.size();
        results.push_back({measure(scheme, {position}, sample, options.seed), scheme.dimensions[position].kind,
                           sample.assisted, byLabel(scheme, position, sample, options.seed), sample.tieBreaks,
                           sample.withheld});
    }
    return results;
}

std::vector<PostKey> postsBehind(const Project& project, const AgreementQuestion& question,
                                 const AgreementOptions& options) {
    return collect(Recoding(project.scheme(), question), readReliabilityData(project, options, question.dimension))
        .posts();
}

QString inWords(const PairwiseF1& f1) {
    const auto figure = [](std::optional<double> value) { return value ? QLocale().toString(*value, 'f', 2) : "–"; };
    return f1.spans ? Message::tr("F1 %1 on words, %2 on whole spans").arg(figure(f1.words), figure(f1.spans)) : "";
}

QString readingOf(const stats::Alpha& alpha, Kind kind) {
    if (!isComparable(kind))
        return Message::tr("Free text has no alpha, because people can say the same thing in different words.");
    if (alpha.units == 0)
        return Message::tr("Undefined: no post has a blind answer from two people yet.");
    if (!alpha.value && kind == Kind::Span)
        return Message::tr("Undefined: nobody has marked anything in the shared posts.");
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
    return Message::tr("Too low to rely on. Discuss the disagreements, and make the guidelines clearer.");
}

} // namespace crivo
