#include "core/ml/filter/svm.h"

#include <algorithm>
#include <numeric>
#include <random>

#include "core/ml/filter/kernels.h"

namespace crivo::ml {
namespace {

constexpr float smoothing = 2;    // Pseudo-counts of each feature, shared out between the classes.
constexpr float baseScale = 0.6F; // The scale of a feature that leans to neither class.
constexpr float quietLean = 0.5F; // How much a lean counts when it is away from the marked class.
constexpr float biasGain = 0.2F;
constexpr float tolerance = 0.02F; // Of the root mean square of the gradient, in units of the margin.
constexpr int mostPasses = 50;
constexpr int onlineRounds = 3;
constexpr std::size_t revisitedPerRound = 128;
constexpr std::size_t revisitingStride = 2'147'483'647; // A prime, since neighbouring examples are often alike.

Lanes lanesThatSee(const SvmExample& example) {
    Lanes sees = Lanes::Ones();
    if (example.fold != noFold)
        sees[example.fold] = 0;
    return sees;
}

float signOf(const SvmExample& example) {
    return example.positive ? 1 : -1;
}

/// One step of dual coordinate descent (Hsieh et al. 2008) for one example, in each lane.
template <class Array>
struct DualStep {
    Array curvature;
    Array length; ///< How much the unsigned dual grows.

    /// `margin` includes the bias, and `cost` the example's weight.
    DualStep(const Array& margin, const Array& ofFeatures, const Array& duals, float sign, float cost) {
        const float ridge = 1 / (2 * cost);
        const Array alpha = duals * sign;
        curvature = ofFeatures + (biasGain + ridge);
        length = ((1 - margin * sign - alpha * ridge) / curvature).max(-alpha);
    }
};

/// How much it counts that a feature leans to a class with the given share of the examples.
Lanes worthOfLean(MarkedClass toward, MarkedClass marked, const Lanes& share) {
    if (marked == MarkedClass::Rarer)
        return (2 * (1 - share)).max(quietLean).min(1);
    return Lanes::Constant(toward == marked ? 1 : quietLean);
}

/// The weights of words and their parts.
class WordModel {
public:
    static constexpr float cost = 0.2F; // The usual C.

    WordModel(const FeatureRows& rows, std::span<const SvmExample> examples, MarkedClass marked)
        : rows_(rows), features_(rows.columns().size()) {
        scaleFeatures(examples, marked);
    }

    Response respond(std::size_t row) const { return respondTo(rows_[row], features_); }

    void shift(std::size_t row, const Lanes& by) { shiftAlong(rows_[row], features_, by); }

    void copyFullModel(SvmFit& fit) const {
        fit.weights.reserve(features_.size());
        fit.gains.reserve(features_.size());
        for (const LaneFeature& feature : features_) {
            fit.weights.push_back(feature.weight[fullLane]);
            fit.gains.push_back(feature.gain[fullLane]);
        }
        fit.gainOfNew = gainOfNew_;
    }

private:
    /// Scales each feature by its rarity and by how far it leans to one class (after Wang and Manning 2012). Each lane
    /// counts only the examples that it sees, or the held-out labels would leak into its features.
    void scaleFeatures(std::span<const SvmExample> examples, MarkedClass marked) {
        Lanes posts = Lanes::Zero();
        Lanes positivePosts = Lanes::Zero();
        Lanes inPositive = Lanes::Ones();
        Lanes inAll = Lanes::Constant(2);
        // Until they are set below, `weight` counts the positive examples with a feature, and `gain` the negative.
        for (const SvmExample& example : examples) {
            const Lanes sees = lanesThatSee(example) * example.weight;
            countIn(rows_[example.row], features_, example.positive ? &LaneFeature::weight : &LaneFeature::gain, sees);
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
        const Lanes upward = worthOfLean(MarkedClass::Positive, marked, positiveShare);
        const Lanes downward = worthOfLean(MarkedClass::Negative, marked, 1 - positiveShare);
        const auto gainOf = [&](const Lanes& positives, const Lanes& negatives) -> Lanes {
            const Lanes lean = ((positives + positivePrior) / ((negatives + smoothing - positivePrior) * odds)).log();
            const Lanes rarity = 1 + ((posts + 1) / (positives + negatives + 1)).log();
            return (rarity * (baseScale + (lean * upward).max(-lean * downward))).square();
        };
        Lanes totalGain = Lanes::Constant(1e-6F);
        // Most features are in one post only, so they lie side by side and have the same counts.
        LaneFeature last{Lanes::Constant(-1)};
        Lanes gain = Lanes::Zero();
        for (LaneFeature& feature : features_) {
            const Lanes count = feature.weight + feature.gain;
            if (((feature.weight - last.weight).abs() + (feature.gain - last.gain).abs()).sum() != 0) {
                gain = gainOf(feature.weight, feature.gain);
                last = feature;
            }
            feature = {Lanes::Zero(), gain};
            totalGain += feature.gain * count;
        }
        // An average gain of one lets the same cost suit every corpus.
        const Lanes toAverage = inAll / totalGain;
        for (LaneFeature& feature : features_)
            feature.gain *= toAverage;
        gainOfNew_ = {gainOf(Lanes::Zero(), Lanes::Ones())[fullLane] * toAverage[fullLane],
                      gainOf(Lanes::Ones(), Lanes::Zero())[fullLane] * toAverage[fullLane]};
    }

    const FeatureRows& rows_;
    std::vector<LaneFeature> features_;
    std::array<float, 2> gainOfNew_{};
};

/// The weights of embeddings. Those are taken around their mean and to a spread of 1, so that one cost suits every
/// encoder and corpus. No label has a part in that.
class EmbeddingModel {
public:
    static constexpr float cost = 0.2F;

    EmbeddingModel(std::span<const Embeddings::Row> rows, Eigen::Index width, std::span<const SvmExample> examples,
                   const Matrix& prior)
        : rows_(rows),
          mean_(Eigen::VectorXf::Zero(width)),
          weights_(LaneWeights::Zero(width, Lanes::SizeAtCompileTime)) {
        std::ranges::copy(prior.values(), weights_.data()); // Each of its rows is a lane's column.
        for (const SvmExample& example : examples)
            mean_ += unit(example.row);
        mean_ /= static_cast<float>(examples.size());
        gain_ = 1 / std::max(1 - mean_.squaredNorm(), 1e-4F);
    }

    Response respond(std::size_t row) {
        centre(row);
        return {weights_.transpose() * centred_, Lanes::Constant(gain_ * centred_.squaredNorm())};
    }

    void shift(std::size_t row, const Lanes& by) {
        centre(row);
        weights_.noalias() += centred_ * (gain_ * by).matrix().transpose();
    }

    void copyFullModel(SvmFit& fit) const {
        fit.weights.assign(weights_.col(fullLane).begin(), weights_.col(fullLane).end());
        fit.bias -= weights_.col(fullLane).dot(mean_);
    }

private:
    using LaneWeights = Eigen::Matrix<float, Eigen::Dynamic, Lanes::SizeAtCompileTime>;

    const Eigen::VectorXf& unit(std::size_t row) {
        centred_.resize(mean_.size());
        const auto [numbers, scale] = rows_[row];
        std::transform(numbers, numbers + mean_.size(), centred_.data(),
                       [scale](float number) { return number * scale; });
        return centred_;
    }

    void centre(std::size_t row) {
        if (std::exchange(current_, row) != row)
            centred_ = unit(row) - mean_;
    }

    std::span<const Embeddings::Row> rows_;
    Eigen::VectorXf mean_;
    LaneWeights weights_;
    float gain_ = 1;
    std::optional<std::size_t> current_; // The row that `centred_` holds.
    Eigen::VectorXf centred_;
};

template <class Model>
SvmFit solve(Model model, std::span<SvmExample> examples, std::size_t known) {
    SvmFit fit;
    fit.heldOut.resize(examples.size());
    Lanes bias = Lanes::Zero();
    const auto shift = [&](const SvmExample& example, const Lanes& by) {
        if ((by == 0).all())
            return;
        bias += by * biasGain;
        model.shift(example.row, by);
    };
    // Gives the gradient that it found.
    const auto improve = [&](SvmExample& example, float& heldOut) -> Lanes {
        const Response response = model.respond(example.row);
        const Lanes margin = response.margin + bias;
        heldOut = margin[example.fold];

        const float sign = signOf(example);
        Eigen::Map<Lanes> duals(example.duals.data());
        const DualStep<Lanes> step(margin, response.curvature, duals, sign, Model::cost * example.weight);
        const Lanes length = step.length * lanesThatSee(example);
        duals += length * sign;
        shift(example, length * sign);
        return length * step.curvature;
    };

    for (SvmExample& example : examples.first(known)) {
        Eigen::Map<Lanes> duals(example.duals.data());
        duals = (duals * signOf(example)).max(0) * signOf(example) * lanesThatSee(example);
        shift(example, duals);
    }

    // Newest first at the start, so that the rest can adapt to what has changed within the same pass.
    std::vector<std::size_t> order(known);
    std::ranges::iota(order | std::views::reverse, 0);
    std::minstd_rand random(known + 1);
    for (int pass = 0; pass < mostPasses; ++pass) {
        Lanes squares = Lanes::Zero();
        for (const std::size_t i : order)
            squares += improve(examples[i], fit.heldOut[i]).square();
        if (squares.maxCoeff() <= tolerance * tolerance * static_cast<float>(known))
            break;
        for (std::size_t i = 1; i < known; ++i) // Unlike std::shuffle, the same with every standard library.
            std::swap(order[i], order[random() % (i + 1)]);
    }

    for (std::size_t i = known; i < examples.size(); ++i)
        fit.heldOut[i] = (model.respond(examples[i].row).margin + bias)[examples[i].fold];
    fit.bias = bias[fullLane];
    model.copyFullModel(fit);
    return fit;
}

} // namespace

SvmFit fitSvm(const FeatureRows& rows, std::span<SvmExample> examples, std::size_t known, MarkedClass marked) {
    return solve(WordModel(rows, examples.first(known), marked), examples, known);
}

SvmFit fitSvm(std::span<const Embeddings::Row> rows, std::size_t width, std::span<SvmExample> examples,
              std::size_t known, const Matrix& prior) {
    return solve(EmbeddingModel(rows, static_cast<Eigen::Index>(width), examples.first(known), prior), examples, known);
}

OnlineSvm::OnlineSvm(SvmFit fit, std::span<const SvmExample> examples) : fit_(std::move(fit)) {
    examples_.reserve(examples.size());
    for (const SvmExample& example : examples)
        examples_.push_back({example.row, signOf(example), example.weight, example.duals[fullLane]});
}

void OnlineSvm::learn(const FeatureRows& rows, std::span<const SvmExample> added) {
    const std::size_t earlier = examples_.size();
    fit_.weights.resize(rows.columns().size());
    for (const SvmExample& example : added) {
        examples_.push_back({example.row, signOf(example), example.weight});
        for (const FeatureRows::Entry entry : rows[example.row]) // Columns are numbered as they first come.
            if (entry.column >= fit_.gains.size())
                fit_.gains.resize(entry.column + 1, fit_.gainOfNew[example.positive ? 1 : 0]);
    }
    // A step for a new example also moves the bias and the common features, and so every margin. Any few hundred of
    // the earlier examples are enough to move those back.
    for (int round = 0; round < onlineRounds; ++round) {
        for (Known& example : std::span(examples_).subspan(earlier))
            improve(rows, example);
        for (std::size_t i = 0; i < std::min(revisitedPerRound, earlier); ++i) {
            next_ = (next_ + revisitingStride) % earlier;
            improve(rows, examples_[next_]);
        }
    }
}

void OnlineSvm::improve(const FeatureRows& rows, Known& example) {
    using Lane = Eigen::Array<float, 1, 1>;
    float margin = fit_.bias;
    float curvature = 0;
    for (const auto [column, value] : rows[example.row]) {
        margin += fit_.weights[column] * value;
        curvature += fit_.gains[column] * value * value;
    }
    const DualStep<Lane> step(Lane::Constant(margin), Lane::Constant(curvature), Lane::Constant(example.dual),
                              example.sign, WordModel::cost * example.weight);
    const float by = step.length[0] * example.sign;
    if (by == 0)
        return;
    example.dual += by;
    fit_.bias += by * biasGain;
    for (const auto [column, value] : rows[example.row])
        fit_.weights[column] += fit_.gains[column] * by * value;
}

} // namespace crivo::ml
