#include "core/lab/model.h"

#include <algorithm>
#include <numeric>

#include "core/ensemble/perceptron.h"

namespace crivo::lab {

Verdicts likeliest(Matrix probabilities) {
    std::vector<int> choices(probabilities.rows());
    for (std::size_t post = 0; post < choices.size(); ++post)
        choices[post] = static_cast<int>(std::ranges::max_element(probabilities[post]) - probabilities[post].begin());
    return {std::move(probabilities), std::move(choices)};
}

Verdicts fromScores(Matrix scores) {
    for (std::size_t post = 0; post < scores.rows(); ++post)
        ensemble::squash(scores[post], Kind::Single);
    return likeliest(std::move(scores));
}

double expectedValue(std::span<const float> probabilities, const Setup& setup) {
    return std::inner_product(probabilities.begin(), probabilities.end(), setup.values.begin(), 0.0);
}

} // namespace crivo::lab
