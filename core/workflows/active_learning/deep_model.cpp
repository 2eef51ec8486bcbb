#include "core/workflows/active_learning/deep_model.h"

#include <QDir>
#include <QLocale>
#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/project/cache.h"
#include "core/workflows/active_learning/deep_documents.h"
#include "db/documents.h"

namespace crivo {

// NOLINTBEGIN(misc-use-internal-linkage): the library finds these in the namespace of their type.
namespace ml {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Metrics, macroF1, loss)

void to_json(nlohmann::json& json, const PromotionTest& test) {
    json = {{"challenger", test.challenger}, {"holder", test.champion}, {"noise", test.noise}};
}

void from_json(const nlohmann::json& json, PromotionTest& test) {
    test = {json.at("challenger"), json.at("holder"), json.at("noise")};
}

void to_json(nlohmann::json& json, const SelfTrainingRound& round) {
    json = {{"guesses", round.pseudoLabels}, {"members", round.members}, {"combined", round.combined}};
}

void from_json(const nlohmann::json& json, SelfTrainingRound& round) {
    round = {json.at("guesses"), json.at("members"), json.at("combined")};
}
} // namespace ml

void to_json(nlohmann::json& json, const DeepModel::Part& part) {
    json = {{"dimension", part.dimension}, {"labels", part.labels},   {"examples", part.examples},
            {"tested", part.tested},       {"fair", part.fair},       {"rounds", part.rounds},
            {"kept", part.kept},           {"weights", part.weights}, {"contest", part.promotion}};
}

void from_json(const nlohmann::json& json, DeepModel::Part& part) {
    part = {json.at("dimension"), json.at("labels"), json.at("examples"), json.at("tested"), json.at("fair"),
            json.at("rounds"),    json.at("kept"),   json.at("weights"),  json.at("contest")};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DeepModel, id, time, encoder, members, notices, parts, tookOver)
// NOLINTEND(misc-use-internal-linkage)

namespace {

constexpr auto inUse = "in-use";

/// The id names a folder, and the counts index each other.
bool isSound(const DeepModel& model) {
    const auto fits = [&](const DeepModel::Part& part) {
        const auto complete = [&](const DeepModel::Round& round) {
            return round.members.size() == model.members.size();
        };
        return !part.labels.empty() && part.kept < part.rounds.size() && part.weights.size() == model.members.size() &&
               std::ranges::all_of(part.rounds, complete);
    };
    return !model.id.empty() && model.id.find_first_not_of("0123456789abcdef") == std::string::npos &&
           !model.members.empty() && !model.parts.empty() && std::ranges::all_of(model.parts, fits);
}

} // namespace

QString DeepModel::Part::basis() const {
    return (fair ? Message::tr("Measured during training on %L1 random posts, each predicted by members that did not "
                               "train on it.")
                 : Message::tr("Measured during training on all %L1 labelled posts, each predicted by members that did "
                               "not train on it. They are not a random sample of the corpus."))
               .arg(tested) +
           ' ' +
           Message::tr(
               "These scores only compare the members. The model in use has its own score, with the "
               "filter's learning curve.");
}

QString DeepModel::Part::selfTraining() const {
    if (rounds.size() == 1)
        return Message::tr("Self-training made no pseudo-label.");
    return kept == 0 ? Message::tr("Self-training did not lower the loss, so its rounds were dropped.")
                     : Message::tr("The model is that of round %L1 of self-training.").arg(kept);
}

const DeepModel::Part* DeepModel::part(DimensionId dimension) const {
    const auto found = std::ranges::find(parts, dimension, &Part::dimension);
    return found == parts.end() ? nullptr : &*found;
}

// It gives changes and no scores, so that the model in use has just one score: ModelHistory::score.
QString DeepModel::promotionSummary() const {
    QString words = tookOver
                        ? Message::tr("It took over: on held-out labels, macro-F1 changed by %1, and the loss by %2.")
                        : Message::tr(
                              "It did not take over: on held-out labels, macro-F1 would have changed by %1, "
                              "and the loss by %2.");
    for (const auto figure : {&ml::Metrics::macroF1, &ml::Metrics::loss}) {
        double change = 0;
        for (const Part& one : parts)
            change += (one.promotion.challenger.*figure - one.promotion.champion.*figure) / double(parts.size());
        words = words.arg((change > 0 ? "+" : "") + QLocale().toString(change, 'f', 3));
    }
    return words;
}

std::string DeepModel::toJson() const {
    return nlohmann::json(*this).dump();
}

std::optional<DeepModel> DeepModel::fromJson(std::string_view json) {
    try {
        auto model = nlohmann::json::parse(json).get<DeepModel>();
        return isSound(model) ? std::optional(std::move(model)) : std::nullopt;
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

std::vector<DeepModel> deepModels(const Project& project) {
    std::vector<db::Document> documents = db::readCollection(project.file(), deepModelCollection);
    std::ranges::sort(documents, {}, &db::Document::clock);
    std::vector<DeepModel> models;
    for (const db::Document& document : documents)
        if (auto model = DeepModel::fromJson(document.content))
            models.push_back(std::move(*model));
    return models;
}

std::string deepModelInUse(const Project& project) {
    return readDeepDocument(project, inUse)["id"].toString().toStdString();
}

void useDeepModel(Project& project, MemberId lead, const std::string& id) {
    if (!id.empty() && !db::readDocument(project.file(), deepModelCollection, id))
        throw Error(Message::tr("The project has no such deep model."));
    storeDeepDocument(project, lead, inUse, {{"id", id}});
}

std::filesystem::path weightsFolder(const Project& project, const std::string& id) {
    return QDir(cacheFolder(project)).filesystemPath() / "deep" / id;
}

} // namespace crivo
