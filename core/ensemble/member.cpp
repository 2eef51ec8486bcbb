#include "core/ensemble/member.h"

#include <algorithm>

namespace crivo::ensemble {

std::vector<learn::Example> Lesson::all() const {
    std::vector<learn::Example> every = examples;
    every.insert(every.end(), extras.begin(), extras.end());
    every.insert(every.end(), guesses.begin(), guesses.end());
    return every;
}

Matrix indicators(std::span<const learn::Example> examples, int labels) {
    Matrix targets(examples.size(), labels);
    for (std::size_t i = 0; i < examples.size(); ++i)
        for (const int label : examples[i].choice)
            targets[i][label] = 1;
    return targets;
}

Positions postsOf(std::span<const learn::Example> examples) {
    Positions posts(examples.size());
    std::ranges::transform(examples, posts.begin(), &learn::Example::post);
    return posts;
}

Progress part(const Progress& whole, double from, double to) {
    return [whole, from, to](double share) { whole(from + share * (to - from)); };
}

} // namespace crivo::ensemble
