#include "core/workflows/import/label_matching.h"

#include <algorithm>
#include <array>
#include <ranges>

#include <fmt/format.h>

#include "core/base/remedy.h"
#include "core/formats/label_cell.h"
#include "core/scheme/revision.h"
#include "core/text/fold.h"
#include "core/workflows/import/joined_labels.h"

namespace crivo {
namespace {

/// How statistics packages and spreadsheets write a missing value.
bool meansMissing(const std::string& word) {
    static constexpr std::array spellings{"", "na", "n/a", "#n/a", "nan", "null"};
    return std::ranges::count(spellings, text::nameKey(word)) > 0;
}

/// Gives the same result for all the spellings that Dimension::find() treats as one label.
std::string canonical(const std::string& word) {
    const auto number = numberIn(word);
    return number ? fmt::to_string(*number) : text::nameKey(word);
}

struct LabelCount {
    std::string spelling;
    std::int64_t uses = 0;
};
using LabelCounts = std::map<std::string, LabelCount>;

void countLabel(LabelCounts& counts, const std::string& word, std::int64_t uses) {
    if (!meansMissing(word))
        counts.try_emplace(canonical(word), LabelCount{numberIn(word) ? canonical(word) : word}).first->second.uses +=
            uses;
}

/// Replaces each value that joins labels with those labels, and returns whether there was one. With no scheme to go by,
/// the signs are parts that also stand alone, or commas with no space after them: "Yes, clearly" is one label.
bool splitCombinations(LabelCounts& counts) {
    LabelCounts single;
    bool any = false;
    for (const auto& entry : counts) {
        const std::string& value = entry.second.spelling;
        std::vector<std::string> parts = splitJoinedLabels(
            value, [&](const std::string& word) { return word != value && counts.contains(canonical(word)); });
        if (parts.size() < 2 && !value.contains(", ") && !value.contains("; "))
            parts = splitAtCommas(value);
        any |= parts.size() > 1;
        for (const std::string& part : parts.size() > 1 ? parts : std::vector{value})
            countLabel(single, part, entry.second.uses);
    }
    // A part may itself be a combination.
    if (any)
        splitCombinations(single);
    counts = std::move(single);
    return any;
}

} // namespace

LabelMatcher::LabelMatcher(Scheme scheme, const LabelMap& map) : scheme_(std::move(scheme)) {
    for (const auto& [from, to] : map) {
        const std::size_t colon = from.find(':');
        const auto dimension = colon == std::string::npos ? std::nullopt : scheme_.find(from.substr(0, colon));
        if (dimension)
            map_[{scheme_.dimensions[*dimension].id, canonical(from.substr(colon + 1))}] = to;
        else
            map_[{DimensionId{}, canonical(from)}] = to;
    }
}

const LabelMatcher::Match& LabelMatcher::match(const formats::RawAnswer& raw) {
    const auto key = std::tuple(raw.dimension, raw.labels, raw.negated, raw.annotator.empty());
    if (const auto found = known_.find(key); found != known_.end())
        return found->second;
    Match match{.dimension = scheme_.primary()};
    if (!raw.dimension.empty())
        match.dimension = scheme_.require(scheme_.find(raw.dimension) ? raw.dimension : mapped(raw.dimension, {}));
    match.choice = choiceIn(scheme_.dimensions[match.dimension], raw);
    return known_[key] = match;
}

std::string LabelMatcher::mapped(const std::string& word, DimensionId within) const {
    for (const DimensionId scope : {within, DimensionId{}})
        if (const auto found = map_.find({scope, canonical(word)}); found != map_.end())
            return found->second;
    return word;
}

bool LabelMatcher::isKnown(const Dimension& dimension, const std::string& word) const {
    const std::string meant = mapped(word, dimension.id);
    return meant != word || dimension.find(meant) || meansMissing(meant);
}

std::vector<std::string> LabelMatcher::wordsIn(const Dimension& dimension, const std::string& cell) const {
    // In a single-choice dimension, a label's name may contain an unescaped "|".
    if (dimension.kind != Kind::Multi && dimension.find(mapped(cell, dimension.id)))
        return {cell};
    const auto known = [&](const std::string& word) { return isKnown(dimension, word); };
    std::vector<std::string> words;
    for (const std::string& item : formats::splitLabels(cell)) {
        std::vector<std::string> parts = known(item) ? std::vector{item} : splitJoinedLabels(item, known);
        if (parts.empty()) // The error will name the part that is no label.
            parts = splitAtCommas(item);
        if (!std::ranges::any_of(parts, known))
            parts = {item};
        std::ranges::move(parts, std::back_inserter(words));
    }
    return words;
}

void LabelMatcher::addLabels(const Dimension& dimension, const std::string& word, Choice& choice) const {
    const std::string meant = mapped(word, dimension.id);
    const bool mayBeSeveral = meant != word && !dimension.find(meant);
    try {
        for (const std::string& name : mayBeSeveral ? formats::splitLabels(meant) : std::vector{meant})
            if (dimension.find(name) || !meansMissing(name))
                choice.push_back(dimension.require(name));
    } catch (const Error& unknown) {
        throw FixableError(Message::tr("%1 Say which label “%2” stands for.").arg(unknown.what(), word),
                           Remedy::LabelMap);
    }
}

std::optional<Choice> LabelMatcher::choiceIn(const Dimension& dimension, const formats::RawAnswer& raw) const {
    const bool several = dimension.kind == Kind::Multi;
    Choice choice;
    for (const std::string& word : wordsIn(dimension, raw.labels))
        addLabels(dimension, word, choice);
    // Even if they agree, they may be the votes of several people.
    const bool mayBeVotes = choice.size() > 1 && raw.annotator.empty();
    std::ranges::sort(choice);
    choice.erase(std::ranges::unique(choice).begin(), choice.end());

    if (choice.empty())
        return several && raw.labels.empty() ? std::optional(choice) : std::nullopt;
    if (raw.negated) {
        // Ruling out one label answers a single-choice question only if just one other label is left.
        if (several)
            return Choice{};
        return dimension.labels.size() == 2 ? std::optional(Choice{1 - choice.front()}) : std::nullopt;
    }
    if (!several && mayBeVotes)
        throw FixableError(Message::tr("“%1” has several labels, but “%2” takes only one. If they are the votes of "
                                       "several people, choose the column of annotators, or number the votes.")
                               .arg(raw.labels, dimension.name),
                           Remedy::NumberedVotes);
    if (!several && choice.size() > 1)
        throw Error(Message::tr("“%1” has several labels, but “%2” takes only one.").arg(raw.labels, dimension.name));
    return choice;
}

std::vector<FileLabels> labelsInFiles(const QStringList& paths, const formats::ReadOptions& options,
                                      const Progress& progress) {
    constexpr std::size_t mostLabels = 200;
    constexpr std::size_t mostCombinations = 5000;
    std::vector<FileLabels> dimensions;
    std::map<std::string, LabelCounts> counts;
    const auto checkCount = [&](const std::string& dimension, std::size_t most) {
        if (counts[dimension].size() > most)
            throw Error(
                Message::tr("%1: the column for “%2” has over %3 different values, so it is hardly one of labels.")
                    .arg(paths.join(", "), dimension, QString::number(mostLabels)));
    };
    const auto count = [&](const formats::RawAnswer& raw) {
        auto dimension = std::ranges::find(dimensions, raw.dimension, &FileLabels::dimension);
        if (dimension == dimensions.end())
            dimension = dimensions.insert(dimension, {raw.dimension});
        const std::vector<std::string> words = formats::splitLabels(raw.labels);
        dimension->credited |= !raw.annotator.empty();
        dimension->several |= words.size() > 1;
        for (const std::string& word : words)
            countLabel(counts[raw.dimension], word, 1);
        checkCount(raw.dimension, mostCombinations);
    };
    for (qsizetype index = 0; index < paths.size(); ++index)
        formats::readRecords(
            paths[index], options, [&](const formats::Record& record) { std::ranges::for_each(record.answers, count); },
            [&](double share) { progress((index + share) / paths.size()); });

    for (FileLabels& dimension : dimensions) {
        LabelCounts& labels = counts[dimension.dimension];
        for (const formats::LabelColumn& column : options.columns.labels)
            if (column.dimension == dimension.dimension && !column.flagFor.empty())
                dimension.labels.push_back(column.flagFor);
        dimension.flags = !dimension.labels.empty();
        if (dimension.flags) {
            dimension.several = true;
            continue;
        }
        dimension.several |= splitCombinations(labels);
        checkCount(dimension.dimension, mostLabels);
        std::vector<LabelCount> ranked;
        std::ranges::copy(labels | std::views::values, std::back_inserter(ranked));
        std::ranges::stable_sort(ranked, std::greater(), &LabelCount::uses);
        for (const LabelCount& label : ranked)
            dimension.labels.push_back(QString::fromStdString(label.spelling).trimmed().toStdString());
    }
    return dimensions;
}

std::vector<FileLabels> labelsInFile(const QString& path, const formats::ReadOptions& options,
                                     const Progress& progress) {
    return labelsInFiles({path}, options, progress);
}

Scheme schemeFor(const std::vector<FileLabels>& dimensions) {
    Scheme scheme{.name = Message::tr("The file's own labels").toStdString()};
    for (const FileLabels& found : dimensions) {
        Dimension& dimension = scheme.dimensions.emplace_back();
        dimension.name = found.dimension.empty() ? "label" : found.dimension;
        dimension.kind = found.several ? Kind::Multi : Kind::Single;
        for (const std::string& name : found.labels)
            dimension.labels.push_back({.name = name, .target = !found.several && name == found.labels.back()});
        std::ranges::stable_sort(dimension.labels, {}, [](const Label& label) { return numberIn(label.name); });
    }
    return completed(scheme);
}

} // namespace crivo
