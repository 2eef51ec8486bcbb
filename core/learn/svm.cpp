#include "core/learn/svm.h"

#include <algorithm>
#include <numeric>
#include <random>
#include <unordered_map>

#include <Eigen/Core>

namespace crivo::learn {
namespace {

// The eight models differ only in which examples they see. With one in each lane of a vector, a single walk over the
// features trains them all, for little more than the price of one.
using Lanes = Eigen::Array<float, foldCount + 1, 1>;
constexpr int fullLane = foldCount;

constexpr float cost = 0.2F;      // The usual C.
constexpr float smoothing = 2;    // Imagined occurrences of each feature, shared out between the classes.
constexpr float baseScale = 0.6F; // The scale of a feature that leans to neither class.
constexpr float quietLean = 0.5F; // How much a lean counts when it is away from the telling class.
constexpr float biasGain = 0.2F;
constexpr float tolerance = 0.02F; // Of the root mean square of the gradient, in units of the margin.
constexpr int mostPasses = 50;

/// One cache line. Scaling a feature by s is the same as letting its weight learn s² times as fast, so the rows can
/// stay as they are, and the weights come out ready for unscaled features.
struct alignas(64) Feature {
    Lanes weight = Lanes::Zero();
    Lanes gain = Lanes::Zero();
};

Lanes lanesThatSee(const SvmExample& example) {
    Lanes sees = Lanes::Ones();
    if (example.fold != noFold)
        sees[example.fold] = 0;
    return sees;
}

float signOf(const SvmExample& example) {
    return example.positive ? 1 : -1;
}

/// How much it counts that a feature leans to a class with the given share of the examples.
Lanes worthOfLean(Telling toward, Telling telling, const Lanes& share) {
    if (telling == Telling::Rarer)
        return (2 * (1 - share)).max(quietLean).min(1);
    return Lanes::Constant(toward == telling ? 1 : quietLean);
}

class Solver {
public:
    Solver(const FeatureRows& rows, std::span<SvmExample> examples, Telling telling)
        : rows_(rows), features_(rows.columns().size()) {
        scaleFeatures(examples, telling);
        for (SvmExample& example : examples) {
            Eigen::Map<Lanes> duals(example.duals.data());
            duals = (duals * signOf(example)).max(0) * signOf(example) * lanesThatSee(example);
            shift(example, duals);
        }
    }

    /// One step of dual coordinate descent (Hsieh et al. 2008). Returns the gradient that it found.
    Lanes improve(SvmExample& example, float& heldOut) {
        const float ridge = 1 / (2 * cost * example.weight);
        Lanes margin = bias_;
        Lanes curvature = Lanes::Constant(biasGain + ridge);
        for (const auto [column, value] : rows_[example.row]) {
            margin += features_[column].weight * value;
            curvature += features_[column].gain * (value * value);
        }
        heldOut = margin[example.fold];

        const float sign = signOf(example);
        Eigen::Map<Lanes> duals(example.duals.data());
        const Lanes alpha = duals * sign;
        const Lanes step = ((1 - margin * sign - alpha * ridge) / curvature).max(-alpha) * lanesThatSee(example);
        duals += step * sign;
        shift(example, step * sign);
        return step * curvature;
    }

    float heldOutMargin(const SvmExample& example) const {
        float margin = bias_[example.fold];
        for (const auto [column, value] : rows_[example.row])
            margin += features_[column].weight[example.fold] * value;
        return margin;
    }

    void copyFullModel(SvmFit& fit) const {
        fit.bias = bias_[fullLane];
        fit.weights.reserve(features_.size());
        for (const Feature& feature : features_)
            fit.weights.push_back(feature.weight[fullLane]);
    }

private:
    /// Scales each feature by its rarity and by how far it leans to one class (after Wang and Manning 2012). Each lane
    /// counts only the examples that it sees, or the held-out labels would leak into its features.
    void scaleFeatures(std::span<const SvmExample> examples, Telling telling) {
        Lanes posts = Lanes::Zero();
        Lanes positivePosts = Lanes::Zero();
        Lanes inPositive = Lanes::Ones();
        Lanes inAll = Lanes::Constant(2);
        // Until they are set below, `weight` counts the positive examples with a feature, and `gain` the negative.
        for (const SvmExample& example : examples) {
            const Lanes sees = lanesThatSee(example) * example.weight;
            Lanes Feature::* const count = example.positive ? &Feature::weight : &Feature::gain;
            for (const FeatureRows::Entry entry : rows_[example.row])
                features_[entry.column].*count += sees;
            const auto length = static_cast<float>(rows_[example.row].size());
            posts += sees;
            inAll += sees * length;
            if (example.positive) {
                positivePosts += sees;
                inPositive += sees * length;
            }
        }

        const Lanes odds = inPositive / (inAll - inPositive);
        const Lanes positivePrior = smoothing * inPositive / inAll;
        const Lanes positiveShare = (positivePosts + 1) / (posts + 2);
        const Lanes upward = worthOfLean(Telling::Positive, telling, positiveShare);
        const Lanes downward = worthOfLean(Telling::Negative, telling, 1 - positiveShare);
        Lanes totalGain = Lanes::Constant(1e-6F);
        for (Feature& feature : features_) {
            const Lanes count = feature.weight + feature.gain;
            const Lanes lean =
                ((feature.weight + positivePrior) / ((feature.gain + smoothing - positivePrior) * odds)).log();
            const Lanes rarity = 1 + ((posts + 1) / (count + 1)).log();
            feature.gain = (rarity * (baseScale + (lean * upward).max(-lean * downward))).square();
            feature.weight = 0;
            totalGain += feature.gain * count;
        }
        // An average gain of one lets the same cost suit every corpus.
        const Lanes toAverage = inAll / totalGain;
        for (Feature& feature : features_)
            feature.gain *= toAverage;
    }

    void shift(const SvmExample& example, const Lanes& by) {
        if ((by == 0).all())
            return;
        const Lanes amount = by; // A copy cannot alias the weights, and so stays in registers.
        bias_ += amount * biasGain;
        for (const auto [column, value] : rows_[example.row])
            features_[column].weight += features_[column].gain * (amount * value);
    }

    const FeatureRows& rows_;
    std::vector<Feature> features_;
    Lanes bias_ = Lanes::Zero();
};

} // namespace

void dealFolds(std::span<SvmExample> examples) {
    std::unordered_map<std::size_t, int> foldOfRow;
    std::array<int, 2> dealt{};
    for (SvmExample& example : examples) {
        int& turn = dealt[example.positive ? 1 : 0];
        const auto [known, isNew] = foldOfRow.try_emplace(example.row, turn % foldCount);
        turn += isNew;
        example.fold = known->second;
    }
}

SvmFit fitSvm(const FeatureRows& rows, std::span<SvmExample> examples, std::size_t known, Telling telling) {
    Solver solver(rows, examples.first(known), telling);
    SvmFit fit;
    fit.heldOut.resize(examples.size());

    // Newest first at the start, so that the rest can adapt to what has changed within the same pass.
    std::vector<std::size_t> order(known);
    std::iota(order.rbegin(), order.rend(), 0);
    std::minstd_rand random(known + 1);
    for (int pass = 0; pass < mostPasses; ++pass) {
        Lanes squares = Lanes::Zero();
        for (const std::size_t i : order)
            squares += solver.improve(examples[i], fit.heldOut[i]).square();
        if (squares.maxCoeff() <= tolerance * tolerance * static_cast<float>(known))
            break;
        for (std::size_t i = 1; i < known; ++i) // Unlike std::shuffle, the same with every standard library.
            std::swap(order[i], order[random() % (i + 1)]);
    }

    for (std::size_t i = known; i < examples.size(); ++i)
        fit.heldOut[i] = solver.heldOutMargin(examples[i]);
    solver.copyFullModel(fit);
    return fit;
}

} // namespace crivo::learn
