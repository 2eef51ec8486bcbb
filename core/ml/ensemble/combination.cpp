#include "core/ml/ensemble/combination.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/ml/ensemble/member.h"
#include "core/ml/models/mlp.h"

namespace crivo::ml {
namespace {

/// What each weight multiplies: the evidence of each member for each label, then each label's nearness on a scale.
Votes evidenceOf(const Votes& votes, Kind kind) {
    // No one member's certainty is trusted beyond this.
    constexpr float doubt = 1e-3F;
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
                vote[label] =
                    std::log(vote[label] + doubt) - (kind == Kind::Multi ? std::log(1 - vote[label] + doubt) : 0);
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

/// A quadratic model of the loss around some parameters.
struct Quadratic {
    std::vector<double> gradient;
    std::vector<std::vector<double>> hessian;

    explicit Quadratic(std::size_t size) : gradient(size), hessian(size, std::vector<double>(size)) {}

    void addOuter(double scale, std::span<const double> vector) {
        for (std::size_t i = 0; i < vector.size(); ++i)
            for (std::size_t j = 0; vector[i] != 0 && j < vector.size(); ++j)
                hessian[i][j] += scale * vector[i] * vector[j];
    }
};

Quadratic crossEntropy(const Votes& evidence, const Matrix& targets, const Positions& rows,
                       std::span<const double> parameters, Kind kind) {
    const Matrix probabilities = combine(evidence, parameters, kind);
    Quadratic loss(parameters.size());
    std::vector<double> terms(parameters.size());
    std::vector<double> expected(parameters.size());
    for (const std::size_t row : rows) {
        std::ranges::fill(expected, 0);
        for (std::size_t label = 0; label < targets.columns(); ++label) {
            std::ranges::fill(terms, 0);
            for (std::size_t i = 0; i < evidence.size(); ++i)
                terms[i] = evidence[i][row][label];
            terms[evidence.size() + label] = 1;
            const double p = probabilities[row][label];
            for (std::size_t i = 0; i < terms.size(); ++i) {
                loss.gradient[i] += (p - targets[row][label]) * terms[i];
                expected[i] += p * terms[i];
            }
            loss.addOuter(kind == Kind::Multi ? p * (1 - p) : p, terms);
        }
        if (kind != Kind::Multi)
            loss.addOuter(-1, expected);
    }
    return loss;
}

/// Minimizes the cross-entropy on `rows` plus a pull towards `prior`, by damped Newton steps. Each step is found by
/// coordinate descent, which easily keeps the weights from going below zero.
std::vector<double> regress(const Votes& evidence, const Matrix& targets, const Positions& rows, Kind kind,
                            const std::vector<double>& prior, double weightPull, double biasPull) {
    std::vector<double> parameters = prior;
    for (int iteration = 0; iteration < 50; ++iteration) {
        Quadratic loss = crossEntropy(evidence, targets, rows, parameters, kind);
        for (std::size_t i = 0; i < prior.size(); ++i) {
            const double pull = i < evidence.size() ? weightPull : biasPull;
            loss.gradient[i] += pull * (parameters[i] - prior[i]);
            loss.hessian[i][i] += pull;
        }
        std::vector<double> step(prior.size());
        for (int sweep = 0; sweep < 200; ++sweep) {
            for (std::size_t i = 0; i < step.size(); ++i) {
                step[i] -= std::inner_product(step.begin(), step.end(), loss.hessian[i].begin(), loss.gradient[i]) /
                           loss.hessian[i][i];
                if (i < evidence.size())
                    step[i] = std::max(step[i], -parameters[i]);
            }
        }
        const double length = std::sqrt(std::inner_product(step.begin(), step.end(), step.begin(), 0.0));
        for (std::size_t i = 0; i < step.size(); ++i)
            parameters[i] += step[i] / std::max(1.0, length / (0.25 + 0.5 / (1 + iteration)));
        if (length < 1e-3)
            break;
    }
    return parameters;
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

std::vector<Prediction> Combination::predict(const Votes& votes) const {
    const OutputCoding coding(kind_, support_);
    const Matrix combined = probabilities(votes);
    std::vector<Prediction> predictions;
    predictions.reserve(combined.rows());
    for (std::size_t row = 0; row < combined.rows(); ++row)
        predictions.push_back({decision_.choose(coding, combined[row]), {combined[row].begin(), combined[row].end()}});
    return predictions;
}

} // namespace crivo::ml
