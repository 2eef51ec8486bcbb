#pragma once

#include <map>
#include <memory>
#include <string_view>

#include "core/ml/data/sparse_matrix.h"

namespace crivo::ml {

/// A value for each of a method's parameters, by name.
using Hyperparameters = std::map<std::string, double>;

/// For the parameters that only an addition brings.
inline bool isOn(const Hyperparameters& parameters, const std::string& name) {
    return parameters.contains(name) && parameters.at(name) != 0;
}

struct Predictions {
    Matrix probabilities; ///< A row for each post, and a column for each label.
    std::vector<int> choices;

    void transfer(Archive& archive) { archive(probabilities, choices); }
};

/// Chooses the likeliest label of each post.
Predictions likeliest(Matrix probabilities);

/// A method that learns from bags of words. Some labels may have no example. Threads may share predict().
class VectorModel {
public:
    virtual ~VectorModel() = default;

    /// A later call has the same examples and other settings, and may start from where the last one ended.
    virtual void fit(const Examples& examples, const Hyperparameters& parameters) = 0;
    virtual Predictions predict(const SparseMatrix& rows) const = 0;

    /// Saves what it has learned, or restores that in a model made with the same Setup.
    virtual void transfer(Archive& archive) = 0;
};

/// A method that reads posts in its own way.
class TextModel {
public:
    virtual ~TextModel() = default;
    virtual void fit(const Lesson& dataset, const Hyperparameters& parameters) = 0;
    virtual Predictions predict(const Texts& texts) const = 0;
    virtual void transfer(Archive& archive) = 0;
};

/// Makes the methods that need LibTorch or Faiss. core/neural provides it. It must outlive what it makes.
class LabNetworks {
public:
    virtual ~LabNetworks() = default;
    virtual std::unique_ptr<VectorModel> onVectors(std::string_view method, const Setup& setup) const = 0;
    virtual std::unique_ptr<TextModel> onTexts(std::string_view method, const Setup& setup) const = 0;
};

// The classic methods. Each reads the parameters that methods() lists for it, and its Setup must outlive it.

std::unique_ptr<VectorModel> makeMajority(const Setup& setup);
std::unique_ptr<VectorModel> makeMultinomialBayes(const Setup& setup);
std::unique_ptr<VectorModel> makeGaussianBayes(const Setup& setup);
std::unique_ptr<VectorModel> makeLogisticRegression(const Setup& setup);
std::unique_ptr<VectorModel> makeSvm(const Setup& setup);
std::unique_ptr<VectorModel> makeDecisionTree(const Setup& setup);
std::unique_ptr<VectorModel> makeRandomForest(const Setup& setup);
std::unique_ptr<VectorModel> makeExtraTrees(const Setup& setup);
std::unique_ptr<VectorModel> makeRegressionForest(const Setup& setup);
std::unique_ptr<VectorModel> makeAdaBoost(const Setup& setup);
std::unique_ptr<VectorModel> makeLightGbm(const Setup& setup);
std::unique_ptr<VectorModel> makeObliviousTrees(const Setup& setup);
std::unique_ptr<VectorModel> makePerceptron(const Setup& setup);
std::unique_ptr<TextModel> makeStack(const Setup& setup);
std::unique_ptr<TextModel> makeFilter(const Setup& setup);

/// Turns each row of scores into probabilities, by softmax.
Predictions fromScores(Matrix scores);

/// What a row of probabilities expects on the scale.
double expectedValue(std::span<const float> probabilities, const Setup& setup);

} // namespace crivo::ml
