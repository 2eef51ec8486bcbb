#pragma once

#include <map>

#include "core/ml/evaluation/metrics.h"
#include "core/stats/krippendorff.h"
#include "core/workflows/pool/post_corpus.h"

namespace crivo {

/// The posts that one dimension's models are scored on.
///
/// Random posts that are tied or were skipped are mostly the hard ones, and scores would be too high without them. So
/// they follow the training data as examples that are predicted but never learned from.
struct TestPosts {
    /// The training data, then the ties, each with its first blind answer, and then the audit posts with no answer.
    ml::Dataset dataset;
    std::vector<Clock> clocks; ///< When each example of the training data got its first vote.
    ml::TestSet tests;         ///< It has the ties, but not the posts with no answer.
    /// The blind answers to each undecided example, if it has any.
    std::map<std::size_t, stats::Unit> undecided;
    /// How many posts are not in the dataset. Zero if the tests are no sample of them.
    std::size_t unlabelled = 0;

    std::size_t trained() const { return clocks.size(); }
};

/// Throws unless `posts` is up to date with the project.
TestPosts readTestPosts(const Project& project, const PostCorpus& posts, std::size_t dimension);

} // namespace crivo
