#pragma once

#include <QString>

#include "core/ml/models/classifier.h"

namespace crivo::ml {

/// The values that a hyperparameter can take.
struct ParameterRange {
    enum class Scale { Choice, Linear, Log, WholeLog };

    std::string name;
    std::vector<double> grid;    ///< What a grid search tries, in order.
    Scale scale = Scale::Choice; ///< Bayesian search picks from the grid if Choice, and otherwise from the range.
    double low = 0;
    double high = 0;
};

/// The choice between counts and TF-IDF, which most models on bags of words leave to the search.
inline ParameterRange eitherWeighting() {
    return {"tfidf", {0, 1}};
}

using Factory = std::function<std::unique_ptr<Classifier>(const Setup&)>;

/// The Factory of a class whose constructor takes a Setup, and then any `Arguments`.
template <class Model, auto... Arguments>
std::unique_ptr<Classifier> make(const Setup& setup) {
    return std::make_unique<Model>(setup, Arguments...);
}

/// A kind of model, as the registry describes it.
struct ModelType {
    /// With Bags, the model reads Posts::bags, which has one row for each example, in their order.
    enum class Input { Bags, Texts };
    enum class EncoderUse { None, Optional, Required, WithParents };

    std::string name;
    QString summary;
    Factory make;    ///< Empty if this program cannot run it.
    double cost = 1; ///< Its rough training time, relative to the others. It orders the work and paces the progress.
    std::vector<ParameterRange> parameters;
    Input input = Input::Bags;
    bool multiLabel = false; ///< Without this, Kind::Multi gets a copy of the model for each label.
    bool needsScale = false;
    bool inTrainer = false; ///< It runs only in crivo-trainer, one fit at a time.
    EncoderUse encoder = EncoderUse::None;
    /// Whether the ensemble trains it once more on all labels. Otherwise it averages the copies of its folds.
    bool refit = false;
};

/// Makes a model available to comparisons, the ensemble, simulations and the fast loop. A model's file calls this once,
/// at start-up. `describe` is called later, so its summary can be translated.
bool registerModel(ModelType (*describe)());

/// Supplies the Factory of a model that trainer_models.cpp describes, from a library that only the trainer links.
bool implementModel(const std::string& name, Factory factory);

/// All registered models, the quickest first.
std::vector<ModelType> modelTypes();

/// Throws an Error that lists the names.
ModelType modelType(std::string_view name);

} // namespace crivo::ml
