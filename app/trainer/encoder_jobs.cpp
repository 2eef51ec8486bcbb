#include "app/trainer/job.h"
#include "app/trainer/networks.h"
#include "core/workflows/active_learning/post_embeddings.h"
#include "core/workflows/training/embedding.h"

namespace crivo::trainer {
namespace {

QJsonObject inspect(const QJsonObject& request, const Progress& progress) {
    const auto networks = networksFor(request);
    const ml::Encoder& encoder = *networks->encoder();
    encoder.embed(std::array<std::string, 1>{"A first try."}, progress);
    return {{"fingerprint", QString::fromStdString(encoder.fingerprint())}, {"width", int(encoder.width())}};
}

QJsonObject embed(const QJsonObject& request, const Progress& progress) {
    Project project(request["project"].toString(), Project::Mode::Read);
    if (const auto networks = networksFor(request); networks->encoder())
        embedProject(project, *networks->encoder(), progress);
    return {};
}

const bool listed = listJob("inspect", inspect) && listJob("embed", embed);

} // namespace
} // namespace crivo::trainer
