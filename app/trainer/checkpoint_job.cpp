#include "app/trainer/job.h"
#include "core/ml/torch/checkpoint.h"
#include "core/ml/torch/tokenizer.h"

namespace crivo::trainer {
namespace {

/// Fails if a checkpoint's small files show that it cannot be run. It needs no weights.
nlohmann::json checkSettings(const JsonNode& request, const Progress& /*progress*/) {
    const std::filesystem::path folder = pathIn(request, "encoder");
    ml::readArchitecture(folder);
    const ml::Tokenizer tokenizer(folder);
    return {};
}

const bool registered = listJob("check-settings", checkSettings);

} // namespace
} // namespace crivo::trainer
