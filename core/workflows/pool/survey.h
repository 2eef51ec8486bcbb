#pragma once

#include "core/base/progress.h"
#include "core/text/lexicon.h"
#include "core/workflows/pool/post_corpus.h"

// What a lead looks at while narrowing the pool.

namespace crivo {

struct TermHits {
    std::string term;
    std::int64_t posts = 0;
    std::int64_t labelled = 0;
    std::int64_t target = 0; ///< Of the labelled ones.
};

/// For each of the terms, in all the posts.
std::vector<TermHits> countHits(const Project& project, const PostCorpus& posts, const std::vector<std::string>& terms);

std::vector<PostKey> postsWith(const PostCorpus& posts, const std::string& term);

/// Words and pairs of words that target posts have far more often than other labelled posts do, and that none of the
/// `known` terms matches. The most telling come first.
std::vector<TermHits> suggestTerms(const Project& project, const PostCorpus& posts,
                                   const std::vector<std::string>& known, std::size_t count);

struct PoolSurvey {
    std::int64_t all = 0; ///< In the project.
    std::vector<PostKey> posts;
    std::int64_t labelled = 0;
    std::int64_t target = 0;
    std::int64_t groups = 0;     ///< Of exact or near copies, with two or more posts in the pool.
    std::vector<PostKey> copies; ///< The posts of those groups, group by group.

    QString inWords() const;
    QString copiesInWords() const;
};

/// Of the project's pool.
PoolSurvey surveyPool(const Project& project, const PostCorpus& posts, const Progress& progress = unwatched);

} // namespace crivo
