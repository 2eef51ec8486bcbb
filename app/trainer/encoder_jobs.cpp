#include "app/trainer/job.h"
#include "core/ml/evaluation/calibration.h"
#include "core/ml/torch/pretrained.h"
#include "core/workflows/active_learning/adapters.h"
#include "core/workflows/active_learning/post_embeddings.h"
#include "core/workflows/training/embedding.h"
#include "core/workflows/training/encoder_prior.h"

namespace crivo::trainer {
namespace {

nlohmann::json inspect(const JsonNode& request, const Progress& progress) {
    const auto encoder = encoderFor(request);
    encoder->embed(std::array<std::string, 1>{"A first try."}, progress);
    const std::vector<std::string> classes = ml::classesOf(*encoder);
    return {{"fingerprint", encoder->fingerprint()},
            {"width", encoder->width() + classes.size()},
            {"classes", classes},
            {"builtInAdapterFits", classes.empty() && ml::fits(builtInAdapter(), *encoder)}};
}

/// For scoreWithHeads().
nlohmann::json score(const JsonNode& request, const Progress& progress) {
    const Project project(request["project"].toString(), Project::Mode::Read);
    const std::vector<ml::Adapter> adapters = readAdapters(project, stringsIn(request, "adapters"));
    const ml::Heads heads = headsOf(requireLocalEncoder(project), adapters);
    const ml::Matrix embeddings =
        ml::embedPosts(*encoderFor(request, adapters), stringsIn(request, "texts"), nullptr, progress);
    std::vector<float> probabilities;
    probabilities.reserve(embeddings.rows() * heads.size());
    for (std::size_t row = 0; row < embeddings.rows(); ++row)
        for (const ml::Head& head : heads)
            probabilities.push_back(ml::Calibration().probability(head.logOdds(embeddings[row])));
    return {{"probabilities", probabilities}};
}

nlohmann::json embed(const JsonNode& request, const Progress& progress) {
    Project project(request["project"].toString(), Project::Mode::Read);
    if (const auto encoder = encoderFor(request))
        embedProject(project, *encoder, progress);
    return {};
}

const bool registered = listJob("inspect", inspect) && listJob("score", score) && listJob("embed", embed);

} // namespace
} // namespace crivo::trainer
