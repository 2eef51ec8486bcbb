#pragma once

#include "core/ml/comparison/cross_validation.h"
#include "core/project/project.h"

namespace crivo {

/// Which labels a comparison learns from and is tested on. An empty list means all.
struct ComparisonOptions {
    std::string dimension;               ///< If not the one that steers the queue.
    std::vector<std::string> labels;     ///< Makes two classes: these labels, and the rest. Multiple choice needs it.
    std::vector<std::string> annotators; ///< The people and groups to learn from. Tests are always against gold.
    std::vector<std::string> trainOn;    ///< From corporaOf().
    std::vector<std::string> testOn;
    bool splitThreads = false;
    bool testPicked = false; ///< Tests on posts that a model or a search picked, even if there are enough others.
    std::string tagColumn;   ///< An imported column of parts of speech.
    ml::Protocol protocol;
};

/// The names of the files that brought posts.
std::vector<std::string> corporaOf(const Project& project);

struct PreparedComparison {
    ml::ComparisonData data;
    std::vector<std::string> notes; ///< What a reader of the figures should know about these posts.
};

/// Throws Error for a name that the project does not have.
PreparedComparison prepareComparison(const Project& project, const ComparisonOptions& options,
                                     const Progress& progress = unwatched);

/// The texts of up to `most` posts that are not in the data, spread evenly over the project.
std::vector<ml::Text> unlabelledTexts(const Project& project, const ml::ComparisonData& data, std::size_t most);

} // namespace crivo
