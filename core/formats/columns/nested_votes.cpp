#include "core/formats/columns/nested_votes.h"

#include <algorithm>

#include "core/formats/bad_input.h"
#include "core/formats/cell_text.h"
#include "core/formats/columns/names.h"
#include "core/formats/label_cell.h"

namespace crivo::formats {

namespace {

bool isResult(const Json& value) {
    return static_cast<bool>(value.firstOf({"choices", "rating", "number", "taxonomy"}));
}

/// The name of the member that holds a vote's label. Empty if that is not clear.
std::string_view labelMember(const Json& vote, const Layout::Label& column) {
    if (!column.member.empty())
        return column.member;
    const std::string dimension = looseName(column.meaning.dimension);
    if (const auto own = std::ranges::find(vote.items, dimension, [](const Json& each) { return looseName(each.key); });
        own != vote.items.end())
        return own->key;
    for (const std::string_view name : {"label", "labels", "value", "vote", "answer", "annotation", "class"})
        if (vote.has(name))
            return name;
    return {};
}

void addVote(const Json& vote, std::string_view annotator, const Layout::Label& column, std::int64_t line,
             std::vector<NestedVote>& votes) {
    NestedVote added{std::string(withoutZeroFraction(trimmed(annotator)))};
    const std::string_view member = vote.isObject() ? labelMember(vote, column) : "";
    const Json& answer = member.empty() ? vote : vote[member];
    if (answer.isObject() && !isResult(answer)) {
        std::vector<std::string> names;
        names.reserve(vote.items.size());
        for (const Json& each : vote.items)
            names.push_back(column.meaning.column + '.' + std::string(each.key));
        throw BadInput(line,
                       Message::tr("Which part of a vote is its label? Choose one of these: %1.").arg(listed(names)),
                       Remedy::LabelColumn);
    }
    added.labels = answer.isObject() ? labelsOfResult(answer) : answer.labels();
    if (answer.isArray() || !added.labels.empty())
        votes.push_back(std::move(added));
}

} // namespace

bool holdsObjects(const Json& value) {
    return value.isObject() || std::ranges::any_of(value.items, &Json::isObject);
}

const Json& annotatorIn(const Json& vote, std::string_view asked) {
    if (!asked.empty())
        return vote[asked];
    const auto usual = std::ranges::find_if(vote.items, [](const Json& each) { return namesAnnotator(each.key); });
    const Json& who = usual != vote.items.end() ? *usual : vote.firstOf({"user", "user_id", "username", "by", "who"});
    return who.isObject() ? who.firstOf({"email", "name", "id"}) : who;
}

std::vector<NestedVote> votesIn(const Json& value, const Layout::Label& column, std::string_view annotatorMember,
                                std::int64_t line) {
    std::vector<NestedVote> votes;
    const bool isOneVote = value.isObject() && (isResult(value) || value.has(labelMember(value, column)));
    if (isOneVote) {
        addVote(value, annotatorIn(value, annotatorMember).text, column, line, votes);
        return votes;
    }
    for (const Json& vote : value.items)
        addVote(vote, value.isObject() ? vote.key : annotatorIn(vote, annotatorMember).text, column, line, votes);
    return votes;
}

// Each choice in a taxonomy is a path from the root. The label is the last part of the path.
std::string labelsOfResult(const Json& value) {
    std::string labels = value.firstOf({"choices", "rating", "number"}).labels();
    for (const Json& path : value["taxonomy"].items)
        if (!path.items.empty())
            appendLabel(labels, path.items.back().text);
    return labels;
}

} // namespace crivo::formats
