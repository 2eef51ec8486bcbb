#include "core/formats/columns/answers.h"

#include <QFileInfo>
#include <algorithm>

#include "core/formats/bad_input.h"
#include "core/formats/cell_text.h"
#include "core/formats/columns/potato_label.h"
#include "core/formats/json/tree.h"
#include "core/formats/label_cell.h"
#include "core/text/fold.h"

namespace crivo::formats {

namespace {

using Export = Layout::Export;

bool isOneOf(std::string_view cell, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, asciiLower(withoutZeroFraction(trimmed(cell)))) > 0;
}

bool isOff(std::string_view cell) {
    return isOneOf(cell, {"0", "false", "no", "n"});
}

bool isOn(std::string_view cell) {
    return isOneOf(cell, {"1", "true", "yes", "y", "x"});
}

std::vector<std::string> splitAt(char separator, std::string_view cell) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start <= cell.size();) {
        const std::size_t end = std::min(cell.find(separator, start), cell.size());
        parts.emplace_back(trimmed(cell.substr(start, end - start)));
        start = end + 1;
    }
    return parts;
}

std::vector<std::string> itemsOf(const Field& cell) {
    return cell.list ? splitLabels(cell.text) : splitAt(',', cell.text);
}

/// The annotators of a row that lists several, as in `"annotators": "ana,ben"` beside `"annotations": "0,1"`.
std::vector<std::string> listedAnnotators(const Row& row, const Layout& layout) {
    if (!layout.annotator)
        return {};
    const Field& cell = row.fields[*layout.annotator];
    const bool listed = cell.list || asciiLower(layout.columns.annotator) == "annotators";
    return listed ? itemsOf(cell) : std::vector<std::string>();
}

void shareOut(const Row& row, const Field& cell, const std::vector<std::string>& annotators, RawAnswer answer,
              std::vector<RawAnswer>& answers) {
    const std::vector<std::string> votes = itemsOf(cell);
    if (votes.size() == 1 && annotators.size() > 1) { // The group's label, not one person's.
        answer.annotator.clear();
        answer.labels = votes.front();
        answers.push_back(std::move(answer));
        return;
    }
    if (votes.size() != annotators.size())
        throw BadInput(row.line, Message::tr("Labels: %1. Annotators: %2. List one label for each.")
                                     .arg(votes.size())
                                     .arg(annotators.size()));
    for (std::size_t i = 0; i < votes.size(); ++i)
        if (!votes[i].empty())
            answers.push_back({answer.dimension, annotators[i], votes[i]});
}

} // namespace

AnswerReader::AnswerReader(const Layout& layout, const Input& input)
    : layout_(layout),
      options_(input.options),
      memberName_(QFileInfo(QString::fromStdString(input.source.member)).completeBaseName().toStdString()) {}

void AnswerReader::read(const Row& row, std::vector<RawAnswer>& answers) {
    answers.clear();
    readColumns(row, layout_.labels, answers);

    const bool unasked = options_.columns.labels.empty() && options_.exportedLabels;
    if (!unasked && layout_.renamed.empty())
        return;
    exported_.assign(row.answers.begin(), row.answers.end());
    readColumns(row, layout_.exportedLabels, exported_);
    if (unasked)
        answers.swap(exported_);
    else
        for (const RawAnswer& answer : exported_)
            rename(answer, answers);
}

void AnswerReader::readColumns(const Row& row, std::span<const Layout::Label> columns,
                               std::vector<RawAnswer>& answers) const {
    if (columns.empty())
        return;
    const std::vector<std::string> annotators = listedAnnotators(row, layout_);
    std::vector<RawAnswer> flagged;
    for (const Layout::Label& column : columns) {
        if (!isAnswered(row, column))
            continue;
        RawAnswer answer = blankAnswer(row, column.meaning);
        answer.gold = column.source.has_value();
        const Field& cell = row.fields[column.position];
        if (!column.meaning.flagFor.empty()) {
            const auto same = std::ranges::find_if(flagged, [&](const RawAnswer& other) {
                return other.dimension == answer.dimension && other.annotator == answer.annotator;
            });
            readFlag(row, column, same == flagged.end() ? flagged.emplace_back(std::move(answer)) : *same);
        } else if (!annotators.empty() && column.meaning.annotator.empty()) {
            shareOut(row, cell, annotators, std::move(answer), answers);
        } else {
            answer.labels = labelsIn(row, cell);
            answers.push_back(std::move(answer));
        }
    }
    if (layout_.kind == Export::Potato) // It writes nothing for a box left empty, so it cannot say "none of these".
        std::erase_if(flagged, [](const RawAnswer& answer) { return answer.labels.empty(); });
    std::ranges::move(flagged, std::back_inserter(answers));
}

void AnswerReader::readFlag(const Row& row, const Layout::Label& column, RawAnswer& answer) const {
    const std::string_view cell = row.fields[column.position].text;
    if (layout_.kind == Export::Potato) {
        if (const std::string_view label = potatoLabel(column.meaning.flagFor, trimmed(cell)); !label.empty())
            appendLabel(answer.labels, label);
    } else if (isOn(cell)) {
        appendLabel(answer.labels, column.meaning.flagFor);
    } else if (!isOff(cell)) {
        throw BadInput(row.line,
                       Message::tr("The column “%1” holds “%2”, where 0 or 1 is expected. Correct the cell, or "
                                   "read the column as labels.")
                           .arg(excerpt(layout_.header[column.position]), excerpt(cell)),
                       Remedy::LabelNotFlag);
    }
}

bool AnswerReader::isAnswered(const Row& row, const Layout::Label& column) const {
    const Field& cell = row.fields[column.position];
    if (column.source)
        return !isOneOf(row.fields[*column.source].text, {"", "tie", "model"});
    if (layout_.dimension)
        return !trimmed(row.fields[*layout_.dimension].text).empty();
    if (!column.meaning.flagFor.empty())
        return !isOneOf(cell.text, {"", "na", "n/a", "#n/a", "nan", "null"});
    // doccano gives an empty list for a post that its annotator has not reached.
    return !trimmed(cell.text).empty() || (cell.list && layout_.kind != Export::Doccano);
}

std::string AnswerReader::labelsIn(const Row& row, const Field& cell) const {
    if (layout_.kind == Export::Annotations || layout_.kind == Export::Gold || cell.list)
        return std::string(cell.text);
    if (layout_.kind == Export::Doccano)
        return joinLabels(splitAt('#', cell.text));

    // Label Studio and data frames put several labels into one cell as JSON.
    const std::string_view text = trimmed(cell.text);
    if (text.starts_with("{\"choices\"") || text.starts_with("[\"") || text == "[]")
        return JsonParser().parse(text, row.line).labels();
    return std::string(text);
}

RawAnswer AnswerReader::blankAnswer(const Row& row, const LabelColumn& meaning) const {
    const auto cell = [&](Layout::Position position) { return position ? trimmed(row.fields[*position].text) : ""; };
    RawAnswer answer{meaning.dimension, meaning.annotator};
    if (layout_.dimension)
        answer.dimension = cell(layout_.dimension);
    if (answer.annotator.empty())
        answer.annotator = withoutZeroFraction(cell(layout_.annotator));
    if (answer.annotator.empty() && layout_.kind == Export::Doccano)
        answer.annotator = memberName_; // doccano exports one file for each annotator.
    answer.assisted = layout_.blind && isOff(cell(layout_.blind));
    return answer;
}

void AnswerReader::rename(const RawAnswer& exported, std::vector<RawAnswer>& answers) {
    for (const LabelColumn& asked : layout_.renamed) {
        const std::string name = exported.dimension.empty() ? "label" : text::nameKey(exported.dimension);
        if (name != text::nameKey(asked.column))
            continue;
        foundNames_.insert(asked.column);
        RawAnswer& answer = answers.emplace_back(exported);
        answer.dimension = asked.dimension;
        if (answer.annotator.empty())
            answer.annotator = asked.annotator;
    }
}

} // namespace crivo::formats
