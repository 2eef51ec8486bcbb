#include "core/workflows/active_learning/model_snapshot.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/ml/tagging/fast_tagger.h"
#include "core/text/code_points.h"
#include "core/text/segmentation.h"
#include "core/workflows/active_learning/deep_taggers.h"
#include "core/workflows/active_learning/filter_method.h"

namespace crivo {
namespace {

/// A tagger's words may end inside a grapheme, such as an emoji that is made of several.
Spans inWholeGraphemes(std::string_view post, Spans spans) {
    const auto graphemes = spans.empty() ? std::vector<text::Segment>() : text::graphemesOf(post);
    const auto widened = [&](int offset, std::size_t text::Segment::* edge) {
        const std::size_t byte = text::byteOffset(post, offset);
        const auto around = std::ranges::upper_bound(graphemes, byte, {}, &text::Segment::end);
        const bool inside = around != graphemes.end() && around->begin < byte;
        return inside ? text::codePointCount(post.substr(0, (*around).*edge)) : offset;
    };
    for (Span& span : spans)
        span = {widened(span.start, &text::Segment::begin), widened(span.end, &text::Segment::end), span.label};
    return Answer::marked(std::move(spans)).spans;
}

} // namespace

ml::SideInputs ModelSnapshot::inputs(std::size_t dimension) const {
    const Model& model = models[dimension];
    return {embeddings.get(), model.auxiliary.get(), model.replacement ? &model.replacement->onPosts() : nullptr};
}

std::optional<Suggestion> ModelSnapshot::suggest(const Post& post) const {
    if (std::ranges::none_of(models, &Model::suggests))
        return std::nullopt;
    // A post that is newer than the snapshot goes by its words alone.
    const std::size_t position = posts->positionOf(post.key).value_or(posts->keys.size());
    Suggestion suggestion(models.size());
    for (std::size_t dimension = 0; dimension < models.size(); ++dimension)
        if (const Model& model = models[dimension]; model.suggests && model.filter)
            suggestion[dimension] = model.filter->predict(post.text, inputs(dimension), position);
    return suggestion;
}

std::optional<Spans> ModelSnapshot::suggestSpans(std::size_t dimension, const Post& post) const {
    return suggestSpans(dimension, post, deepTaggers.get());
}

std::optional<Spans> ModelSnapshot::suggestSpans(std::size_t dimension, const Post& post,
                                                 const DeepTaggers* with) const {
    const auto& tagger = models[dimension].tagger;
    if (!tagger)
        return std::nullopt;
    const Dimension& asked = scheme.dimensions[dimension];
    auto blended = with ? with->tag(asked, post.id, tagger->score(post.text)) : std::nullopt;
    Spans spans = blended ? std::move(*blended) : tagger->tag(post.text);
    std::erase_if(spans, [&](const Span& span) { return asked.labels[span.label].retired; });
    return inWholeGraphemes(post.text, std::move(spans));
}

ml::Matrix ModelSnapshot::probabilities(std::size_t dimension) const {
    const auto& filter = models[dimension].filter;
    return filter ? filter->probabilities(posts->corpus, inputs(dimension)) : ml::Matrix();
}

std::optional<float> ModelSnapshot::score(PostKey post) const {
    const std::vector<float>& target = (fullFit ? fullFit->scores : scores).target;
    const auto position = posts->positionOf(post);
    return position && !target.empty() ? std::optional(target[*position]) : std::nullopt;
}

QString ModelSnapshot::summary() const {
    const Model& model = models[scheme.primary()];
    if (!isChoice(scheme.dimensions[scheme.primary()].kind)) {
        if (!std::ranges::contains(scheme.dimensions, Kind::Span, &Dimension::kind))
            return Message::tr("no model: free text is not predicted");
        return std::ranges::any_of(models, &Model::predicts)
                   ? Message::tr("model up to date")
                   : Message::tr("no model yet: it learns from the first spans that you mark");
    }
    if (model.examples == 0)
        return Message::tr("no model yet: it learns from your first labels");
    if (!model.filter)
        return Message::tr("no model yet: all labels are the same, so search Posts for another kind");
    if (!model.suggests)
        return Message::tr("learning: suggestions start after a few more of the rarer labels");
    return Message::tr("model up to date");
}

ml::Matrix inTodaysLabels(const ml::Matrix& probabilities, const db::Labels& labels, const Dimension& dimension) {
    ml::Matrix today(probabilities.rows(), dimension.labels.size());
    for (std::size_t column = 0; column < labels.size(); ++column) {
        const auto label = dimension.positionOf(LabelId{labels[column]});
        for (std::size_t row = 0; label && row < today.rows(); ++row) {
            float& sum = today[row][*label];
            sum += probabilities[row][column] * (dimension.kind == Kind::Multi ? 1 - sum : 1);
        }
    }
    return today;
}

Answers answersOf(const Scheme& scheme, const Suggestion& suggestion) {
    Answers answers(suggestion.size());
    for (std::size_t position = 0; position < suggestion.size(); ++position)
        if (suggestion[position] && scheme.asks(position, answers))
            answers[position] = suggestion[position]->choice;
    return answers;
}

} // namespace crivo
