#include "core/ml/augmentation/resampling.h"

#include <algorithm>
#include <cmath>

#include "core/ml/augmentation/geometry.h"
#include "core/ml/models/hyperplane.h"

namespace crivo::ml {
namespace {

constexpr std::size_t sameLabelNeighbours = 5; ///< The neighbours of its own label that an example may be mixed with.
constexpr std::size_t borderNeighbours = 10;   ///< The neighbours of any label that tell whether it is on a border.

std::vector<Positions> byLabel(std::span<const int> labels, int count) {
    std::vector<Positions> posts(count);
    for (std::size_t post = 0; post < labels.size(); ++post)
        posts[labels[post]].push_back(post);
    return posts;
}

std::size_t largest(const std::vector<Positions>& posts) {
    return std::ranges::max_element(posts, {}, &Positions::size)->size();
}

/// An example that new ones are made from.
struct Seed {
    std::size_t post = 0;
    Positions neighbours;
    double weight = 1;
    float reach = 1; ///< How far towards a neighbour a new one may lie. Negative is away from it.
};

/// Gives the seeds of the label that these examples have.
using SeedFinder = std::function<std::vector<Seed>(const Positions& posts)>;

std::vector<SparseMatrix::Entry> mix(SparseMatrix::Row from, SparseMatrix::Row to, float step) {
    std::vector<SparseMatrix::Entry> mixed;
    for (auto a = from.begin(), b = to.begin(); a != from.end() || b != to.end();) {
        const std::uint32_t index = std::min(a == from.end() ? ~0U : a->index, b == to.end() ? ~0U : b->index);
        const float start = a != from.end() && a->index == index ? (a++)->value : 0;
        const float end = b != to.end() && b->index == index ? (b++)->value : 0;
        // A step outwards would give words negative counts.
        if (const float value = std::lerp(start, end, step); value > 0)
            mixed.push_back({index, value});
    }
    return mixed;
}

void synthesize(SparseMatrix& rows, std::vector<int>& labels, const Setup& setup, const SeedFinder& findSeeds) {
    const std::vector<Positions> posts = byLabel(labels, setup.labels);
    Random random = setup.random();
    SparseMatrix grownRows = rows;
    std::vector<int> grownLabels = labels;
    for (int label = 0; label < setup.labels; ++label) {
        if (posts[label].size() < 2 || posts[label].size() == largest(posts))
            continue;
        std::vector<Seed> seeds = findSeeds(posts[label]);
        std::erase_if(seeds, [](const Seed& seed) { return seed.weight <= 0 || seed.neighbours.empty(); });
        std::vector<double> weights(seeds.size());
        std::ranges::transform(seeds, weights.begin(), &Seed::weight);
        std::discrete_distribution<std::size_t> draw(weights.begin(), weights.end());
        for (std::size_t count = posts[label].size(); !seeds.empty() && count < largest(posts); ++count) {
            const Seed& seed = seeds[draw(random)];
            const std::size_t neighbour = seed.neighbours[random() % seed.neighbours.size()];
            const float step = seed.reach * std::uniform_real_distribution<float>()(random);
            grownRows.add(mix(rows[seed.post], rows[neighbour], step));
            grownLabels.push_back(label);
        }
    }
    rows = std::move(grownRows);
    labels = std::move(grownLabels);
}

std::vector<Seed> seedsAmong(const SparseMatrix& rows, const Positions& posts, const Setup& setup) {
    std::vector<Seed> seeds;
    for (Positions& neighbours : nearest(rows, posts, posts, sameLabelNeighbours, setup))
        seeds.push_back({posts[seeds.size()], std::move(neighbours)});
    return seeds;
}

/// Seeds whose weight is the share of their nearest `count` that have other labels.
std::vector<Seed> seedsByOtherLabels(const SparseMatrix& rows, std::span<const int> labels, const Positions& posts,
                                     std::size_t count, const Setup& setup) {
    std::vector<Seed> seeds = seedsAmong(rows, posts, setup);
    const auto around = nearest(rows, posts, firstPositions(rows.size()), count, setup);
    const auto hasOtherLabel = [&](std::size_t post) { return labels[post] != labels[posts.front()]; };
    for (std::size_t i = 0; i < seeds.size(); ++i)
        seeds[i].weight = double(std::ranges::count_if(around[i], hasOtherLabel)) / double(around[i].size());
    return seeds;
}

} // namespace

Positions oversample(std::span<const int> labels, const Setup& setup) {
    const std::vector<Positions> all = byLabel(labels, setup.labels);
    Random random = setup.random();
    Positions picked = firstPositions(labels.size());
    for (const Positions& posts : all)
        for (std::size_t count = posts.size(); !posts.empty() && count < largest(all); ++count)
            picked.push_back(posts[random() % posts.size()]);
    return picked;
}

Positions undersample(std::span<const int> labels, const Setup& setup) {
    std::vector<Positions> all = byLabel(labels, setup.labels);
    std::erase(all, Positions());
    const std::size_t fewest = std::ranges::min_element(all, {}, &Positions::size)->size();
    Random random = setup.random();
    Positions picked;
    for (const Positions& posts : all)
        std::ranges::sample(posts, std::back_inserter(picked), std::ptrdiff_t(fewest), random);
    std::ranges::sort(picked);
    return picked;
}

void smote(SparseMatrix& rows, std::vector<int>& labels, const Setup& setup) {
    synthesize(rows, labels, setup, [&](const Positions& posts) { return seedsAmong(rows, posts, setup); });
}

void borderlineSmote(SparseMatrix& rows, std::vector<int>& labels, const Setup& setup) {
    synthesize(rows, labels, setup, [&](const Positions& posts) {
        std::vector<Seed> seeds = seedsByOtherLabels(rows, labels, posts, borderNeighbours, setup);
        for (Seed& seed : seeds)
            seed.weight = seed.weight >= 0.5 && seed.weight < 1 ? 1 : 0;
        return seeds;
    });
}

void svmSmote(SparseMatrix& rows, std::vector<int>& labels, const Setup& setup) {
    synthesize(rows, labels, setup, [&](const Positions& posts) {
        Hyperplane plane;
        plane.fit(rows, labels, labels[posts.front()], classWeights(labels, setup.labels, false), Loss::SquaredHinge,
                  setup);
        std::vector<Seed> seeds = seedsByOtherLabels(rows, labels, posts, borderNeighbours, setup);
        for (Seed& seed : seeds) {
            seed.reach = seed.weight >= 0.5 ? 1 : -0.5F;
            seed.weight = seed.weight < 1 && plane.margin(rows[seed.post]) < 1 ? 1 : 0;
        }
        return seeds;
    });
}

void kMeansSmote(SparseMatrix& rows, std::vector<int>& labels, const Setup& setup) {
    constexpr int clusterCount = 8;
    const std::vector<int> clusters = kMeans(rows, clusterCount, setup);
    const std::vector<int> sizes = countLabels(clusters, clusterCount);
    // The authors' exponent grows with the number of columns. On bags of words, all new vectors would then come from
    // the one cluster that has the longest posts.
    constexpr double exponent = 2;
    synthesize(rows, labels, setup, [&](const Positions& posts) {
        std::vector<Seed> seeds;
        for (const Positions& within : byLabel(select(clusters, posts), clusterCount)) {
            const Positions members = select(posts, within);
            if (members.size() <= sameLabelNeighbours ||
                members.size() * clusters.size() < posts.size() * sizes[clusters[members[0]]])
                continue;
            const double sparsity = std::pow(spread(rows.select(members)), exponent) / double(members.size());
            for (Seed& seed : seedsAmong(rows, members, setup))
                seeds.emplace_back(std::move(seed)).weight = sparsity / double(members.size());
        }
        return seeds;
    });
}

void adasyn(SparseMatrix& rows, std::vector<int>& labels, const Setup& setup) {
    synthesize(rows, labels, setup, [&](const Positions& posts) {
        return seedsByOtherLabels(rows, labels, posts, sameLabelNeighbours, setup);
    });
}

} // namespace crivo::ml
