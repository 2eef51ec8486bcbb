#pragma once

#include <Eigen/Cholesky>

#include "core/stats/regression/design_matrix.h"

namespace crivo::stats {

inline constexpr double upperTail = 0.975;
inline constexpr double upperNormal = 1.959963984540054;

/// A solved regression, in the scaled terms of its design.
struct Solution {
    Link link = Link::Logit;
    Eigen::VectorXd coefficients;
    Eigen::MatrixXd hessian;
};

/// To first order, a coefficient is a weighted sum of the posts' labels. A post's *influence* on a term is that weight.
class Influence {
public:
    Influence(const DesignMatrix& design, const Solution& solution)
        : design_(design),
          solution_(solution),
          perTerm_(solution.hessian.ldlt().solve(design.unscaling().transpose()).transpose()) {}

    Eigen::Index terms() const { return design_.terms(); }
    Link link() const { return solution_.link; }

    /// Writes it to `influence`, and returns the regression's mean for the post.
    double read(std::size_t post, DesignMatrix::Row& row, Eigen::Ref<Eigen::VectorXd> influence) const {
        design_.read(post, row);
        influence.setZero();
        for (const auto [term, value] : row)
            influence += value * perTerm_.col(term);
        return meanAt(link(), dot(row, solution_.coefficients));
    }

private:
    const DesignMatrix& design_;
    const Solution& solution_;
    Eigen::MatrixXd perTerm_;
};

} // namespace crivo::stats
