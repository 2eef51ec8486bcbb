#pragma once

#include <memory>
#include <random>

#include "core/base/progress.h"
#include "core/ml/data/dataset.h"
#include "core/ml/data/hyperparameters.h"
#include "core/ml/data/predictions.h"
#include "core/ml/features/shared_features.h"
#include "core/ml/models/deep_settings.h"

namespace crivo::ml {

class EmbeddingCache;
class Encoder;

using Random = std::mt19937_64;

/// What a classifier is made from: all that it knows besides its training data.
struct Setup {
    Kind kind = Kind::Single;
    int labels = 0;
    std::vector<double> values; ///< Each label's number on a scale. Empty for any other dimension.
    std::uint64_t seed = 0;
    /// Takes the share of the current fit that is done. It may be called from any thread, and may throw Cancelled.
    Progress progress = unwatched;

    DeepSettings deep;
    const Encoder* encoder = nullptr;     ///< May be null. It must outlive the classifier.
    EmbeddingCache* embeddings = nullptr; ///< The encoder's cache. Likewise.
    std::shared_ptr<SharedFeatures> shared = std::make_shared<SharedFeatures>();

    /// This setup with the kind and the labels of a dataset. The labels of a scale get the values 0, 1, 2 and so on.
    Setup fittedTo(const Dataset& dataset) const;

    Random random() const { return Random(seed); }

    /// A chance to cancel, for a model that cannot tell how far it is.
    void poll() const { progress(0); }

    /// The encoder's embeddings of the texts or, with &Text::parent, of their parents.
    Matrix embed(const Texts& texts, std::string Text::* field = &Text::raw) const;

    /// Word vectors that are trained on these posts, or come from the file that `deep` names.
    std::shared_ptr<const WordVectors> wordVectors(const Posts& posts) const;
};

/// A model of one dimension. Every model has this interface, and so do pipelines and the ensemble.
///
/// To add a model, derive from this in a new file of this folder, and call registerModel() there.
class Classifier {
public:
    explicit Classifier(Setup setup) : setup_(std::move(setup)) {}
    Classifier(const Classifier&) = delete;
    virtual ~Classifier() = default;

    /// The dataset has at least one example, but some labels may have none. `parameters` has a value for each that the
    /// model registered. A later call has the same posts and examples, with other parameters or more pseudo-labels, and
    /// may start from where the last one ended.
    virtual void fit(const Dataset& dataset, const Hyperparameters& parameters) = 0;

    /// A prediction for each post. Threads may share this call, unless the model runs only in the trainer.
    virtual Predictions predict(const Posts& posts) const = 0;

    /// Saves what it has learned, or restores that in a classifier that was made with the same Setup.
    virtual void transfer(Archive& archive) = 0;

    /// The hyperparameters that it chose by itself in the last fit, if any.
    virtual Hyperparameters tuned() const { return {}; }

protected:
    Setup setup_;
};

} // namespace crivo::ml
