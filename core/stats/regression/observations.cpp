#include "core/stats/regression/observations.h"

#include <algorithm>

#include "core/ml/evaluation/newton.h"

namespace crivo::stats {
namespace {

constexpr std::size_t foldCount = 10;
constexpr std::size_t enoughExamples = 5000; // More would slow the calibration, and hardly improve it.

/// An era is the draws that share one forecast. Era 0 is those before the first.
class Eras {
public:
    explicit Eras(const LabelSample& labels) {
        for (const Forecast& forecast : labels.forecasts)
            starts_.push_back(forecast.fromDraw);
        starts_.push_back(labels.audit.draws());
    }

    std::size_t size() const { return starts_.size() - 1; }
    std::size_t of(std::size_t draw) const { return std::ranges::upper_bound(starts_, draw) - starts_.begin() - 1; }
    double presence(const Audit& audit, std::size_t post, std::size_t era) const {
        return audit.presence(post, starts_[era], starts_[era + 1]);
    }

private:
    std::vector<std::size_t> starts_{0};
};

/// Predicts a label from the terms, the era and the frozen model's log-odds. Each fold of the posts has coefficients of
/// its own, which are fitted to the audit posts of the other folds.
class Calibrator {
public:
    Calibrator(const LabelSample& labels, const DesignMatrix& design, const Eras& eras,
               std::span<const Audit::Drawn> sample)
        : labels_(labels), design_(design), slope_(design.terms() + static_cast<Eigen::Index>(eras.size())) {
        std::vector<std::pair<std::size_t, Eigen::VectorXd>> examples;
        DesignMatrix::Row row;
        for (const auto [post, draw] : sample | std::views::stride(sample.size() / enoughExamples + 1)) {
            if (labels.facts[post] == Fact::Unknown)
                continue;
            Eigen::VectorXd& inputs = examples.emplace_back(post, Eigen::VectorXd::Zero(slope_ + 1)).second;
            read(post, row);
            for (const auto [term, value] : row)
                inputs[term] = value;
            inputs[design.terms() + static_cast<Eigen::Index>(eras.of(draw))] = 1;
            inputs[slope_] = logOdds(post, eras.of(draw));
        }
        inParallel(foldCount, [&](std::size_t fold) {
            coefficients_[fold] = ml::fitByNewton(prior(), 1e-4, [&](ml::Derivatives<Eigen::Dynamic>& loss) {
                for (const auto& [post, inputs] : examples)
                    if (foldOf(post) != fold)
                        loss.addLogistic(inputs, labels.facts[post] == Fact::Yes);
            });
        });
    }

    /// A post's row of the design, with extreme values pulled in so that they do not decide its prediction.
    void read(std::size_t post, DesignMatrix::Row& row) const {
        design_.read(post, row);
        for (DesignMatrix::Entry& entry : row)
            entry.value = std::clamp(entry.value, -4.0, 4.0);
    }

    double predict(std::size_t post, const DesignMatrix::Row& row, std::size_t era) const {
        const Eigen::VectorXd& fitted = coefficients_[foldOf(post)];
        return meanAt(Link::Logit, dot(row, fitted) + fitted[design_.terms() + static_cast<Eigen::Index>(era)] +
                                       fitted[slope_] * logOdds(post, era));
    }

private:
    /// The multiplier scatters positions, so that the folds follow no pattern in the imported file.
    static std::size_t foldOf(std::size_t post) { return (post * 0x9E3779B97F4A7C15ULL >> 32) % foldCount; }

    double logOdds(std::size_t post, std::size_t era) const {
        const auto halfUnits = [](Level level) { return static_cast<double>(std::to_underlying(level)); };
        return era == 0 ? 0 : (halfUnits(labels_.forecasts[era - 1].levels[post]) - evenOdds_) / 2;
    }

    /// With few audit posts, the frozen model is taken nearly as it is.
    ml::NormalPrior<Eigen::Dynamic> prior() const {
        ml::NormalPrior<Eigen::Dynamic> normal{Eigen::VectorXd::Zero(slope_ + 1),
                                               Eigen::VectorXd::Constant(slope_ + 1, 4),
                                               Eigen::VectorXd::Constant(slope_ + 1, ml::unbounded)};
        normal.mean[slope_] = 1;
        normal.precision[0] = normal.precision[design_.terms()] = 0.1; // The intercept, and the era with no model.
        return normal;
    }

    const LabelSample& labels_;
    const DesignMatrix& design_;
    Eigen::Index slope_; // The place of the coefficient of the log-odds.
    double evenOdds_ = std::to_underlying(levelOf(0.5F)) - 0.5;
    std::array<Eigen::VectorXd, foldCount> coefficients_;
};

std::vector<Knowledge> knowledgeOf(const LabelSample& labels) {
    std::vector<Knowledge> known;
    known.reserve(labels.facts.size());
    for (const Fact fact : labels.facts)
        known.push_back(fact == Fact::Unknown ? Knowledge::Unknown : Knowledge::Decided);
    for (const std::size_t post : labels.evidence.guesses | std::views::keys)
        known[post] = Knowledge::Guessed;
    for (const std::size_t post : labels.evidence.assisted | std::views::keys)
        known[post] = Knowledge::Assisted;
    return known;
}

/// The frames that are estimated from the audit. The others have no draw, or are so nearly labelled in full that a
/// census is more precise, even with the rest at their worst.
std::vector<bool> sampledFrames(std::span<const std::uint32_t> posts, const Audit& audit,
                                std::span<const Audit::Drawn> sample, std::span<const Knowledge> known) {
    constexpr double narrowest = 3; // No interval from a sample is narrower than the weight of this many posts.
    std::vector<double> openInPool(audit.frames());
    std::vector<double> openInSample(audit.frames());
    for (const std::size_t post : posts)
        openInPool[audit.frameOf(post)] += known[post] >= Knowledge::Guessed ? audit.presence(post) : 0;
    for (const auto [post, draw] : sample)
        openInSample[audit.frameOf(post)] += known[post] >= Knowledge::Guessed ? 1 : 0;
    std::vector<bool> sampled(audit.frames());
    for (const auto [post, draw] : sample) {
        const std::size_t frame = audit.frameOf(post);
        sampled[frame] = openInPool[frame] * audit.exposure(frame) > openInSample[frame] + narrowest;
    }
    return sampled;
}

/// The chance that the label is there, for each answer under a suggestion. The mistakes that AnchoringCheck finds are
/// shared among the accepted suggestions by the model's doubt about each.
std::map<std::size_t, double> assistedChances(const Evidence& evidence) {
    const AnchoringCheck check(evidence.blind);
    const auto doubt = [](const AssistedAnswer& answer) {
        return answer.yes == answer.suggestedYes ? std::abs((answer.yes ? 1 : 0) - answer.probability) + 1e-6 : 0;
    };
    std::map<std::size_t, double> chances;
    for (const bool suggestedYes : {false, true}) {
        std::vector<AssistedAnswer> answers;
        double allDoubt = 0;
        for (const AssistedAnswer& answer : evidence.assisted | std::views::values)
            if (answer.suggestedYes == suggestedYes)
                allDoubt += doubt(answers.emplace_back(answer));
        const double perDoubt = allDoubt > 0 ? check.correction(answers).estimate / allDoubt : 0;
        for (const auto& [post, answer] : evidence.assisted)
            if (answer.suggestedYes == suggestedYes)
                chances[post] = std::clamp((answer.yes ? 1 : 0) + perDoubt * doubt(answer), 0.0, 1.0);
    }
    return chances;
}

void fillInLabels(std::span<Observation> observations, const LabelSample& labels) {
    const std::map<std::size_t, double> assisted = assistedChances(labels.evidence);
    for (Observation& one : observations) {
        if (one.decided())
            one.label = labels.facts[one.post] == Fact::Yes ? 1 : 0;
        else if (one.knowledge == Knowledge::Unknown)
            one.label = one.prediction;
        else
            one.label = static_cast<float>((one.open() ? labels.evidence.guesses : assisted).at(one.post));
    }
}

} // namespace

std::vector<Observation> observe(std::span<const std::uint32_t> posts, const LabelSample& labels,
                                 const DesignMatrix& design) {
    const Audit& audit = labels.audit;
    const Eras eras(labels);
    std::vector<Audit::Drawn> sample;
    std::ranges::copy_if(audit.sample(), std::back_inserter(sample),
                         [&](const Audit::Drawn& drawn) { return std::ranges::binary_search(posts, drawn.post); });
    const std::vector<Knowledge> known = knowledgeOf(labels);
    const std::vector<bool> sampled = sampledFrames(posts, audit, sample, known);
    const Calibrator calibrator(labels, design, eras, sample);
    std::vector<float> corrections;
    corrections.reserve(audit.frames());
    for (std::size_t frame = 0; frame < audit.frames(); ++frame)
        corrections.push_back(static_cast<float>(std::max(0.0, audit.finiteCorrection(frame))));

    const auto observeOne = [&](std::uint32_t post, DesignMatrix::Row& row) {
        calibrator.read(post, row);
        const std::size_t frame = audit.frameOf(post);
        double presence = 0;
        double predicted = 0;
        for (std::size_t era = 0; sampled[frame] && era < eras.size(); ++era) {
            const double present = eras.presence(audit, post, era);
            presence += present;
            predicted += present > 0 ? present * calibrator.predict(post, row, era) : 0;
        }
        // A frozen model may have learned from an answered post of the census, so that gets the prediction of no model.
        const std::size_t lastUnseen = known[post] == Knowledge::Unknown ? eras.size() - 1 : 0;
        predicted = presence > 0 ? predicted / presence : calibrator.predict(post, row, lastUnseen);
        return Observation{.post = post,
                           .knowledge = known[post],
                           .prediction = static_cast<float>(predicted),
                           .presence = static_cast<float>(presence),
                           .exposure = static_cast<float>(presence > 0 ? audit.exposure(frame) : 0),
                           .finiteCorrection = corrections[frame]};
    };
    std::vector<Observation> observations(posts.size());
    inParallel(posts.size(), postsPerCore, [&](std::size_t begin, std::size_t end) {
        DesignMatrix::Row row;
        for (std::size_t index = begin; index < end; ++index)
            observations[index] = observeOne(posts[index], row);
    });

    DesignMatrix::Row row;
    for (const auto [post, draw] : sample) {
        if (!sampled[audit.frameOf(post)])
            continue;
        Observation& one = observations[std::ranges::lower_bound(posts, post) - posts.begin()];
        calibrator.read(post, row);
        one.prediction = static_cast<float>(calibrator.predict(post, row, eras.of(draw)));
        one.auditWeight += 1 / one.exposure;
    }
    fillInLabels(observations, labels);
    return observations;
}

} // namespace crivo::stats
