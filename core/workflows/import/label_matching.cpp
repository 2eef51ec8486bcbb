#include "core/workflows/import/label_matching.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/base/remedy.h"
#include "core/formats/label_cell.h"
#include "core/scheme/revision.h"
#include "core/text/fold.h"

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
    const auto key = std::tuple(raw.dimension, raw.labels, raw.negated);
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

std::optional<Choice> LabelMatcher::choiceIn(const Dimension& dimension, const formats::RawAnswer& raw) const {
    const bool several = dimension.kind == Kind::Multi;
    // In a single-choice dimension, a label's name may contain an unescaped "|".
    const bool lone = !several && dimension.find(mapped(raw.labels, dimension.id));
    Choice choice;
    for (const std::string& word : lone ? std::vector{raw.labels} : formats::splitLabels(raw.labels)) {
        const std::string meant = mapped(word, dimension.id);
        try {
            if (dimension.find(meant) || !meansMissing(meant))
                choice.push_back(dimension.require(meant));
        } catch (const Error& unknown) {
            throw FixableError(Message::tr("%1 Say which label “%2” stands for.").arg(unknown.what(), word),
                               Remedy::LabelMap);
        }
    }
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
    if (!several && choice.size() > 1)
        throw Error(Message::tr("“%1” has several labels, but “%2” takes only one.").arg(raw.labels, dimension.name));
    return choice;
}

std::vector<FileLabels> labelsInFile(const QString& path, const formats::ReadOptions& options,
                                     const Progress& progress) {
    constexpr std::size_t mostLabels = 200;
    struct Count {
        std::string spelling;
        std::int64_t uses = 0;
    };
    std::vector<FileLabels> dimensions;
    std::map<std::string, std::map<std::string, Count>> counts;
    const auto count = [&](const formats::RawAnswer& raw) {
        auto dimension = std::ranges::find(dimensions, raw.dimension, &FileLabels::dimension);
        if (dimension == dimensions.end())
            dimension = dimensions.insert(dimension, {raw.dimension});
        const std::vector<std::string> words = formats::splitLabels(raw.labels);
        dimension->credited |= !raw.annotator.empty();
        dimension->several |= words.size() > 1;
        auto& labels = counts[raw.dimension];
        for (const std::string& word : words)
            if (!meansMissing(word))
                ++labels.try_emplace(canonical(word), Count{numberIn(word) ? canonical(word) : word})
                      .first->second.uses;
        if (labels.size() > mostLabels)
            throw Error(
                Message::tr("%1: the column for “%2” has over %3 different values, so it is hardly one of labels.")
                    .arg(path, raw.dimension, QString::number(mostLabels)));
    };
    formats::readRecords(
        path, options, [&](const formats::Record& record) { std::ranges::for_each(record.answers, count); }, progress);

    for (FileLabels& dimension : dimensions) {
        std::vector<Count> ranked;
        for (const auto& [key, label] : counts[dimension.dimension])
            ranked.push_back(label);
        std::ranges::stable_sort(ranked, std::greater(), &Count::uses);
        for (const Count& label : ranked)
            dimension.labels.push_back(QString::fromStdString(label.spelling).trimmed().toStdString());
    }
    return dimensions;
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
