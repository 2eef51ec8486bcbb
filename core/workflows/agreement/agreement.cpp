#include "core/workflows/agreement/agreement.h"

#include "core/base/error.h"

namespace crivo {
namespace {

stats::Patterns patternsOf(const ReliabilityData& sample) {
    stats::Patterns patterns;
    for (const ReliabilityUnit& post : sample.posts)
        ++patterns[post.answers];
    return patterns;
}

Agreement measure(const Scheme& scheme, const AgreementQuestion& question, const stats::Patterns& given,
                  std::uint64_t seed) {
    const Recoding recode(scheme, question);
    stats::Patterns patterns;
    for (const auto& [answers, count] : given)
        patterns[recode(answers)] += count;
    const Dimension& asked = recode.asked();
    const stats::Alpha alpha = stats::alphaOfPatterns(patterns, asked.kind, asked.values(), seed);
    return {question.merged.empty() ? asked.name : asked.labels.back().name, alpha, readingOf(alpha), question};
}

} // namespace

std::vector<DimensionAgreement> agreement(const Project& project, const AgreementOptions& options) {
    const Scheme& scheme = project.scheme();
    std::vector<DimensionAgreement> results;
    for (const ReliabilityData& sample : readReliabilityData(project, options)) {
        const std::size_t position = results.size();
        const Dimension& dimension = scheme.dimensions[position];
        const stats::Patterns patterns = patternsOf(sample);
        results.push_back({measure(scheme, {position}, patterns, options.seed),
                           dimension.kind,
                           sample.assisted,
                           {},
                           sample.tieBreaks,
                           sample.withheld});
        if (isScale(dimension.kind) || (dimension.kind == Kind::Single && dimension.labels.size() <= 2))
            continue;
        std::vector<Agreement>& labels = results.back().labels;
        for (int label = 0; label < std::ssize(dimension.labels); ++label)
            labels.push_back(measure(scheme, {position, {label}, true}, patterns, options.seed));
        if (dimension.target().size() > 1)
            labels.push_back(measure(scheme, {position, dimension.target(), true}, patterns, options.seed));
    }
    return results;
}

std::vector<PostKey> postsBehind(const Project& project, const AgreementQuestion& question,
                                 const AgreementOptions& options) {
    const Recoding recode(project.scheme(), question);
    UnitCollector heap;
    const std::vector<ReliabilityData> samples = readReliabilityData(project, options);
    for (const ReliabilityUnit& post : samples[question.dimension].posts)
        heap.add(post.post, recode(post.answers));
    return heap.posts();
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

} // namespace crivo
