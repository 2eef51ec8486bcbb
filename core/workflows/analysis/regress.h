#pragma once

#include <QDate>
#include <QStringList>

#include "core/stats/regression/regression.h"
#include "core/workflows/pool/post_corpus.h"

namespace crivo {

/// With None, intervals are for the project's own posts. Otherwise they are for the source that these posts, authors or
/// threads are a sample of.
enum class Clustering { None, Post, Author, Thread };

/// A regression of one label on columns of the posts.
struct RegressionOptions {
    std::optional<std::size_t> dimension; ///< If empty, the primary dimension.
    std::string label;                    ///< If empty, any target label.
    /// From regressionColumns(). A column of numbers gives one term, and any other a term for each group but the first.
    std::vector<std::string> columns;
    /// Columns to treat as groups even if they hold numbers, each with the group that the others are compared with. An
    /// empty group stands for the first.
    std::map<std::string, std::string> references;
    std::optional<QDate> event; ///< Adds the term `after`, for the posts of this day and later.
    stats::Link link = stats::Link::Logit;
    Clustering clustering = Clustering::None;
    bool inPool = false;            ///< Use only the posts of the project's pool.
    std::optional<MemberId> viewer; ///< See EstimateScope.
};

struct Regression {
    std::string dimension;
    std::string label;
    stats::Link link = stats::Link::Logit;
    std::vector<stats::Term> terms; ///< The intercept is first.
    stats::SampleSizes sample;
    std::int64_t incomplete = 0; ///< Posts that are left out because a column has no value for them.
    std::int64_t withheld = 0;   ///< Posts whose answers are left out, since they are still blind for the viewer.
    QStringList pool;            ///< The conditions that narrowed the posts, in words.
    std::map<std::string, std::string>
        references; ///< For each column of groups, the one that the others are compared with.

    /// Says how to read a coefficient.
    QString reading() const;

    /// Says which posts the estimates describe, and what they rest on.
    QString basis() const;

    /// Says how many more audit posts would bring a term's interval within `margin` of its estimate, or why none would.
    QString planInWords(const stats::Term& term, double margin) const;
};

/// The columns that a regression can use: those of postColumns(), and `date`, which is time in years.
std::vector<std::string> regressionColumns(const Project& project);

/// Estimates the regression that labelling every post would give. Throws an Error that names the column or the group
/// if there is no estimate, and unless `posts` is up to date with the project.
Regression regress(const Project& project, const PostCorpus& posts, const RegressionOptions& options,
                   const Progress& progress = unwatched);

/// A regression with each post's part in it.
struct RegressionRows {
    Regression regression;
    stats::RegressionData data;
    std::vector<stats::Observation> observations;
};

/// Like regress(), but keeps the rows.
RegressionRows regressWithRows(const Project& project, const PostCorpus& posts, const RegressionOptions& options,
                               const Progress& progress = unwatched);

} // namespace crivo
