#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "core/base/json_node.h"

namespace crivo::ml {

enum class Family { Bert, DistilBert, Roberta, MpNet, ModernBert };

enum class Activation { Gelu, TanhGelu, Relu, Silu, Tanh, Identity };

/// By its name in config.json. Throws Error for one that Crivo lacks.
Activation activationNamed(const QString& name);

/// How the vectors of a post's tokens become one.
enum class Pooling { Mean, First, Max };

/// Which parts of a layer have a bias. Only ModernBERT goes without.
struct Biases {
    bool attention = true;
    bool feedForward = true;
    bool norm = true;
};

/// The attention of one of ModernBERT's layers.
struct RotaryAttention {
    double base = 0;          ///< Of the rotary position embeddings.
    std::optional<int> reach; ///< How far a token sees to each side, unless it sees the whole post.
};

/// What sentence-transformers does around the network. A plain checkpoint gets the mean of its tokens.
struct SentenceModules {
    std::string prompt; ///< Goes before every post.
    Pooling pooling = Pooling::Mean;
    bool poolsPrompt = true;
    std::filesystem::path dense; ///< The subfolder of a dense layer that follows the pooling, if there is one.
    Activation denseActivation = Activation::Tanh;
    bool normalized = false; ///< Whether embeddings are then scaled to length 1.
    int truncatedWidth = 0;  ///< How many of their numbers are then kept, or 0 for all.
};

/// What the small files of a Hugging Face checkpoint say of its network.
struct Architecture {
    Family family = Family::Bert; ///< XLM-R's network is RoBERTa's.
    int layers = 0;
    int width = 0;
    int heads = 0;
    int innerWidth = 0;
    int vocabulary = 0;
    int positions = 0;
    int firstPosition = 0; ///< Where this is not 0, the one before it is the padding token's id and position.
    int maxTokens = 0;
    double epsilon = 0;
    Activation activation = Activation::Gelu;
    Biases biases;
    std::vector<RotaryAttention> rotary; ///< For each layer of a ModernBERT.
    SentenceModules modules;
};

/// Throws Error for a folder that is no checkpoint, a damaged one, or one that Crivo cannot compute as its own
/// library does.
Architecture readArchitecture(const std::filesystem::path& folder);

/// Empty if there is no such file. Throws Error if it does not hold a JSON object.
JsonNode readObject(const std::filesystem::path& file);

/// Throws Error if the file cannot be read.
QByteArray readFile(const std::filesystem::path& file);

Error damagedCheckpoint(const std::filesystem::path& file, const QString& reason);

/// For a checkpoint that is sound, but uses `what`, which Crivo lacks.
Error unsupportedCheckpoint(const QString& what);
Error unsupportedSetting(const QString& name);

/// A hash of the checkpoint's settings and of samples from all over its large files. It takes milliseconds. Projects
/// store it, so it changes only where the embeddings do.
std::string fingerprint(const std::filesystem::path& folder);

} // namespace crivo::ml
