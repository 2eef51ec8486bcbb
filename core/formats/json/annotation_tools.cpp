// Exports of other annotation tools that keep answers in structures of their own. Their flat exports are tables, which
// columns/known_tables.cpp recognises.

#include <algorithm>

#include "core/formats/cell_text.h"
#include "core/formats/columns/nested_votes.h"
#include "core/formats/columns/potato_label.h"
#include "core/formats/json/shape.h"
#include "core/formats/label_cell.h"

namespace crivo::formats {

namespace {

// Label Studio

const Json& annotationsOf(const Json& task) {
    return task.firstOf({"annotations", "completions"});
}

/// Its target storage has a file for each annotation, with the task inside.
bool isStoredAnnotation(const Json& value) {
    return value["result"].isArray() && value["task"]["data"].isObject();
}

bool isLabelStudio(const Json& value, const Columns&) {
    return (value["data"].isObject() && annotationsOf(value).isArray()) || isStoredAnnotation(value);
}

void readAnnotation(const Json& annotation, RowAssembler& row) {
    if (annotation["was_cancelled"].text == "true") {
        row.skip(Message::tr("answers that were skipped or not submitted"));
        return;
    }
    const Json& by = annotation["completed_by"];
    const std::string annotator((by.isObject() ? by.firstOf({"email", "id"}) : by).text);
    for (const Json& result : annotation["result"].items) {
        const Json& value = result["value"];
        if (value.has("start") || !value.firstOf({"choices", "rating", "number", "taxonomy"})) {
            row.skip(Message::tr("annotations of spans or in free text"));
            continue;
        }
        const bool suggested = annotation["parent_prediction"] || result["origin"].text.starts_with("prediction");
        row.answer({std::string(result["from_name"].text), annotator, labelsOfResult(value), false, suggested});
    }
}

void readLabelStudio(const Json& value, RowAssembler& row) {
    const bool stored = isStoredAnnotation(value);
    const Json& task = stored ? value["task"] : value;
    row.set("id", task["id"]);
    row.setMembers(task["data"]); // If the post was uploaded with an id, that replaces the task's id.
    if (stored)
        readAnnotation(value, row);
    else
        for (const Json& annotation : annotationsOf(task).items)
            readAnnotation(annotation, row);
    row.send();
}

// Argilla

bool isArgilla(const Json& value, const Columns&) {
    return value["fields"].isObject() && value["responses"].isObject() && value.has("suggestions");
}

void readArgilla(const Json& record, RowAssembler& row) {
    row.setMembers(record["metadata"]);
    row.setMembers(record["fields"]);
    row.set("id", record.firstOf({"id", "_server_id"}));
    for (const Json& question : record["responses"].items) {
        for (const Json& response : question.items) {
            const Json& value = response["value"];
            if (!value || response["status"].text == "draft" || response["status"].text == "discarded")
                row.skip(Message::tr("answers that were skipped or not submitted"));
            else if (holdsObjects(value))
                row.skip(Message::tr("annotations of spans or in free text"));
            else
                row.answer({std::string(question.key), std::string(response["user_id"].text), value.labels(), false,
                            static_cast<bool>(record["suggestions"][question.key])});
        }
    }
    row.send();
}

// Prodigy

bool isProdigy(const Json& value, const Columns&) {
    return value.has("_input_hash") && value.has("answer");
}

/// `accept` lists the options' ids. Where those are only numbers, the options' texts are the labels.
std::string acceptedLabels(const Json& task) {
    std::string labels;
    const std::vector<Json>& options = task["options"].items;
    for (const Json& id : task["accept"].items) {
        const auto option = std::ranges::find(options, id.text, [](const Json& each) { return each["id"].text; });
        const bool numbered = isDigits(id.text) && option != options.end() && (*option)["text"];
        appendLabel(labels, numbered ? (*option)["text"].text : id.text);
    }
    return labels;
}

/// A recipe that corrects a model shows each option's score beside it.
bool showsScores(const Json& task) {
    const auto hasScore = [](const Json& option) {
        return isNumber(option["meta"].text) || option["meta"]["score"] || option["score"];
    };
    return task.has("score") || task["meta"].has("score") || std::ranges::any_of(task["options"].items, hasScore);
}

void readProdigy(const Json& task, RowAssembler& row) {
    row.set("id", task["meta"]["id"] && !task["id"] ? task["meta"]["id"] : task.firstOf({"id", "_input_hash"}));
    row.set("text", task["text"]);
    for (const Json& member : task["meta"].items)
        if (member.key != "id" && member.key != "text" && member.key != "score")
            row.set(member.key, member);

    RawAnswer answer{.annotator = std::string(task.firstOf({"_annotator_id", "_session_id"}).text),
                     .negated = task["answer"].text == "reject",
                     .assisted = showsScores(task)};
    const bool choice = task["accept"].isArray();
    answer.labels = choice ? acceptedLabels(task) : task["label"].labels();
    // Rejecting a choice task rejects the whole task. Like ignoring it, that says nothing about the post.
    const bool answered = task["answer"].text == "accept" || (answer.negated && !choice);
    if (answered && (choice || !answer.labels.empty()))
        row.answer(std::move(answer));
    else if (!answered)
        row.skip(Message::tr("answers that were skipped or not submitted"));
    row.send();
}

// Potato

bool isPotato(const Json& value, const Columns&) {
    return (value["instance_id"] && value["user_id"] && value["labels"].isObject()) ||
           (value["label_annotations"].isObject() && value.has("span_annotations"));
}

void readPotato(const Json& annotation, RowAssembler& row) {
    row.set("id", annotation.firstOf({"instance_id", "id"}));
    for (const Json& schema : annotation.firstOf({"labels", "label_annotations"}).items) {
        RawAnswer answer{std::string(schema.key), std::string(annotation["user_id"].text)};
        if (!schema.isObject())
            answer.labels = schema.labels();
        else
            for (const Json& input : schema.items)
                if (const std::string_view label = potatoLabel(input.key, input.text); !label.empty())
                    appendLabel(answer.labels, label);
        if (!answer.labels.empty())
            row.answer(std::move(answer));
    }
    row.send();
}

} // namespace

const Shape shapes::labelStudio{QT_TRANSLATE_NOOP("Message", "Label Studio"), isLabelStudio, readLabelStudio};
const Shape shapes::argilla{QT_TRANSLATE_NOOP("Message", "Argilla"), isArgilla, readArgilla};
const Shape shapes::prodigy{QT_TRANSLATE_NOOP("Message", "Prodigy"), isProdigy, readProdigy};
const Shape shapes::potato{QT_TRANSLATE_NOOP("Message", "Potato"), isPotato, readPotato};

} // namespace crivo::formats
