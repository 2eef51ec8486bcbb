#include "core/scheme/kinds.h"

#include <QStringList>
#include <algorithm>
#include <array>
#include <ranges>

#include "core/base/error.h"
#include "core/stats/span_consensus.h"
#include "core/text/code_points.h"

namespace crivo {
namespace {

using Votes = std::span<const Answer>;

bool hasKnownLabels(const Answer& answer, const Dimension& dimension) {
    const auto isKnown = [&](int label) { return label >= 0 && label < std::ssize(dimension.labels); };
    return std::ranges::all_of(answer.choice, isKnown) &&
           std::ranges::adjacent_find(answer.choice, std::greater_equal()) == answer.choice.end();
}

stats::Unit choicesIn(Votes answers) {
    stats::Unit choices;
    std::ranges::transform(answers, std::back_inserter(choices), &Answer::choice);
    return choices;
}

constexpr KindEntry choiceKind(Kind kind, std::string_view name, QString (*title)()) {
    return {
        .kind = kind,
        .name = name,
        .title = title,
        .fewestLabels = takesOneLabel(kind) ? 2 : 1,
        .fits =
            [](const Answer& answer, const Dimension& dimension, std::string_view) {
                return answer.spans.empty() && answer.text.empty() && hasKnownLabels(answer, dimension) &&
                       (!takesOneLabel(dimension.kind) || answer.choice.size() == 1);
            },
        .words = [](const Answer& answer, const Dimension& dimension,
                    std::string_view) { return wordsOf(dimension, answer.choice); },
        .majority = [](Votes answers,
                       const Dimension& dimension) { return stats::consensus(choicesIn(answers), dimension.kind); },
        .atLeastOne =
            [](Votes answers, const Dimension& dimension) {
                return stats::atLeastOne(choicesIn(answers), dimension.kind, dimension.target());
            },
    };
}

bool spansFit(const Answer& answer, const Dimension& dimension, std::string_view post) {
    const int length = text::codePointCount(post);
    const auto isInside = [&](const Span& span) {
        return span.start >= 0 && span.start < span.end && span.end <= length;
    };
    return answer == Answer::marked(answer.spans) && hasKnownLabels(answer, dimension) &&
           std::ranges::all_of(answer.spans, isInside);
}

QString spanWords(const Answer& answer, const Dimension& dimension, std::string_view post) {
    if (answer.spans.empty())
        return Message::tr("nothing marked");
    if (post.empty())
        return Message::tr("%1 (%2 marked)").arg(wordsOf(dimension, answer.choice)).arg(answer.spans.size());
    QStringList quotes;
    for (const Span& span : answer.spans) {
        const QString quote = Message::tr("“%1”").arg(text::quoteOf(post, span));
        quotes << (dimension.labels.size() == 1 ? quote
                                                : QString("%1 (%2)").arg(quote, dimension.labels[span.label].name));
    }
    return quotes.join(", ");
}

constexpr KindEntry spanKind{
    .kind = Kind::Span,
    .name = "span",
    .title = [] { return Message::tr("Marked words"); },
    .fewestLabels = 1,
    .fits = spansFit,
    .words = spanWords,
    .majority = [](Votes answers, const Dimension&) { return stats::spanMajority(answers); },
    .atLeastOne = [](Votes answers, const Dimension&) { return stats::spanUnion(answers); },
};

constexpr KindEntry textKind{
    .kind = Kind::Text,
    .name = "text",
    .title = [] { return Message::tr("Free text"); },
    .fewestLabels = 0,
    .fits =
        [](const Answer& answer, const Dimension&, std::string_view) {
            return answer.choice.empty() && answer.spans.empty() &&
                   text::codePointCount(answer.text) <= longestFreeText;
        },
    .words =
        [](const Answer& answer, const Dimension&, std::string_view) {
            return answer.text.empty() ? Message::tr("nothing written") : QString::fromStdString(answer.text);
        },
    .majority = [](Votes answers, const Dimension&) { return stats::mostGiven(answers); },
    .atLeastOne = [](Votes answers, const Dimension&) { return stats::mostGiven(answers); },
};

} // namespace

std::span<const KindEntry> kinds() {
    static constexpr std::array table{
        choiceKind(Kind::Single, "single", [] { return Message::tr("Single choice"); }),
        choiceKind(Kind::Multi, "multi", [] { return Message::tr("Multiple choice"); }),
        choiceKind(Kind::Ordinal, "ordinal", [] { return Message::tr("Ordinal scale"); }),
        choiceKind(Kind::Interval, "interval", [] { return Message::tr("Interval scale"); }),
        spanKind,
        textKind,
    };
    return table;
}

const KindEntry& entryOf(Kind kind) {
    return kinds()[std::to_underlying(kind)];
}

QString wordsOf(const Scheme& scheme, const Answers& answers, std::string_view post) {
    QStringList words;
    for (const auto& [dimension, answer] : std::views::zip(scheme.dimensions, answers))
        if (answer)
            words << wordsOf(dimension, *answer, post);
    return words.join(" · ");
}

QString wordsOf(const Dimension& dimension, const Choice& choice) {
    QStringList names;
    for (const int label : choice)
        names << QString::fromStdString(dimension.labels[label].name);
    return names.isEmpty() ? Message::tr("none") : names.join(", ");
}

} // namespace crivo
