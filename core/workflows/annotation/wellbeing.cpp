#include "core/workflows/annotation/wellbeing.h"

#include "core/base/error.h"
#include "core/project/votes.h"
#include "core/text/characters.h"
#include "core/text/code_points.h"
#include "core/workflows/pool/lexicons.h"

namespace crivo {
namespace {

std::vector<std::string> slursOf(const Project& project) {
    std::vector<std::string> slurs;
    for (const Lexicon& lexicon : readLexicons(project))
        for (const auto& [term, category] : lexicon.terms)
            if (lexicon.isMasked(category))
                slurs.push_back(term);
    return slurs;
}

} // namespace

QString BreakTimer::afterPost(const WellbeingSettings& care, const QDateTime& now) {
    constexpr std::chrono::minutes realBreak{5};
    if (!lastPost_.isValid() || now - lastPost_ >= realBreak)
        stretchStart_ = now;
    lastPost_ = now;
    if (care.breakMinutes == 0 || now - stretchStart_ < std::chrono::minutes(care.breakMinutes))
        return {};
    stretchStart_ = now;
    return Message::tr(
        "You have been reading for %n minute(s). This is a good moment for a break. Everything is saved.", nullptr,
        care.breakMinutes);
}

ContentMask::ContentMask(const Project& project, WellbeingSettings care)
    : care_(std::move(care)),
      slurs_(care_.maskSlurs ? slursOf(project) : std::vector<std::string>()),
      passed_(care_.passedTerms) {}

bool ContentMask::passesOn(const AnnotationItem& item, const ModelSnapshot* snapshot) const {
    if (passesOn(item.post.text) || passesOn(item.post.title) ||
        std::ranges::any_of(item.context, [&](const Post& earlier) { return passesOn(earlier.text); }))
        return true;

    const auto suggestion = snapshot && !care_.passedLabels.empty() ? snapshot->suggest(item.post) : std::nullopt;
    const Answers answers = suggestion ? answersOf(snapshot->scheme, *suggestion) : Answers();
    for (std::size_t dimension = 0; dimension < answers.size(); ++dimension)
        for (const int label : answers[dimension].value_or(Answer()).choice)
            if (care_.passedLabels.contains(snapshot->scheme.dimensions[dimension].labels[label].id))
                return true;
    return false;
}

std::string ContentMask::masked(std::string text) const {
    if (!care_.maskSlurs)
        return text;
    std::vector<bool> isHidden(text.size());
    for (const text::TermMatcher::Hit& hit : slurs_.find(text))
        for (std::size_t at = text::decode(text, hit.begin).end; at < hit.end; ++at)
            isHidden[at] = text[at] != ' ';
    std::string shown;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        end = text::decode(text, at).end;
        shown += isHidden[at] ? std::string_view("*") : std::string_view(text).substr(at, end - at);
    }
    return shown;
}

AnnotationItem ContentMask::masked(AnnotationItem item) const {
    const std::string original = std::exchange(item.post.text, masked(item.post.text));
    const auto moved = [&](std::size_t byte) {
        return text::byteOffset(item.post.text, text::codePointCount(std::string_view(original).substr(0, byte)));
    };
    for (ml::Evidence& evidence : item.evidence)
        evidence = {moved(evidence.begin), moved(evidence.end)};
    item.post.title = masked(item.post.title);
    for (Post& earlier : item.context)
        earlier.text = masked(earlier.text);
    return item;
}

bool countsTowardsDailyCap(const Project& project, const ModelSnapshot* snapshot, MemberId annotator, PostKey post) {
    if (snapshot && snapshot->score(post) >= 0.5F)
        return true;
    const std::size_t primary = project.scheme().primary();
    const Choice target = project.scheme().dimensions[primary].target();
    return std::ranges::any_of(readVotes(project, post).votes[primary], [&](const Vote& vote) {
        return vote.annotator == annotator && isTarget(vote.choice, target);
    });
}

} // namespace crivo
