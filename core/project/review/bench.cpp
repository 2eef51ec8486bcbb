#include "core/project/review/bench.h"

#include <algorithm>

#include "core/project/review/examples.h"
#include "core/project/votes.h"
#include "db/answers.h"
#include "db/posts.h"

namespace crivo {
namespace {

std::vector<Opinion> opinionsOn(const Project& project, const Ballot& ballot) {
    std::map<MemberId, Opinion> byPerson;
    const auto of = [&](MemberId id) -> Opinion& {
        const Member& member = project.roster()[id];
        return byPerson.try_emplace(id, Opinion{member.name, Answers(ballot.votes.size()), {}, {}, member.inGold})
            .first->second;
    };
    for (std::size_t position = 0; position < ballot.votes.size(); ++position) {
        for (const Vote& vote : ballot.votes[position]) {
            of(vote.annotator).answers[position] = vote.choice;
            of(vote.annotator).state = State::Labelled;
        }
    }
    for (db::Remark& remark : db::readRemarks(project.file(), ballot.post)) {
        of(remark.annotator).state = remark.state;
        of(remark.annotator).note = std::move(remark.note);
    }
    std::vector<Opinion> opinions;
    std::ranges::move(std::views::values(byPerson), std::back_inserter(opinions));
    std::ranges::sort(opinions, {}, &Opinion::name);
    return opinions;
}

/// An open multiple choice starts from the labels that do have a majority, or accepting would throw them away.
Answers draftOf(const Scheme& scheme, const Ballot& ballot) {
    const Gold gold = goldOf(scheme, ballot);
    Answers draft = decidedIn(gold);
    for (std::size_t position = 0; position < draft.size(); ++position) {
        const Dimension& dimension = scheme.dimensions[position];
        if (dimension.kind != Kind::Multi && draft[position] && draft[position]->size() > 1)
            draft[position].reset(); // A median between two labels is no answer that can be given.
        if (dimension.kind != Kind::Multi || !gold[position] || draft[position])
            continue;
        const std::vector<double> shares = stats::voteShares(ballot.counted(position), std::ssize(dimension.labels));
        draft[position].emplace();
        for (int label = 0; label < std::ssize(shares); ++label)
            if (shares[label] > 0.5)
                draft[position]->push_back(label);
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
        for (const auto& [position, choice] : rulings) {
            const Dimension& dimension = scheme.dimensions[position];
            if (choice && dimension.kind != Kind::Multi && choice->size() != 1)
                throw Error(Message::tr("“%1” takes exactly one label.").arg(dimension.name));
            act.rulings[storedId(dimension)] = choice ? std::optional(labelsOf(dimension, *choice)) : std::nullopt;
        }
        if (!act.rulings.empty())
            project.record(lead, act);

        const Answers gold = decidedIn(goldOf(scheme, readBallot(project, post)));
        for (const auto& [position, choice] : rulings)
            if (choice && !gold[position])
                throw Error(Message::tr("“%1” is not asked of this post as its gold stands. Rule on the question that "
                                        "it depends on too.")
                                .arg(scheme.dimensions[position].name));
        if (db::readRulings(project.file(), post).empty())
            setExample(project, lead, post, false);
    });
}

std::vector<PostKey> Dossier::posts() const {
    return twin ? std::vector{card.post.key, twin->key} : std::vector{card.post.key};
}

std::optional<Dossier> readDossier(const Project& project, const Case& found) {
    auto post = db::readPost(project.file(), found.post);
    if (!post)
        return std::nullopt;
    const Scheme& scheme = project.scheme();
    const Ballot ballot = readBallot(project, found.post);
    Dossier dossier{.card = {.post = std::move(*post),
                             .draft = draftOf(scheme, ballot),
                             .earlier = Answers(scheme.dimensions.size())},
                    .opinions = opinionsOn(project, ballot),
                    .rulings = Answers(scheme.dimensions.size()),
                    .example = isExample(project, found.post),
                    .twin = db::readPost(project.file(), found.twin)};
    dossier.card.context = contextOf(project, dossier.card.post);
    for (const auto& [position, ruling] : ballot.rulings)
        dossier.rulings[position] = ruling.choice;
    if (dossier.twin)
        dossier.twinGold = decidedIn(goldOf(scheme, readBallot(project, found.twin)));
    return dossier;
}

Bench::Bench(Project& project, MemberId lead, std::vector<Case> cases)
    : project_(project), lead_(lead), scheme_(project.scheme()), cases_(std::move(cases)) {
    show(0);
}

void Bench::refresh() {
    if (!dossier_)
        return;
    Card marked = dossier_->card;
    show(place_);
    if (dossier_ && dossier_->card.post.key == marked.post.key)
        dossier_->card = std::move(marked);
}

void Bench::choose(std::size_t dimension, int label) {
    if (!dossier_ || !scheme_.asks(dimension, dossier_->card.proposal(scheme_)))
        return;
    Card& card = dossier_->card;
    const bool wasComplete = card.complete(scheme_);
    card.choose(scheme_, dimension, label);
    const bool lone = std::ranges::count_if(card.proposal(scheme_), &std::optional<Choice>::has_value) == 1;
    if (card.complete(scheme_) && (lone || !wasComplete))
        accept();
}

std::optional<std::size_t> Bench::accept() {
    if (!dossier_)
        return std::nullopt;
    if (const auto open = dossier_->card.unanswered(scheme_))
        return open;
    record(proposed());
    forward();
    return std::nullopt;
}

void Bench::forward() {
    show(std::min(place_ + 1, cases_.size()));
}

void Bench::back() {
    if (place_ > 0)
        show(place_ - 1, -1);
}

void Bench::withdraw() {
    if (!dossier_)
        return;
    Rulings none;
    for (std::size_t position = 0; position < dossier_->rulings.size(); ++position)
        if (dossier_->rulings[position])
            none.try_emplace(position);
    record(none);
    show(place_);
}

std::optional<std::size_t> Bench::toggleExample() {
    if (!dossier_)
        return std::nullopt;
    if (!dossier_->example) {
        if (const auto open = dossier_->card.unanswered(scheme_))
            return open;
        record(proposed());
    }
    setExample(project_, lead_, dossier_->card.post.key, !dossier_->example);
    show(place_);
    return std::nullopt;
}

void Bench::undo() {
    if (replaced_.empty())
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
void Bench::show(std::size_t place, int direction) {
    for (; place < cases_.size(); place += direction) {
        auto dossier = readDossier(project_, cases_[place]);
        if (dossier && reveal(project_, lead_, dossier->posts()) == dossier->posts()) {
            place_ = place;
            dossier_ = std::move(dossier);
            return;
        }
    }
    if (direction > 0) {
        place_ = cases_.size();
        dossier_.reset();
    }
}

Rulings Bench::proposed() const {
    const Answers answers = dossier_->card.proposal(scheme_);
    const Ballot ballot = readVotes(project_, dossier_->card.post.key);
    Rulings rulings;
    for (std::size_t position = 0; position < answers.size(); ++position) {
        const stats::Consensus voted = stats::unanimity(ballot.counted(position));
        const bool agreed = voted.source != stats::Source::Tie && answers[position] == voted.choice;
        const bool needed = !agreed || position == cases_[place_].dimension || dossier_->rulings[position];
        if (needed && !scheme_.dimensions[position].retired && answers[position] != dossier_->rulings[position])
            rulings[position] = answers[position];
    }
    return rulings;
}

void Bench::record(const Rulings& rulings) {
    if (rulings.empty())
        return;
    if (!isCurrent(lead_))
        throw Error(Message::tr("The scheme has just changed. Please rule on this post again."));
    Rulings before;
    for (const auto& [position, choice] : rulings)
        before[position] = dossier_->rulings[position];
    rule(project_, lead_, dossier_->card.post.key, rulings);
    replaced_.push_back({place_, std::move(before), dossier_->example});
}

} // namespace crivo
