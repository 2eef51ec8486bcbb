#include "core/workflows/head_start/training_augmentation.h"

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
        wanted.empty() ? std::vector<ml::LabelledText>() : labelledTexts(project, posts, dataset);

    std::vector<ml::LabelledText> augmented;
    for (const Aid aid : wanted) {
        const std::vector<AugmentationSource> sources = readAugmentationSources(project, dimension, {aid}, progress);
        const auto hasSource = [&](std::size_t other) {
            return !readAugmentationSources(project, other, {aid}, progress).empty();
        };
        if (sources.empty() && std::ranges::none_of(ml::firstPositions(project.scheme().dimensions.size()), hasSource))
            throw Error(whatAidNeeds(aid));
        for (const AugmentationSource& source : sources)
            std::ranges::move(source.examples(own, dataset.target, mostOfEach, seed), std::back_inserter(augmented));
    }
    for (ml::LabelledText& added : augmented)
        if (added.origin)
            added.origin = posts.positionOf(static_cast<PostKey>(*added.origin));
    return augmented;
}

} // namespace crivo
