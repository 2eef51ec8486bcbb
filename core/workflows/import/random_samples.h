#pragma once

#include "core/project/project.h"

namespace crivo {

/// Labelled posts that a lead declared, when importing them, to be a uniform draw from the project's posts.
struct RandomSample {
    db::Pool pool;              ///< All the posts that the project had then.
    std::size_t drawn = 0;      ///< The size of the sample, including posts that are gone since.
    std::vector<PostKey> posts; ///< Ascending.

    double probability() const { return static_cast<double>(drawn) / static_cast<double>(pool.size); }
};

/// Declares the posts that the imports after `start` labelled to be a random sample. The caller holds their
/// transaction.
void declareRandomSample(Project& project, MemberId lead, db::ChangeKey start, const std::set<PostKey>& posts);

/// The samples whose imports have not been undone, oldest first. A sample that mostly repeats an earlier one, such as a
/// second annotator's file of the same posts, is part of that one.
std::vector<RandomSample> readRandomSamples(const Project& project);

} // namespace crivo
