#include "core/project/stored_answers.h"

#include "core/project/votes.h"

namespace crivo {

StoredAnswers storedAnswers(const Scheme& scheme, const Answers& answers) {
    StoredAnswers stored;
    for (std::size_t position = 0; position < answers.size(); ++position)
        if (const Dimension& dimension = scheme.dimensions[position]; answers[position])
            stored[std::to_string(storedId(dimension))] = labelsOf(dimension, *answers[position]);
    return stored;
}

Answers restoredAnswers(const Scheme& scheme, const StoredAnswers& stored) {
    Answers answers;
    for (const Dimension& dimension : scheme.dimensions) {
        const auto labels = stored.find(std::to_string(storedId(dimension)));
        auto choice = labels == stored.end() ? std::nullopt : choiceOf(dimension, labels->second);
        if (choice)
            std::erase_if(*choice, [&](int label) { return dimension.labels[label].retired; });
        const bool fits = choice && !dimension.retired && (dimension.kind == Kind::Multi || choice->size() == 1);
        answers.push_back(fits ? std::move(choice) : std::nullopt);
    }
    return answers;
}

} // namespace crivo
