#include "core/stats/regression/design_matrix.h"

#include <algorithm>

namespace crivo::stats {
namespace {

constexpr int mostTerms = 100;

} // namespace

DesignMatrix::DesignMatrix(const RegressionData& data) {
    const auto count = static_cast<double>(data.posts.size());
    for (const Predictor& predictor : data.predictors) {
        const std::vector<double>& values = predictor.values;
        if (std::ranges::all_of(data.posts, [&](std::size_t post) { return values[post] == values[data.posts[0]]; }))
            throw Error(Message::tr("“%1” is the same for every post, so it explains nothing. Leave it out.")
                            .arg(predictor.name));
        Part& part = parts_.emplace_back(values.data(), predictor.groups.empty(), terms());
        for (const std::string& group : predictor.groups | std::views::drop(1))
            names_.push_back(predictor.name + '=' + group);
        if (predictor.groups.empty()) {
            names_.push_back(predictor.name);
            // The mean distance from the centre, because a few huge values would swamp a standard deviation.
            double sum = 0;
            for (const std::size_t post : data.posts)
                sum += values[post];
            const double centre = sum / count;
            double distances = 0;
            for (const std::size_t post : data.posts)
                distances += std::abs(values[post] - centre);
            part.centre = centre;
            part.factor = count / distances;
        }
        if (terms() > mostTerms)
            throw Error(Message::tr("With “%1” the regression has more than %2 terms. Use fewer columns or groups.")
                            .arg(predictor.name, QString::number(mostTerms)));
    }
}

void DesignMatrix::read(std::size_t post, Row& row) const {
    row.resize(parts_.size() + 1);
    Entry* next = row.data();
    *next++ = {0, 1};
    for (const Part& part : parts_) {
        const double value = part.values[post];
        if (part.isNumeric) {
            *next++ = {part.firstTerm, (value - part.centre) * part.factor};
        } else { // The first group is written too, and then overwritten, since no branch could be predicted.
            *next = {part.firstTerm + static_cast<Eigen::Index>(value) - 1, 1};
            next += value > 0 ? 1 : 0;
        }
    }
    row.resize(next - row.data());
}

Eigen::MatrixXd DesignMatrix::unscaling() const {
    Eigen::MatrixXd matrix = Eigen::MatrixXd::Identity(terms(), terms());
    for (const Part& part : parts_) {
        matrix(part.firstTerm, part.firstTerm) = part.factor;
        matrix(0, part.firstTerm) = -part.centre * part.factor;
    }
    return matrix;
}

} // namespace crivo::stats
