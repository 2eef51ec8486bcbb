#include "core/ml/ensemble/member.h"

#include <algorithm>

namespace crivo::ml {

std::vector<Example> MemberLesson::all() const {
    std::vector<Example> every = examples;
    every.insert(every.end(), augmented.begin(), augmented.end());
    every.insert(every.end(), pseudoLabels.begin(), pseudoLabels.end());
    return every;
}

Matrix indicators(std::span<const Example> examples, int labels) {
    Matrix targets(examples.size(), labels);
    for (std::size_t i = 0; i < examples.size(); ++i)
        for (const int label : examples[i].choice)
            targets[i][label] = 1;
    return targets;
}

Positions positionsOf(std::span<const Example> examples) {
    Positions posts(examples.size());
    std::ranges::transform(examples, posts.begin(), &Example::post);
    return posts;
}

Progress part(const Progress& whole, double from, double to) {
    return [whole, from, to](double share) { whole(from + share * (to - from)); };
}

} // namespace crivo::ml
