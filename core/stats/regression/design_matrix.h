#pragma once

#include <Eigen/Core>

#include "core/base/parallel.h"
#include "core/stats/regression/regression.h"

namespace crivo::stats {

/// The terms of a regression for each post: an intercept, each numeric predictor centred and scaled, and an indicator
/// for each group but the first. Rows are made on demand, so memory does not grow with the number of groups.
class DesignMatrix {
public:
    struct Entry {
        Eigen::Index term = 0;
        double value = 0;
    };

    /// The entries of one row that may differ from zero, by ascending term.
    using Row = std::vector<Entry>;

    /// It refers to the predictors of `data`. Throws an Error if one is constant, or if there are too many terms.
    explicit DesignMatrix(const RegressionData& data);

    Eigen::Index terms() const { return std::ssize(names_); }
    const std::string& name(Eigen::Index term) const { return names_[term]; }

    void read(std::size_t post, Row& row) const;

    /// Starts to fetch a post's values from memory. It helps a caller that reads the posts out of order.
    void prefetch(std::size_t post) const {
        for (const Part& part : parts_)
            __builtin_prefetch(part.values + post);
    }

    /// Turns coefficients of the scaled terms into those of the predictors in their own units.
    Eigen::MatrixXd unscaling() const;

private:
    struct Part {
        const double* values = nullptr;
        bool isNumeric = true;
        Eigen::Index firstTerm = 0;
        double centre = 0;
        double factor = 1; ///< One over the scale.
    };

    std::vector<Part> parts_;
    std::vector<std::string> names_{"(intercept)"};
};

inline double dot(const DesignMatrix::Row& row, const Eigen::VectorXd& coefficients) {
    double sum = 0;
    for (const auto [term, value] : row)
        sum += value * coefficients[term];
    return sum;
}

inline double meanAt(Link link, double linear) {
    return link == Link::Logit ? 1 / (1 + std::exp(-linear)) : linear;
}

/// How fast the mean changes with the linear predictor.
inline double slopeAt(Link link, double mean) {
    return link == Link::Logit ? mean * (1 - mean) : 1;
}

/// Enough posts to be worth giving to another core.
inline constexpr std::size_t postsPerCore = 32'768;

/// Adds up what `add(sum, index, row)` gives for each index below `count`, on all cores. `row` is scratch space. The
/// result does not depend on the number of cores. A core takes `stretch` indices at a time.
template <class Add>
Eigen::MatrixXd sumInParallel(std::size_t count, Eigen::Index rows, Eigen::Index columns, Add add,
                              std::size_t stretch = postsPerCore) {
    std::vector<Eigen::MatrixXd> sums(count / stretch + 1, Eigen::MatrixXd::Zero(rows, columns));
    inParallel(count, stretch, [&](std::size_t begin, std::size_t end) {
        DesignMatrix::Row row;
        Eigen::MatrixXd sum = Eigen::MatrixXd::Zero(rows, columns);
        for (std::size_t index = begin; index < end; ++index)
            add(sum, index, row);
        sums[begin / stretch] = std::move(sum);
    });
    for (std::size_t part = 1; part < sums.size(); ++part)
        sums.front() += sums[part];
    return sums.front();
}

} // namespace crivo::stats
