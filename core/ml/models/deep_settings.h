#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/ml/features/word_vectors.h"

namespace crivo::ml {

struct CnnOptions {
    std::vector<int> widths = {1, 2, 3}; ///< In words.
    int filters = 64;                    ///< For each width.
    int epochs = 25;
    int patience = 3;      ///< Stop after so many epochs without a lower validation loss.
    int validateOneIn = 5; ///< One in so many of people's labels is used for that, and not trained on.
    double learningRate = 3e-3;
};

struct GanBertOptions {
    /// How many of the encoder's top layers are updated. More than it has means all. Zero chooses by the device: all on
    /// a GPU, and on a CPU as many as hold about five million weights, but at least one.
    int layers = 0;
    bool adapters = false; ///< Train a low-rank adapter in every layer, in place of those layers' own weights.
    bool generator = true; ///< Without it, this is plain fine-tuning on the labelled posts.
    /// The weight of telling real from fake, beside that of the labels. As published it is 1, which outweighs them in a
    /// short run.
    double adversarialWeight = 0.1;
    int epochs = 3;
    /// Few labels get more epochs, and many get fewer, to keep the number of steps in this range.
    int minSteps = 60;
    int maxSteps = 600;
    int batch = 16;          ///< Labelled posts in a step.
    int unlabelledBatch = 4; ///< Unlabelled posts in a step.
    double learningRate = 2e-4;
};

/// What the graph of label propagation is built on.
enum class GraphSpace {
    Embeddings, ///< Sentence embeddings, or Doc2Vec when there is no encoder.
    Doc2Vec,
    HiddenLayer, ///< The hidden layer of a perceptron that was trained for the dataset on Space::Embeddings.
};

struct PropagationOptions {
    GraphSpace space = GraphSpace::Embeddings;
    /// Label spreading (Zhou et al.) lets neighbours outweigh a given label. Label propagation (Zhu and Ghahramani)
    /// holds given labels fixed.
    bool spreading = true;
    double alpha = 0.5; ///< Under spreading, the share of a post's labels that comes from its neighbours.
    int neighbours = 50;
    int iterations = 1000; ///< At most.
};

struct SelfTrainingOptions {
    int rounds = 2;
    /// Stop after so many rounds that did not lower the held-out loss.
    int patience = 1;
    bool keepBest = true; ///< Keep the round with the lowest held-out loss, and not the last.
    int quorum = 2;       ///< How many voters must be confident of the same answer.
    /// What counts as confident: 0.99 in Santos's rule. With 0, pseudo-labels are chosen by rank within each answer,
    /// and the quorum, the tie-breaker and `protectRare` have no part.
    double confidence = 0;
    /// The filter stands in for the first voter that is not a member, as GAN-BERT is not when there is no encoder.
    std::vector<std::string> voters = {"cnn", "gan-bert", "propagation"};
    std::string tieBreaker = "cnn";
    bool protectRare = true;       ///< The commonest answer gets no larger a share than it has among people's labels.
    double growth = 0.25;          ///< A round adds at most this many pseudo-labels for each person's label.
    std::size_t candidates = 1500; ///< How many unlabelled posts, drawn at random, are put to the vote.
};

/// The registered models that the ensemble has unless it is told otherwise.
inline constexpr auto standardMembers =
    std::to_array<std::string_view>({"filter", "embedding", "context", "propagation", "cnn", "gan-bert"});

/// The settings of the ensemble and of its deep members.
struct DeepSettings {
    /// From `standardMembers`. None means all. Those that lack what they need are left out, with a notice.
    std::vector<std::string> members;
    std::vector<std::string> methods; ///< Further members: any that parsePipeline() knows.
    std::vector<std::string> aids;    ///< The aids of the project that add training examples.
    int folds = 3;                    ///< Each label is held out from one of so many committees. At least 2.
    std::size_t unlabelled = 20'000;  ///< How many unlabelled posts, drawn at random, take part at all.
    /// How many unlabelled posts a project has the finished model read. Each costs a pass through the encoder.
    std::size_t scored = 20'000;
    std::uint64_t seed = 0;
    WordVectorOptions wordVectors;
    CnnOptions cnn;
    GanBertOptions ganBert;
    PropagationOptions propagation;
    SelfTrainingOptions selfTraining;
};

} // namespace crivo::ml
