#include "core/ml/ensemble/combination.h"

#include <algorithm>
#include <cmath>

#include "core/ml/evaluation/newton.h"

namespace crivo::ml {
namespace {

/// What each weight multiplies: the evidence of each member for each label, then each label's nearness on a scale.
Votes evidenceOf(const Votes& votes, Kind kind) {
    // Limits the weight of a member that is certain.
    constexpr float smoothing = 1e-3F;
    Votes evidence = votes;
    Matrix nearness(votes.front().rows(), votes.front().columns());
    const int labels = int(nearness.columns());
    for (Matrix& member : evidence) {
        for (std::size_t row = 0; row < member.rows(); ++row) {
            const std::span vote = member[row];
            if (isZero(vote))
                continue;
            float mean = 0;
            for (int label = 0; label < labels; ++label)
                mean += float(label) * vote[label];
            for (int label = 0; label < labels; ++label) {
                if (isScale(kind))
                    nearness[row][label] -=
                        (float(label) - mean) * (float(label) - mean) / float(labels * votes.size());
                vote[label] = std::log(vote[label] + smoothing) -
                              (kind == Kind::Multi ? std::log(1 - vote[label] + smoothing) : 0);
            }
        }
    }
    evidence.push_back(std::move(nearness));
    return evidence;
}

Matrix combine(const Votes& evidence, std::span<const double> parameters, Kind kind) {
    Matrix scores(evidence.front().rows(), evidence.front().columns());
    for (std::size_t row = 0; row < scores.rows(); ++row) {
        for (std::size_t label = 0; label < scores.columns(); ++label) {
            double score = parameters[evidence.size() + label];
            for (std::size_t i = 0; i < evidence.size(); ++i)
                score += parameters[i] * evidence[i][row][label];
            scores[row][label] = float(score);
        }
        toProbabilities(scores[row], kind);
    }
    return scores;
}

/// Adds the cross-entropy of some rows. The coefficients are the weights of the evidence, and then the labels' biases.
void addCrossEntropy(Derivatives<Eigen::Dynamic>& loss, const Votes& evidence, const Matrix& targets,
                     const Positions& rows, Kind kind) {
    const Matrix probabilities = combine(evidence, {loss.at.data(), std::size_t(loss.at.size())}, kind);
    const Eigen::Index weights = std::ssize(evidence);
    const auto labels = Eigen::Index(targets.columns());
    const auto vectorOf = [&](std::span<const float> row) -> Eigen::VectorXd {
        return Eigen::VectorXf::Map(row.data(), labels).cast<double>();
    };
    Eigen::MatrixXd inputs(labels, weights);
    for (const std::size_t row : rows) {
        for (Eigen::Index i = 0; i < weights; ++i)
            inputs.col(i) = vectorOf(evidence[i][row]);
        const Eigen::VectorXd p = vectorOf(probabilities[row]);
        const Eigen::VectorXd errors = p - vectorOf(targets[row]);
        Eigen::MatrixXd curvature = p.asDiagonal();
        if (kind == Kind::Multi)
            curvature.diagonal() -= p.cwiseAbs2();
        else
            curvature -= p.lazyProduct(p.transpose());
        const Eigen::MatrixXd mixed = curvature.lazyProduct(inputs);
        loss.gradient.head(weights) += inputs.transpose().lazyProduct(errors);
        loss.gradient.tail(labels) += errors;
        loss.hessian.topLeftCorner(weights, weights) += inputs.transpose().lazyProduct(mixed);
        loss.hessian.topRightCorner(weights, labels) += mixed.transpose();
        loss.hessian.bottomLeftCorner(labels, weights) += mixed;
        loss.hessian.bottomRightCorner(labels, labels) += curvature;
    }
}

/// Minimizes the cross-entropy on `rows`, with priors of these precisions around `start`, and no weight below zero.
std::vector<double> regress(const Votes& evidence, const Matrix& targets, const Positions& rows, Kind kind,
                            const std::vector<double>& start, double weightPrecision, double biasPrecision) {
    const Eigen::Index size = std::ssize(start);
    NormalPrior<Eigen::Dynamic> prior{Eigen::VectorXd::Map(start.data(), size),
                                      Eigen::VectorXd::Constant(size, biasPrecision),
                                      Eigen::VectorXd::Constant(size, unbounded)};
    prior.precision.head(evidence.size()).setConstant(weightPrecision);
    prior.least.head(evidence.size()).setZero();
    const Eigen::VectorXd fitted =
        fitByNewton(prior, 1e-3, [&](auto& loss) { addCrossEntropy(loss, evidence, targets, rows, kind); });
    return {fitted.begin(), fitted.end()};
}

} // namespace

Combination::Combination(const Dataset& dataset, const Votes& heldOut, const Votes& sample)
    : kind_(dataset.kind), members_(heldOut.size()), support_(dataset.labels) {
    Positions fair;
    for (std::size_t row = 0; row < dataset.examples.size(); ++row) {
        for (const int label : dataset.examples[row].choice)
            ++support_[label];
        if (!dataset.examples[row].picked)
            fair.push_back(row);
    }
    // With few labels the members stay close to equal.
    parameters_.assign(members_, 1 / double(members_));
    parameters_.resize(members_ + 1 + dataset.labels);
    const Votes evidence = evidenceOf(heldOut, kind_);
    const Matrix targets = indicators(dataset.examples, dataset.labels);
    parameters_ = regress(evidence, targets, firstPositions(targets.rows()), kind_, parameters_, 20, 0.5);
    if (fair.size() < targets.rows())
        parameters_ = regress(evidence, targets, fair, kind_, parameters_, 200, 8);
    decision_ = decideForMacroF1(OutputCoding(kind_, support_), probabilities(sample).values());
}

Matrix Combination::probabilities(const Votes& votes) const {
    return combine(evidenceOf(votes, kind_), parameters_, kind_);
}

Predictions Combination::predict(const Votes& votes) const {
    const OutputCoding coding(kind_, support_);
    Predictions predictions{probabilities(votes)};
    for (std::size_t row = 0; row < predictions.probabilities.rows(); ++row)
        predictions.choices.push_back(decision_.choose(coding, predictions.probabilities[row]));
    return predictions;
}

} // namespace crivo::ml
