#include "core/workflows/head_start/kept_examples.h"

#include <algorithm>
#include <unordered_map>

namespace crivo {

std::vector<ml::AugmentedExample> keptExamples(const AidEvaluation& evaluation, const ml::Dataset& now) {
    if (std::ranges::none_of(evaluation.entries, [](const AidEvaluation::Entry& entry) { return entry.result.kept; }))
        return {};
    std::unordered_map<std::size_t, const Choice*> answers; // Null where one was withdrawn.
    for (const ml::Example& example : evaluation.dataset.examples)
        answers[example.post] = nullptr;
    for (const ml::Example& example : now.examples)
        answers[example.post] = &example.choice;
    const auto isCurrent = [&](const ml::AugmentedExample& added) {
        const auto answer = added.origin ? answers.find(*added.origin) : answers.end();
        return answer == answers.end() || (answer->second && *answer->second == added.choice);
    };

    std::vector<ml::AugmentedExample> augmented;
    for (const AidEvaluation::Entry& entry : evaluation.entries)
        if (entry.result.kept)
            std::ranges::copy_if(entry.candidate.augmented, std::back_inserter(augmented), isCurrent);
    return augmented;
}

} // namespace crivo
