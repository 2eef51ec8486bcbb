#pragma once

#include "core/ml/features/adapter.h"
#include "core/project/project.h"

namespace crivo {

struct TuningOptions {
    std::vector<std::string> corpora; ///< The names of borrowed corpora. None means all.
    std::size_t posts = 8000;         ///< At most so many are trained on. A small corpus is read up to three times.
    std::uint64_t seed = 0;
};

/// The borrowed posts as an adapter learns from them, with an output for each label that they can teach. Of a corpus
/// that is too large, up to half of those taken are in a target class. Copies of the project's own posts are left out.
/// Throws Error if there is no such corpus, or nothing to learn from it.
ml::TuningSet readTuningSet(const Project& project, const TuningOptions& options);

} // namespace crivo
