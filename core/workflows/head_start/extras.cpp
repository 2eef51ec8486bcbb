#include "core/workflows/head_start/extras.h"

#include "core/ml/ensemble/member.h"

namespace crivo {

std::vector<ml::LabelledText> trainingAugmentation(const Project& project, const PostCorpus& posts,
                                                   std::size_t dimension, const ml::Dataset& dataset,
                                                   std::span<const std::string> names, std::uint64_t seed,
                                                   const Progress& progress) {
    constexpr std::size_t mostOfEach = 20'000;
    Aids wanted;
    for (const std::string& name : names)
        wanted.insert(requireAid(name));
    const std::vector<ml::LabelledText> own =
        wanted.empty() ? std::vector<ml::LabelledText>() : ownSamples(project, posts, dataset);

    std::vector<ml::LabelledText> augmented;
    for (const Aid aid : wanted) {
        const std::vector<AugmentationSource> supplies = readAugmentationSources(project, dimension, {aid}, progress);
        const auto isSupplied = [&](std::size_t other) {
            return !readAugmentationSources(project, other, {aid}, progress).empty();
        };
        if (supplies.empty() &&
            std::ranges::none_of(ml::firstPositions(project.scheme().dimensions.size()), isSupplied))
            throw Error(lacking(aid));
        for (const AugmentationSource& supply : supplies)
            std::ranges::move(supply.samples(own, dataset.target, mostOfEach, seed), std::back_inserter(augmented));
    }
    for (ml::LabelledText& extra : augmented)
        if (extra.origin)
            extra.origin = posts.positionOf(static_cast<PostKey>(*extra.origin));
    return augmented;
}

} // namespace crivo
