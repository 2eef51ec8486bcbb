#include "core/project/aids/extras.h"

#include "core/ensemble/member.h"

namespace crivo {

std::vector<aids::Sample> trainingExtras(const Project& project, const PostCorpus& posts, std::size_t dimension,
                                         const learn::Task& task, std::span<const std::string> names,
                                         std::uint64_t seed, const Progress& progress) {
    constexpr std::size_t mostOfEach = 20'000;
    Aids wanted;
    for (const std::string& name : names)
        wanted.insert(requireAid(name));
    const std::vector<aids::Sample> own =
        wanted.empty() ? std::vector<aids::Sample>() : ownSamples(project, posts, task);

    std::vector<aids::Sample> extras;
    for (const Aid aid : wanted) {
        const std::vector<Supply> supplies = readSupplies(project, dimension, {aid}, progress);
        const auto isSupplied = [&](std::size_t other) {
            return !readSupplies(project, other, {aid}, progress).empty();
        };
        if (supplies.empty() &&
            std::ranges::none_of(ensemble::firstPositions(project.scheme().dimensions.size()), isSupplied))
            throw Error(lacking(aid));
        for (const Supply& supply : supplies)
            std::ranges::move(supply.samples(own, task.sought, mostOfEach, seed), std::back_inserter(extras));
    }
    for (aids::Sample& extra : extras)
        if (extra.origin)
            extra.origin = posts.positionOf(static_cast<PostKey>(*extra.origin));
    return extras;
}

} // namespace crivo
