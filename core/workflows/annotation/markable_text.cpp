#include "core/workflows/annotation/markable_text.h"

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/segmentation.h"

namespace crivo {

// A mask has a star for each code point, so the two texts are walked in step.
MarkableText::MarkableText(std::string_view text, std::string_view shown) {
    std::vector<int> offsetOfByte(text.size() + 1);
    for (std::size_t at = 0, done = 0;; at = text::decode(text, at).end) {
        offsetOfByte[at] = static_cast<int>(shown_.size());
        offsets_.push_back(offsetOfByte[at]);
        if (at >= text.size())
            break;
        const text::Character c = text::decode(shown, done); // QString::fromUtf8() would drop a byte order mark.
        shown_.append(QStringView(QChar::fromUcs4(c.code)));
        done = c.end;
    }
    const auto toSelection = [&](const text::Segment& segment) {
        return TextRange{offsetOfByte[segment.begin], offsetOfByte[segment.end]};
    };
    std::ranges::transform(text::wordsOf(text), std::back_inserter(words_), toSelection);
    std::ranges::transform(text::graphemesOf(text), std::back_inserter(graphemes_), toSelection);
}

std::optional<TextRange> MarkableText::snapped(TextRange selection, Snap snap) const {
    const auto first = std::ranges::upper_bound(units(snap), selection.start, {}, &TextRange::end);
    const auto after = std::ranges::lower_bound(units(snap), selection.end, {}, &TextRange::start);
    if (selection.start >= selection.end || first >= after)
        return std::nullopt;
    return TextRange{first->start, std::prev(after)->end};
}

TextRange MarkableText::selectionOf(const Span& span) const {
    const int length = static_cast<int>(offsets_.size()) - 1;
    return {offsets_[std::clamp(span.start, 0, length)], offsets_[std::clamp(span.end, 0, length)]};
}

Span MarkableText::spanOf(TextRange selection, int label) const {
    const auto codePointAt = [&](int offset) {
        return static_cast<int>(std::lower_bound(offsets_.begin(), offsets_.end() - 1, offset) - offsets_.begin());
    };
    return {codePointAt(selection.start), codePointAt(selection.end), label};
}

std::optional<Span> MarkableText::tidied(const Span& span) const {
    return snapped(selectionOf(span), Snap::Graphemes).transform([&](TextRange whole) {
        return spanOf(whole, span.label);
    });
}

} // namespace crivo
