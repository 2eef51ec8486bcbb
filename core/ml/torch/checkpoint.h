#pragma once

#include <filesystem>
#include <string>

#include "core/base/error.h"
#include "core/base/json_node.h"

namespace crivo::ml {

enum class Family { Bert, DistilBert, Roberta };

/// How the vectors of a post's tokens become one.
enum class Pooling { Mean, First, Max };

/// What the small files of a Hugging Face checkpoint say of its network.
struct Architecture {
    Family family = Family::Bert; ///< XLM-R's network is RoBERTa's.
    int layers = 0;
    int width = 0;
    int heads = 0;
    int innerWidth = 0;
    int vocabulary = 0;
    int positions = 0;
    int firstPosition = 0;
    int maxTokens = 0;
    double epsilon = 0;
    std::string activation;          ///< "gelu", "gelu_new" or "relu".
    Pooling pooling = Pooling::Mean; ///< As sentence-transformers has it, which takes the mean of a plain checkpoint.
    bool normalized = false;         ///< Whether embeddings are scaled to length 1.
    /// The subfolder of a dense layer that follows the pooling, if there is one, and whether tanh follows that.
    std::filesystem::path dense;
    bool denseTanh = false;
};

/// Throws Error for a folder that is no checkpoint, a damaged one, or one of a family that Crivo cannot run.
Architecture readArchitecture(const std::filesystem::path& folder);

/// Empty if there is no such file. Throws Error if it does not hold a JSON object.
JsonNode readObject(const std::filesystem::path& file);

/// Throws Error if the file cannot be read.
QByteArray readFile(const std::filesystem::path& file);

Error damagedCheckpoint(const std::filesystem::path& file, const QString& reason);

/// For a checkpoint that is sound, but uses `what`, which Crivo lacks.
Error unsupportedCheckpoint(const QString& what);

/// A hash of the checkpoint's settings and of samples from all over its large files. It takes milliseconds.
std::string fingerprint(const std::filesystem::path& folder);

} // namespace crivo::ml
