#pragma once

#include "core/ml/comparison/cross_validation.h"
#include "core/project/project.h"

namespace crivo {

/// Which labels a comparison learns from and is tested on. Each list that is empty stands for all.
struct StudyOptions {
    std::string dimension;               ///< If not the one that steers the queue.
    std::vector<std::string> labels;     ///< Makes the question "one of these, or not". Multiple choice needs it.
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

struct PreparedStudy {
    ml::ComparisonData study;
    std::vector<std::string> notes; ///< What a reader of the figures should know about these posts.
};

/// Throws Error for a name that the project does not have.
PreparedStudy prepareStudy(const Project& project, const StudyOptions& options, const Progress& progress = unwatched);

/// The texts of up to `most` posts that are not in the study, spread evenly over the project.
std::vector<std::string> textsBeside(const Project& project, const ml::ComparisonData& study, std::size_t most);

} // namespace crivo
