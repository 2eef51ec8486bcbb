#include "app/trainer/job.h"
#include "core/workflows/active_learning/post_embeddings.h"
#include "core/workflows/training/embedding.h"

namespace crivo::trainer {
namespace {

nlohmann::json inspect(const JsonNode& request, const Progress& progress) {
    const auto encoder = encoderFor(request);
    encoder->embed(std::array<std::string, 1>{"A first try."}, progress);
    return {{"fingerprint", encoder->fingerprint()}, {"width", encoder->width()}};
}

nlohmann::json embed(const JsonNode& request, const Progress& progress) {
    Project project(request["project"].toString(), Project::Mode::Read);
    if (const auto encoder = encoderFor(request))
        embedProject(project, *encoder, progress);
    return {};
}

const bool registered = listJob("inspect", inspect) && listJob("embed", embed);

} // namespace
} // namespace crivo::trainer
