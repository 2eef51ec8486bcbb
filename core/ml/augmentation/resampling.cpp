#include "core/ml/augmentation/resampling.h"

#include <algorithm>
#include <cmath>

#include "core/ml/augmentation/geometry.h"
#include "core/ml/models/linear.h"

namespace crivo::ml {
namespace {

constexpr std::size_t kin = 5;        ///< The neighbours of its own label that an example may be mixed with.
constexpr std::size_t onlookers = 10; ///< The neighbours of any label that tell whether it is on a border.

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
using Sower = std::function<std::vector<Seed>(const Positions& posts)>;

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

void synthesize(Examples& examples, const Setup& setup, const Sower& sow) {
    const std::vector<Positions> posts = byLabel(examples.labels, setup.labels);
    Random random = setup.random();
    Examples grown = examples;
    for (int label = 0; label < setup.labels; ++label) {
        if (posts[label].size() < 2 || posts[label].size() == largest(posts))
            continue;
        std::vector<Seed> seeds = sow(posts[label]);
        std::erase_if(seeds, [](const Seed& seed) { return seed.weight <= 0 || seed.neighbours.empty(); });
        std::vector<double> weights(seeds.size());
        std::ranges::transform(seeds, weights.begin(), &Seed::weight);
        std::discrete_distribution<std::size_t> draw(weights.begin(), weights.end());
        for (std::size_t count = posts[label].size(); !seeds.empty() && count < largest(posts); ++count) {
            const Seed& seed = seeds[draw(random)];
            const std::size_t neighbour = seed.neighbours[random() % seed.neighbours.size()];
            const float step = seed.reach * std::uniform_real_distribution<float>()(random);
            grown.rows.add(mix(examples.rows[seed.post], examples.rows[neighbour], step));
            grown.labels.push_back(label);
        }
    }
    examples = std::move(grown);
}

std::vector<Seed> seedsAmong(const Examples& examples, const Positions& posts, const Setup& setup) {
    std::vector<Seed> seeds;
    for (Positions& neighbours : nearest(examples.rows, posts, posts, kin, setup))
        seeds.push_back({posts[seeds.size()], std::move(neighbours)});
    return seeds;
}

/// Seeds whose weight is the share of their nearest `count` that have other labels.
std::vector<Seed> seedsByStrangers(const Examples& examples, const Positions& posts, std::size_t count,
                                   const Setup& setup) {
    std::vector<Seed> seeds = seedsAmong(examples, posts, setup);
    const auto around = nearest(examples.rows, posts, firstPositions(examples.rows.size()), count, setup);
    const auto isStranger = [&](std::size_t post) { return examples.labels[post] != examples.labels[posts.front()]; };
    for (std::size_t i = 0; i < seeds.size(); ++i)
        seeds[i].weight = double(std::ranges::count_if(around[i], isStranger)) / double(around[i].size());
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

void smote(Examples& examples, const Setup& setup) {
    synthesize(examples, setup, [&](const Positions& posts) { return seedsAmong(examples, posts, setup); });
}

void borderlineSmote(Examples& examples, const Setup& setup) {
    synthesize(examples, setup, [&](const Positions& posts) {
        std::vector<Seed> seeds = seedsByStrangers(examples, posts, onlookers, setup);
        for (Seed& seed : seeds)
            seed.weight = seed.weight >= 0.5 && seed.weight < 1 ? 1 : 0;
        return seeds;
    });
}

void svmSmote(Examples& examples, const Setup& setup) {
    synthesize(examples, setup, [&](const Positions& posts) {
        Hyperplane plane;
        plane.fit(examples, examples.labels[posts.front()], examples.weights(setup.labels, false), Loss::SquaredHinge,
                  setup);
        std::vector<Seed> seeds = seedsByStrangers(examples, posts, onlookers, setup);
        for (Seed& seed : seeds) {
            seed.reach = seed.weight >= 0.5 ? 1 : -0.5F;
            seed.weight = seed.weight < 1 && plane.margin(examples.rows[seed.post]) < 1 ? 1 : 0;
        }
        return seeds;
    });
}

void kMeansSmote(Examples& examples, const Setup& setup) {
    constexpr int clusterCount = 8;
    const std::vector<int> clusters = kMeans(examples.rows, clusterCount, setup);
    const std::vector<int> sizes = countLabels(clusters, clusterCount);
    // The authors' exponent grows with the number of columns. On bags of words, all new vectors would then come from
    // the one cluster that has the longest posts.
    constexpr double exponent = 2;
    synthesize(examples, setup, [&](const Positions& posts) {
        std::vector<Seed> seeds;
        for (const Positions& within : byLabel(select(clusters, posts), clusterCount)) {
            const Positions members = select(posts, within);
            if (members.size() <= kin || members.size() * clusters.size() < posts.size() * sizes[clusters[members[0]]])
                continue;
            const double sparsity = std::pow(spread(examples.rows.select(members)), exponent) / double(members.size());
            for (Seed& seed : seedsAmong(examples, members, setup))
                seeds.emplace_back(std::move(seed)).weight = sparsity / double(members.size());
        }
        return seeds;
    });
}

void adasyn(Examples& examples, const Setup& setup) {
    synthesize(examples, setup, [&](const Positions& posts) { return seedsByStrangers(examples, posts, kin, setup); });
}

} // namespace crivo::ml
