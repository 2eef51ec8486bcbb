#include "core/project/stored_answers.h"

#include <algorithm>
#include <ranges>

#include "db/free_texts.h"
#include "db/posts.h"

namespace crivo {
namespace {

/// The stored form of a choice or of spans.
db::Labels encoded(const Dimension& dimension, const Answer& answer) {
    if (isChoice(dimension.kind))
        return labelsOf(dimension, answer.choice);
    std::vector<std::array<std::int64_t, 3>> spans;
    spans.reserve(answer.spans.size());
    for (const Span& span : answer.spans)
        spans.push_back({std::to_underlying(dimension.labels[span.label].id), ~span.start, ~span.end});
    std::ranges::sort(spans); // So that moving labels in the scheme does not change what is stored.
    return spans | std::views::join | std::ranges::to<db::Labels>();
}

std::optional<Answer> decoded(const Dimension& dimension, const db::Labels& stored) {
    if (isChoice(dimension.kind))
        return choiceOf(dimension, stored);
    if (dimension.kind != Kind::Span || stored.size() % 3 != 0)
        return std::nullopt;
    Spans spans;
    for (std::size_t first = 0; first < stored.size(); first += 3) {
        const std::int64_t start = ~stored[first + 1];
        const std::int64_t end = ~stored[first + 2];
        if (start < 0 || start >= end || !std::in_range<int>(end))
            return std::nullopt;
        if (const auto label = dimension.positionOf(LabelId{stored[first]}))
            spans.push_back({static_cast<int>(start), static_cast<int>(end), *label});
    }
    return Answer::marked(std::move(spans));
}

} // namespace

db::Labels labelsOf(const Dimension& dimension, const Choice& choice) {
    db::Labels labels;
    for (const int label : choice)
        labels.push_back(static_cast<std::int64_t>(dimension.labels[label].id));
    std::ranges::sort(labels);
    return labels;
}

std::optional<Choice> choiceOf(const Dimension& dimension, const db::Labels& labels) {
    Choice choice;
    for (const std::int64_t label : labels)
        if (const auto position = dimension.positionOf(LabelId{label}))
            choice.push_back(*position);
    std::ranges::sort(choice);
    choice.erase(std::ranges::unique(choice).begin(), choice.end());
    return !takesOneLabel(dimension.kind) || choice.size() == 1 ? std::optional(std::move(choice)) : std::nullopt;
}

db::Labels storeAnswer(Project& project, MemberId author, PostKey post, const Dimension& dimension,
                       const Answer& answer) {
    if (dimension.kind != Kind::Text)
        return encoded(dimension, answer);
    if (answer.text.empty())
        return {};
    if (auto known = db::findFreeText(project.file(), post, storedId(dimension), author, answer.text))
        return std::move(*known);
    project.record(author, db::Note{.post = db::postId(project.file(), post), .annotator = author, .isFreeText = true},
                   answer.text);
    return db::lastFreeText(project.file());
}

std::optional<Answer> readAnswer(const Project& project, const Dimension& dimension, const db::Labels& stored) {
    if (dimension.kind != Kind::Text)
        return decoded(dimension, stored);
    return stored.empty() ? Answer() : db::readFreeText(project.file(), stored).transform(Answer::written);
}

bool mayBeOfKind(const db::Labels& stored, Kind kind) {
    if (stored.empty())
        return !takesOneLabel(kind);
    if (stored.back() > 0)
        return isChoice(kind);
    return kind == (stored.front() > 0 ? Kind::Span : Kind::Text);
}

db::Answer answerOf(const Dimension& dimension, db::Labels stored, bool blind,
                    const std::optional<db::Answer>& earlier) {
    db::Answer answer{.labels = std::move(stored), .guidelines = dimension.guidelines};
    if (blind)
        answer.blind = answer.labels;
    else if (earlier)
        answer.blind = earlier->blind;
    return answer;
}

StoredAnswers storedAnswers(const Scheme& scheme, const Answers& answers) {
    StoredAnswers stored;
    for (const auto& [dimension, answer] : std::views::zip(scheme.dimensions, answers))
        if (answer && dimension.kind != Kind::Text)
            stored[std::to_string(storedId(dimension))] = encoded(dimension, *answer);
    return stored;
}

Answers restoredAnswers(const Scheme& scheme, const StoredAnswers& stored) {
    Answers answers;
    for (const Dimension& dimension : scheme.dimensions) {
        const auto isRetired = [&](int label) { return dimension.labels[label].retired; };
        const auto labels = stored.find(std::to_string(storedId(dimension)));
        auto answer = labels == stored.end() || dimension.retired ? std::nullopt : decoded(dimension, labels->second);
        if (answer) {
            std::erase_if(answer->choice, isRetired);
            std::erase_if(answer->spans, [&](const Span& span) { return isRetired(span.label); });
            if (takesOneLabel(dimension.kind) && answer->choice.empty())
                answer.reset();
        }
        answers.push_back(std::move(answer));
    }
    return answers;
}

} // namespace crivo
