#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/ml/ensemble/member.h"
#include "core/ml/ensemble/report.h"

/// The deep loop. docs/training.md describes the method.
namespace crivo::ml {

class EmbeddingCache;

struct PostTexts {
    std::span<const std::string> texts;
    /// For each text, that of the post that it answers, or an empty one. It may be left out altogether.
    std::span<const std::string> parents;
    /// If the unlabelled posts are a random draw from a larger pool, how many were left out.
    std::size_t undrawn = 0;
};

/// What an ensemble runs on. Each may be null, and must otherwise outlive the ensemble.
struct Engine {
    const Networks* networks = nullptr; ///< From neural::loadNetworks.
    EmbeddingCache* cache = nullptr;    ///< That of the networks' encoder.
    Guests guests;
};

/// What the ensemble says of some posts in one dimension. Both are empty if that dimension was not trained.
struct EnsembleVerdicts {
    std::vector<Prediction> predictions;
    Votes votes; ///< In the order of Report::members.
};

/// Whether a dataset has the examples that training needs: a dozen, with two different answers.
bool hasEnough(const Dataset& dataset);

/// A trained ensemble for all the dimensions of a scheme. For one thread at a time.
class Ensemble {
public:
    /// Examples and extras name posts by their position in `posts`. The same arguments give the same ensemble on the
    /// same machine. Throws Error for options that make no sense, and std::invalid_argument for an example that fits
    /// neither the posts nor its dataset.
    static Ensemble train(const PostTexts& posts, std::span<const Dataset> datasets, const DeepSettings& options,
                          const Engine& engine, const Progress& progress = unwatched);

    /// Throws Error if the folder is damaged, or if the engine lacks the encoder that the ensemble was trained with.
    static Ensemble load(const std::filesystem::path& folder, const Engine& engine);

    /// The folder should be a new one. It holds a model once Report::load can read it.
    void save(const std::filesystem::path& folder) const;

    const EnsembleReport& report() const;

    /// One Verdicts for each dataset. The posts can be any, and any number: memory does not grow beyond the result.
    std::vector<EnsembleVerdicts> predict(const PostTexts& posts, const Progress& progress = unwatched) const;

private:
    class Model;
    explicit Ensemble(std::shared_ptr<Model> model) : model_(std::move(model)) {}

    std::shared_ptr<Model> model_;
};

} // namespace crivo::ml
