#include "core/workflows/adjudication/controller.h"

#include <algorithm>

#include "core/project/votes.h"
#include "core/workflows/annotation/blinding.h"
#include "core/workflows/annotation/examples.h"
#include "core/workflows/annotation/revised_drafts.h"
#include "db/answers.h"
#include "db/posts.h"

namespace crivo {
namespace {

std::vector<Opinion> opinionsOn(const Project& project, const PostVotes& postVotes) {
    std::map<MemberId, Opinion> byPerson;
    const auto of = [&](MemberId id) -> Opinion& {
        const Member& member = project.roster()[id];
        return byPerson.try_emplace(id, Opinion{member.name, Answers(postVotes.votes.size()), {}, {}, member.inGold})
            .first->second;
    };
    for (std::size_t position = 0; position < postVotes.votes.size(); ++position) {
        for (const Vote& vote : postVotes.votes[position]) {
            of(vote.annotator).answers[position] = vote;
            of(vote.annotator).state = State::Labelled;
        }
    }
    for (db::Remark& remark : db::readRemarks(project.file(), postVotes.post)) {
        of(remark.annotator).state = remark.state;
        of(remark.annotator).note = std::move(remark.note);
    }
    std::vector<Opinion> opinions;
    std::ranges::move(std::views::values(byPerson), std::back_inserter(opinions));
    std::ranges::sort(opinions, {}, &Opinion::name);
    return opinions;
}

/// An open multiple choice starts from the labels that do have a majority, or accepting would throw them away.
Answers draftOf(const Scheme& scheme, const PostVotes& postVotes) {
    const Gold gold = goldOf(scheme, postVotes);
    Answers draft = decidedIn(gold);
    for (std::size_t position = 0; position < draft.size(); ++position) {
        const Dimension& dimension = scheme.dimensions[position];
        if (takesOneLabel(dimension.kind) && draft[position] && draft[position]->choice.size() > 1)
            draft[position].reset(); // A median between two labels is no answer that can be given.
        if (dimension.kind != Kind::Multi || !gold[position] || draft[position])
            continue;
        const std::vector<double> shares = stats::voteShares(postVotes.counted(position), std::ssize(dimension.labels));
        draft[position].emplace();
        for (int label = 0; label < std::ssize(shares); ++label)
            if (shares[label] > 0.5)
                draft[position]->choice.push_back(label);
    }
    return draft;
}

} // namespace

PostKey requirePost(const Project& project, std::string_view id) {
    if (const auto post = db::findPost(project.file(), id))
        return *post;
    throw Error(Message::tr("No post has the id “%1”. The ids are in the first column of an export.").arg(id));
}

void rule(Project& project, MemberId lead, PostKey post, const Rulings& rulings) {
    const Scheme scheme = project.scheme();
    project.write([&] {
        project.requireLead(lead);
        if (scheme != project.scheme())
            throw Error(Message::tr("The scheme has just changed. Please rule on this post again."));
        db::Rule act{db::postId(project.file(), post)};
        if (act.post.empty())
            throw Error(Message::tr("This post is no longer in the project."));
        for (const auto& [position, answer] : rulings) {
            const Dimension& dimension = scheme.dimensions[position];
            if (answer && takesOneLabel(dimension.kind) && answer->choice.size() != 1)
                throw Error(Message::tr("“%1” takes exactly one label.").arg(dimension.name));
            if (answer && !fits(dimension, *answer, db::readPost(project.file(), post)->text))
                throw Error(
                    Message::tr("That answer to “%1” does not fit the post, or is too long.").arg(dimension.name));
            act.rulings[storedId(dimension)] =
                answer ? std::optional(storeAnswer(project, lead, post, dimension, *answer)) : std::nullopt;
        }
        if (!act.rulings.empty())
            project.record(lead, act);

        const Answers gold = decidedIn(goldOf(scheme, readGoldVotes(project, post)));
        for (const auto& [position, answer] : rulings)
            if (answer && !gold[position])
                throw Error(Message::tr("“%1” is not asked of this post, because of its gold answer to an earlier "
                                        "question. Rule on that question too.")
                                .arg(scheme.dimensions[position].name));
        if (db::readRulings(project.file(), post).empty())
            setExample(project, lead, post, false);
    });
}

std::vector<PostKey> CaseDetails::posts() const {
    return twin ? std::vector{item.post.key, twin->key} : std::vector{item.post.key};
}

std::optional<CaseDetails> readCaseDetails(const Project& project, const Case& found) {
    auto post = db::readPost(project.file(), found.post);
    if (!post)
        return std::nullopt;
    const Scheme& scheme = project.scheme();
    const PostVotes postVotes = readGoldVotes(project, found.post);
    CaseDetails details{.item = {.post = std::move(*post),
                                 .draft = draftOf(scheme, postVotes),
                                 .earlier = Answers(scheme.dimensions.size())},
                        .opinions = opinionsOn(project, postVotes),
                        .rulings = Answers(scheme.dimensions.size()),
                        .example = isExample(project, found.post),
                        .twin = db::readPost(project.file(), found.twin)};
    details.item.context = contextOf(project, details.item.post);
    for (const auto& [position, ruling] : postVotes.rulings)
        details.rulings[position] = ruling;
    if (details.twin)
        details.twinGold = decidedIn(goldOf(scheme, readGoldVotes(project, found.twin)));
    return details;
}

AdjudicationController::AdjudicationController(Project& project, MemberId lead, std::vector<Case> cases)
    : project_(project), lead_(lead), scheme_(project.scheme()), cases_(std::move(cases)) {
    show(0);
}

void AdjudicationController::refresh() {
    if (layoutOf(scheme_) == layoutOf(project_.scheme())) // New wording leaves the cases and the draft as they are.
        scheme_ = project_.scheme();
    if (!details_ || !isCurrent(lead_))
        return;
    AnnotationItem marked = details_->item;
    show(place_);
    if (details_ && details_->item.post.key == marked.post.key)
        details_->item = std::move(marked);
}

void AdjudicationController::choose(std::size_t dimension, int label) {
    if (!details_ || !scheme_.asks(dimension, details_->item.proposal(scheme_)))
        return;
    AnnotationItem& item = details_->item;
    const bool wasComplete = item.complete(scheme_);
    const bool mayRule = item.toUndo.empty() || label == noLabel;
    item.choose(scheme_, dimension, label);
    const bool lone = std::ranges::count_if(item.proposal(scheme_), &std::optional<Answer>::has_value) == 1;
    if (mayRule && item.complete(scheme_) && (lone || !wasComplete))
        accept();
}

bool AdjudicationController::mark(const MarkableText& text, const SpanEdit& edit) {
    return details_ && markSpan(details_->item, scheme_, text, edit);
}

bool AdjudicationController::write(std::size_t dimension, std::string_view text) {
    return details_ && writeText(details_->item, scheme_, dimension, text);
}

void AdjudicationController::take(std::size_t opinion, std::size_t dimension) {
    if (!details_ || opinion >= details_->opinions.size() || !details_->opinions[opinion].answers[dimension])
        return;
    AnnotationItem& item = details_->item;
    if (!scheme_.asks(dimension, item.proposal(scheme_)))
        for (const Condition& condition : scheme_.dimensions[dimension].when)
            take(opinion, scheme_.positionOf(condition.dimension).value());
    item.edit(dimension, *details_->opinions[opinion].answers[dimension]);
}

std::optional<std::size_t> AdjudicationController::accept() {
    if (!details_)
        return std::nullopt;
    if (const auto open = details_->item.unanswered(scheme_))
        return open;
    record(proposed());
    forward();
    return std::nullopt;
}

void AdjudicationController::forward() {
    show(std::min(place_ + 1, cases_.size()));
}

void AdjudicationController::back() {
    if (place_ > 0)
        show(place_ - 1, -1);
}

void AdjudicationController::withdraw() {
    if (!details_)
        return;
    Rulings none;
    for (std::size_t position = 0; position < details_->rulings.size(); ++position)
        if (details_->rulings[position])
            none.try_emplace(position);
    record(none);
    show(place_);
}

std::optional<std::size_t> AdjudicationController::toggleExample() {
    if (!details_)
        return std::nullopt;
    if (!details_->example) {
        if (const auto open = details_->item.unanswered(scheme_))
            return open;
        record(proposed());
    }
    setExample(project_, lead_, details_->item.post.key, !details_->example);
    show(place_);
    return std::nullopt;
}

void AdjudicationController::redo() {
    if (details_)
        redoEdit(details_->item, scheme_);
}

void AdjudicationController::undo() {
    if ((details_ && undoEdit(details_->item, scheme_)) || replaced_.empty())
        return;
    const auto [place, rulings, wasExample] = replaced_.back();
    if (const PostKey post = cases_[place].post; db::readPost(project_.file(), post)) {
        rule(project_, lead_, post, rulings);
        if (wasExample && !isExample(project_, post))
            setExample(project_, lead_, post, true);
    }
    replaced_.pop_back();
    show(place);
}

// Posts can be erased, or be given to the lead to answer blind, after the list was made. Those are passed over.
void AdjudicationController::show(std::size_t place, int direction) {
    for (; place < cases_.size(); place += direction) {
        auto details = readCaseDetails(project_, cases_[place]);
        if (details && reveal(project_, lead_, details->posts()) == details->posts()) {
            place_ = place;
            details_ = std::move(details);
            return;
        }
    }
    if (direction > 0) {
        place_ = cases_.size();
        details_.reset();
    }
}

Rulings AdjudicationController::proposed() const {
    const Answers answers = details_->item.proposal(scheme_);
    const PostVotes postVotes = readVotes(project_, details_->item.post.key);
    Rulings rulings;
    for (std::size_t position = 0; position < answers.size(); ++position) {
        const stats::Consensus voted = stats::unanimity(postVotes.countedAnswers(position));
        const bool agreed = voted.source != stats::Source::Tie && answers[position] == voted;
        const bool needed = !agreed || position == cases_[place_].dimension || details_->rulings[position];
        if (needed && !scheme_.dimensions[position].retired && answers[position] != details_->rulings[position])
            rulings[position] = answers[position];
    }
    return rulings;
}

void AdjudicationController::record(const Rulings& rulings) {
    if (rulings.empty())
        return;
    if (!isCurrent(lead_))
        throw Error(Message::tr("The scheme has just changed. Please rule on this post again."));
    Rulings before;
    for (const auto& [position, answer] : rulings)
        before[position] = details_->rulings[position];
    rule(project_, lead_, details_->item.post.key, rulings);
    replaced_.push_back({place_, std::move(before), details_->example});
}

} // namespace crivo
