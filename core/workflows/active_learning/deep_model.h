#pragma once

#include <filesystem>

#include "core/ml/ensemble/report.h"
#include "core/ml/evaluation/promotion.h"
#include "core/project/project.h"

namespace crivo {

/// The record of one run of the deep loop. It stays in the project for good, and travels to every copy together with
/// the members' votes (DeepPredictions). The weights, which only new files need, stay in this machine's cache.
struct DeepModel {
    using Round = ml::SelfTrainingRound;

    /// What it has learned of one dimension.
    struct Part {
        DimensionId dimension{};
        db::Labels labels; ///< As the dimension had them.
        std::size_t examples = 0;
        std::size_t tested = 0;
        bool fair = false;         ///< Whether only labels that no model or search picked were tested.
        std::vector<Round> rounds; ///< The first is before any self-training.
        std::size_t kept = 0;
        std::vector<double> weights; ///< Of each member in the combination.
        ml::PromotionTest promotion; ///< The project's suggestions with this model, against those that it had before.

        /// Which labels the figures come from, in plain words.
        QString basis() const;
        /// What came of self-training, likewise.
        QString selfTraining() const;
    };

    std::string id;
    std::int64_t time = 0; ///< In milliseconds since 1970.
    std::string encoder;   ///< Its name, or empty.
    std::vector<std::string> members;
    std::vector<std::string> notices;
    std::vector<Part> parts;
    bool tookOver = false;

    /// Null if it did not learn that dimension.
    const Part* part(DimensionId dimension) const;

    /// Whether it took over and why, in plain words.
    QString promotionSummary() const;

    std::string toJson() const;
    /// Nothing if the text is no sound record.
    static std::optional<DeepModel> fromJson(std::string_view json);
};

inline constexpr std::string_view deepModelCollection = "deep-models";

/// Oldest first.
std::vector<DeepModel> deepModels(const Project& project);

/// The id of the model that the suggestions draw on, or an empty one.
std::string deepModelInUse(const Project& project);

/// Goes back, or forward, to one of deepModels(). With an empty id, the filter goes without. For leads.
void useDeepModel(Project& project, MemberId lead, const std::string& id);

/// Where this machine has a model's weights, if it still does.
std::filesystem::path weightsFolder(const Project& project, const std::string& id);

} // namespace crivo
