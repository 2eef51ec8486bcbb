#pragma once

#include "core/ml/comparison/report.h"

namespace crivo::ml {

/// Posts of six words out of 300 that mean nothing. Label 0 is the commonest. The others also have a word that gives
/// their label away, unless the labels are `shuffled`.
inline ComparisonData toyData(std::size_t posts, int labels, bool shuffled = false) {
    ComparisonData data{.protocol = {.folds = 3}};
    for (int label = 0; label < labels; ++label)
        data.labels.push_back("label " + std::to_string(label));
    Random random(posts);
    const auto word = [](std::size_t number) {
        return std::string{char('b' + number % 20), 'a', char('b' + number / 20), ' '};
    };
    const auto draw = [&] { return random() % 3 < 2 - (labels > 2) ? 0 : 1 + int(random() % (labels - 1)); };
    for (std::size_t post = 0; post < posts; ++post) {
        const int label = draw();
        std::string text = label > 0 ? word(300 + 2 * label + random() % 2) : "";
        for (int i = 0; i < 6; ++i)
            text += word(random() % 300);
        const int given = shuffled ? draw() : label;
        data.posts.push_back({"p" + std::to_string(post), Text(text), post, given, given});
    }
    return data;
}

inline ComparisonReport compareOn(const ComparisonData& data, const std::vector<PipelineSpec>& specs) {
    const CrossValidation validation(data);
    std::vector<MethodResult> results;
    for (const MethodRun& methodRun : validation.run(specs))
        results.push_back(resultOf(validation, specs[results.size()].name, methodRun));
    return {validation, results};
}

} // namespace crivo::ml
