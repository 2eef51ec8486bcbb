#include "core/workflows/codebook/reading.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/scheme/kinds.h"
#include "core/text/diff.h"
#include "core/text/search_terms.h"
#include "core/workflows/annotation/wellbeing.h"

namespace crivo {
namespace {

using report::RichText;
using Tag = RichText::Tag;

void applyMask(RichText& text, const ContentMask* mask) {
    if (!mask || !mask->care().maskSlurs)
        return;
    text.text = QString::fromStdString(mask->masked(text.text.toStdString()));
    for (RichText& child : text.children)
        applyMask(child, mask);
}

QString quotationOf(const std::string& post) {
    constexpr qsizetype longest = 600;
    const QString start = QString::fromStdString(post.substr(0, 8 * longest)).simplified();
    return start.size() > longest ? start.left(start[longest].isLowSurrogate() ? longest - 1 : longest) + "…" : start;
}

// Spans are quoted from the masked post, since a part of a slur is no term that the mask could find later.
QString captionOf(const Example& example, const Scheme& scheme, SectionId section, const ContentMask* mask) {
    const std::size_t position = scheme.positionOf(section.dimension).value();
    const Dimension& dimension = scheme.dimensions[position];
    const QString ruling =
        wordsOf(dimension, *example.rulings[position], mask ? mask->masked(example.post.text) : example.post.text);
    if (roleOf(example, scheme, section) == ExampleRole::CounterExample)
        return Message::tr("Counter-example (%1):").arg(ruling);
    return isChoice(dimension.kind) ? Message::tr("Example:") : Message::tr("Example (%1):").arg(ruling);
}

RichText quoteOf(const Example& example, const Scheme& scheme, SectionId section, const ContentMask* mask) {
    RichText quote{.tag = Tag::Quote};
    quote.append({Tag::Paragraph,
                  {report::tagged(Tag::Strong, captionOf(example, scheme, section, mask)),
                   report::plain(" “" + quotationOf(example.post.text) + "”")}});
    if (!example.reason.empty())
        quote.append({Tag::Paragraph, {report::tagged(Tag::Emphasis, quotationOf(example.reason))}});
    return quote;
}

std::string stampOf(const Scheme& scheme, const std::vector<Example>& examples, const CodebookReader& reader,
                    const std::string& read) {
    const bool masks = reader.mask && reader.mask->care().maskSlurs;
    std::uint64_t hash = stableHash(fingerprintOf(scheme) + ' ' + read + (masks ? " masked" : ""));
    for (const CodebookSection& section : sectionsOf(scheme)) {
        hash = stableHash(section.title.toStdString(), hash); // The introduction's title tells the language.
        for (const Example& example : examples)
            if (roleOf(example, scheme, section.id) != ExampleRole::None)
                hash = stableHash(report::plainText(quoteOf(example, scheme, section.id, nullptr)).toStdString(), hash);
    }
    return std::to_string(hash);
}

} // namespace

ExampleRole roleOf(const Example& example, const Scheme& scheme, SectionId section) {
    const auto position = scheme.positionOf(section.dimension);
    if (!position || !section.isLabel() || !example.rulings[*position])
        return ExampleRole::None;
    const Dimension& dimension = scheme.dimensions[*position];
    const auto label = dimension.positionOf(section.label);
    if (label && std::ranges::contains(example.rulings[*position]->choice, *label))
        return ExampleRole::Example;
    const auto isThis = [&](LabelId other) { return label && dimension.positionOf(other) == label; };
    return std::ranges::any_of(example.counterExampleOf, isThis) ? ExampleRole::CounterExample : ExampleRole::None;
}

ShownSection shownSection(const Scheme& scheme, const CodebookSection& section, const std::vector<Example>& examples,
                          const ContentMask* mask) {
    constexpr int levelBelowLabels = 4;
    RichText body =
        report::withHeadingsFrom(levelBelowLabels, report::parseMarkdown(text::withoutConflicts(section.guideline)));
    RichText quotes{.tag = Tag::Generated};
    for (const ExampleRole role : {ExampleRole::Example, ExampleRole::CounterExample})
        for (const Example& example : examples)
            if (roleOf(example, scheme, section.id) == role)
                quotes.append(quoteOf(example, scheme, section.id, mask));
    if (!quotes.children.empty())
        body.append(std::move(quotes));
    applyMask(body, mask);
    return {section.id, section.title, std::move(body)};
}

std::vector<ShownSection> shownSections(const Scheme& scheme, const std::vector<Example>& examples,
                                        const ContentMask* mask) {
    std::vector<ShownSection> sections;
    for (const CodebookSection& section : sectionsOf(scheme))
        if (section.id != SectionId() || !section.guideline.empty())
            sections.push_back(shownSection(scheme, section, examples, mask));
    return sections;
}

std::vector<ShownSection> searchSections(std::vector<ShownSection> sections, const QString& typed) {
    const auto termsOf = [](const QString& words) {
        return QString::fromStdString(text::searchTerms(words.toStdString()));
    };
    const QStringList wanted = termsOf(typed).split(' ', Qt::SkipEmptyParts);
    if (!wanted.isEmpty())
        std::erase_if(sections, [&](const ShownSection& section) {
            const QString terms = termsOf(section.title + '\n' + report::plainText(section.body));
            return !std::ranges::all_of(wanted, [&](const QString& term) { return terms.contains(term); });
        });
    return sections;
}

std::optional<Codebook> readCodebook(Project& project, const CodebookReader& reader, const KnownCodebook& known) {
    const auto examples =
        reader.withExamples ? showExamples(project, reader.member, reader.mask) : std::vector<Example>();
    const Scheme& scheme = project.scheme();
    Codebook codebook{stampOf(scheme, examples, reader, known.read), fingerprintOf(scheme)};
    if (codebook.stamp == known.stamp)
        return std::nullopt;
    codebook.sections = shownSections(scheme, examples, reader.mask);
    if (known.read == codebook.fingerprint)
        return codebook;

    const std::vector<CodebookVersion> versions = codebookVersions(project);
    const auto read =
        std::ranges::find(versions, known.read, [](const CodebookVersion& each) { return fingerprintOf(each.scheme); });
    if (read == versions.end())
        codebook.unread = !scheme.guideline.empty();
    else
        codebook.changes = changesBetween(read->scheme, scheme);
    for (ShownSection& change : codebook.changes)
        applyMask(change.body, reader.mask);
    return codebook;
}

} // namespace crivo
