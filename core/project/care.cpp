#include "core/project/care.h"

#include "core/ml/augmentation/adaptation.h"
#include "core/project/selection/lexicons.h"
#include "core/project/votes.h"
#include "core/text/characters.h"
#include "core/text/fold.h"

namespace crivo {
namespace {

std::vector<std::string> slursOf(const Project& project) {
    std::vector<std::string> slurs;
    for (const Lexicon& lexicon : readLexicons(project))
        for (const auto& [term, category] : lexicon.terms)
            if (const std::string kind = text::nameKey(category);
                !kind.starts_with("target") && !kind.starts_with("source"))
                slurs.push_back(term);
    return slurs;
}

} // namespace

Shield::Shield(const Project& project, Care care)
    : care_(std::move(care)),
      slurs_(care_.maskSlurs ? slursOf(project) : std::vector<std::string>()),
      passed_(care_.passedTerms) {}

bool Shield::passesOn(const Card& card, const Outlook* outlook) const {
    if (passesOn(card.post.text) || passesOn(card.post.title) ||
        std::ranges::any_of(card.context, [&](const Post& earlier) { return passesOn(earlier.text); }))
        return true;

    const auto suggestion = outlook && !care_.passedLabels.empty() ? outlook->suggest(card.post) : std::nullopt;
    const Answers answers = suggestion ? answersOf(outlook->scheme, *suggestion) : Answers();
    for (std::size_t dimension = 0; dimension < answers.size(); ++dimension)
        for (const int label : answers[dimension].value_or(Choice()))
            if (care_.passedLabels.contains(outlook->scheme.dimensions[dimension].labels[label].id))
                return true;
    return false;
}

std::string Shield::masked(std::string text) const {
    if (care_.maskSlurs)
        for (const text::TermMatcher::Hit& hit : slurs_.find(text))
            for (std::size_t at = text::decode(text, hit.begin).end; at < hit.end; ++at)
                text[at] = text[at] == ' ' ? ' ' : '*';
    return text;
}

Card Shield::masked(Card card) const {
    card.post.text = masked(card.post.text);
    card.post.title = masked(card.post.title);
    for (Post& earlier : card.context)
        earlier.text = masked(earlier.text);
    return card;
}

bool weighsOn(const Project& project, const Outlook* outlook, MemberId annotator, PostKey post) {
    if (outlook && outlook->score(post) >= 0.5F)
        return true;
    const std::size_t leading = project.scheme().leading();
    const Choice sought = project.scheme().dimensions[leading].sought();
    return std::ranges::any_of(readVotes(project, post).votes[leading], [&](const Vote& vote) {
        return vote.annotator == annotator && ml::isSought(vote.choice, sought);
    });
}

} // namespace crivo
