#include "core/ml/models/classifier.h"

#include <algorithm>
#include <numeric>

#include "core/ml/models/mlp.h"

namespace crivo::ml {

Predictions likeliest(Matrix probabilities) {
    std::vector<int> choices(probabilities.rows());
    for (std::size_t post = 0; post < choices.size(); ++post)
        choices[post] = static_cast<int>(std::ranges::max_element(probabilities[post]) - probabilities[post].begin());
    return {std::move(probabilities), std::move(choices)};
}

Predictions fromScores(Matrix scores) {
    for (std::size_t post = 0; post < scores.rows(); ++post)
        toProbabilities(scores[post], Kind::Single);
    return likeliest(std::move(scores));
}

double expectedValue(std::span<const float> probabilities, const Setup& setup) {
    return std::inner_product(probabilities.begin(), probabilities.end(), setup.values.begin(), 0.0);
}

} // namespace crivo::ml
