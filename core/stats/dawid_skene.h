#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace crivo::stats {

struct Rating {
    std::int64_t rater = 0;
    int label = 0;

    auto operator<=>(const Rating&) const = default;
};

/// The labels that different people gave to one post.
using Ratings = std::vector<Rating>;

/// Dawid and Skene's (1979) model: each post has one true label, and each person errs by a confusion matrix of their
/// own, independently of the others.
class DawidSkene {
public:
    /// Fits by expectation maximisation, starting from the vote shares. Every post must have a rating.
    DawidSkene(const std::vector<Ratings>& posts, int labels);

    /// The probability of each true label. Ratings by people who were not in the fit are ignored.
    std::vector<double> posterior(const Ratings& ratings) const;

    /// The most probable label. Empty for a tie.
    std::optional<int> likeliest(const Ratings& ratings) const;

private:
    std::vector<double> logPriors_;
    std::map<Rating, std::size_t> rows_; ///< Where each rating's row of `logErrors_` starts.
    std::vector<double> logErrors_;      ///< A rating's probability under each true label.
};

} // namespace crivo::stats
