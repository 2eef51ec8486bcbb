#pragma once

#include <filesystem>

#include <nlohmann/json.hpp>

#include "core/base/json_node.h"
#include "core/base/progress.h"
#include "core/ml/features/adapter.h"
#include "core/ml/features/embedding_cache.h"
#include "core/ml/models/classifier.h"

/// crivo-trainer does the work that needs LibTorch or Faiss, for runTrainer(). It never writes to a project.
namespace crivo::trainer {

/// Failures are thrown. Large inputs and outputs go through files that the request names.
using Job = nlohmann::json (*)(const JsonNode& request, const Progress& progress);

/// Each job's file calls this once, at start-up, to put the job in the table.
bool listJob(const QString& name, Job job);

/// Throws Error for a name that is not in the table.
Job jobNamed(const QString& name);

std::filesystem::path pathIn(const JsonNode& request, std::string_view key);
std::vector<std::string> stringsIn(const JsonNode& request, std::string_view key);

/// The encoder that a request of trainerRequest() names, or null. Throws Error if it is damaged, or is not the one that
/// the project chose.
std::unique_ptr<ml::Encoder> encoderFor(const JsonNode& request);
/// The same with other adapters than those that the request names.
std::unique_ptr<ml::Encoder> encoderFor(const JsonNode& request, std::vector<ml::Adapter> adapters);

/// What the models of a job run with: the request's options, and its encoder with a cache of embeddings.
class Resources {
public:
    /// New embeddings go to the user's cache or, given a folder, to a cache in there.
    Resources(const JsonNode& request, const std::filesystem::path& privateCache);

    /// It is valid while this object lives.
    const ml::Setup& setup() const { return setup_; }

private:
    std::unique_ptr<ml::Encoder> encoder_;
    std::shared_ptr<ml::EmbeddingCache> cache_;
    ml::Setup setup_;
};

} // namespace crivo::trainer
