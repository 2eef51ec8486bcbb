#pragma once

#include "core/workflows/pool/post_corpus.h"

namespace crivo {

/// The extra columns of the imported files, beyond those that every post has.
std::vector<std::string> importedColumns(const Project& project);

/// The columns that posts can be narrowed, stratified or broken down by: `year`, `month`, `day` and `thread`, and every
/// other column that was imported, such as a language, a place or a topic.
std::vector<std::string> postColumns(const Project& project);

/// One column's value for each post of a corpus.
struct Column {
    std::vector<std::string> values; ///< Ascending. An empty one stands for posts that have none.
    std::vector<std::uint32_t> valueOf;

    /// A column in which every post has the same value.
    static Column constant(std::size_t posts) { return {{""}, std::vector<std::uint32_t>(posts)}; }
};

/// A column value as it is shown to the user.
QString groupTitle(const std::string& value);

/// For an unknown name, these two throw an Error that lists the columns.
void requireColumn(const Project& project, const std::string& name);
Column readColumn(const Project& project, const PostCorpus& posts, const std::string& name);

/// The days of the posts' dates, even if an imported column is called `day`.
Column readDays(const Project& project, const PostCorpus& posts);

/// Like readColumn(), for strata or groups. It also throws if there are too many values for that.
Column readGroups(const Project& project, const PostCorpus& posts, const std::string& name);

/// Each post's author, or its thread, as a number. Zero stands for none.
std::vector<std::uint32_t> readAuthors(const Project& project, const PostCorpus& posts);
std::vector<std::uint32_t> readThreads(const Project& project, const PostCorpus& posts);

/// Whether the corpus has exactly the posts that the project has.
bool isCurrent(const Project& project, const PostCorpus& posts);
void requireCurrent(const Project& project, const PostCorpus& posts);

} // namespace crivo
