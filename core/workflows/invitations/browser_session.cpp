#include "core/workflows/invitations/browser_session.h"

#include <QRandomGenerator>
#include <QScopeGuard>

#include "core/base/hash.h"
#include "core/workflows/annotation/qualification.h"
#include "core/workflows/annotation/revised_drafts.h"
#include "db/answers.h"
#include "db/tasks.h"

namespace crivo {
namespace {

using Result = PageOutcome::Result;

constexpr std::size_t requestsRemembered = 16;

/// The most posts that one request passes on. The page asks again, so that others get their turn.
constexpr int mostPasses = 10;

} // namespace

BrowserSession::BrowserSession(Project& project, MemberId annotator)
    : project_(project),
      annotator_(annotator),
      controller_(project, annotator, QRandomGenerator::global()->generate64()) {}

std::pair<PageOutcome, PageView> BrowserSession::perform(const PageRequest& request, const Context& context) {
    if (!mask_ || mask_->care() != request.care) {
        mask_.emplace(project_, request.care);
        gate_ = {};
    }
    warned_ = request.warned;
    heavyPosts_ = request.heavyPostsToday;

    const std::optional<Assignment>& assignment = context.assignment;
    if (assignment && (assignment->finished || assignment->closed)) {
        PageView end{.state = {.person = annotator_}, .ended = true};
        if (assignment->finished)
            end.pause = pauseOf(project_, annotator_, false);
        addProgress(end, context);
        return {PageOutcome(), std::move(end)};
    }
    controller_.setGoal(assignment ? sampling::Goal::Learn : request.goal);
    controller_.setQuota(assignment ? std::optional<std::int64_t>(assignment->quota) : std::nullopt);
    controller_.setSnapshot(context.snapshot);
    controller_.setOpinionShortlist(context.opinions);
    // Otherwise each idle session would keep the scores of a million posts in memory.
    const auto letGo = qScopeGuard([&] {
        controller_.setSnapshot(nullptr);
        controller_.setOpinionShortlist(nullptr);
    });

    PageOutcome outcome;
    const auto known = std::ranges::find(recent_, request.id, [](const auto& entry) { return entry.first; });
    if (!request.action) {
        catchUpWithDraft(request);
    } else if (known != recent_.end()) {
        outcome = known->second;
        catchUp();
    } else {
        outcome = act(request, context);
        recent_.emplace_front(request.id, outcome);
        recent_.resize(std::min(recent_.size(), requestsRemembered));
    }
    heavyPosts_ += outcome.heavyPost ? 1 : 0;
    PageView shown = view(context);
    const bool readsPosts = warned_ && !request.care.veil && shown.view != View::Rest && !shown.ended;
    if (request.codebook)
        shown.codebook = readCodebook(project_, {annotator_, &*mask_, readsPosts}, *request.codebook);
    return {std::move(outcome), std::move(shown)};
}

std::uint64_t BrowserSession::version(const Context& context) const {
    return versionWith(context.schemeHash);
}

// It rests on the change log alone. So an action that was saved just before the server died is not done again.
std::uint64_t BrowserSession::versionWith(std::uint64_t schemeHash) const {
    const auto latest = project_.file().value<std::int64_t>(
        "SELECT max(clock) FROM changes WHERE kind = ? AND author = ?", db::Annotate::kind, annotator_);
    return stableHash(std::to_string(latest.value_or(0)), schemeHash);
}

ContentGate::Reader BrowserSession::reader(const Context& context) const {
    return {*mask_, context.snapshot.get(), warned_, mask_->care().hasReachedCap(heavyPosts_)};
}

bool BrowserSession::returnTo(const PageRequest& request, const Context& context) {
    const PageState& seen = request.seen;
    if (seen.person != annotator_ || (request.action != Action::Note && seen.version != version(context)))
        return false;
    if (seen.post == PostKey{}) {
        catchUp();
        return true;
    }
    if (db::readWork(project_.file(), seen.post, annotator_).state == State::None)
        return false; // It is not theirs, or no longer.
    if (!mayAnswer(project_, annotator_, seen.post))
        return false;

    // A suggestion that came only now would be recorded as seen, and would cost a blind answer.
    if (!db::hasSeen(project_.file(), seen.post, annotator_))
        controller_.setSnapshot(nullptr);
    const std::optional<AnnotationItem>& item = controller_.item();
    if (item && item->post.key == seen.post)
        controller_.refresh();
    else
        controller_.open(seen.post);
    controller_.setSnapshot(context.snapshot);
    if (seen.read)
        gate_.unveil(seen.post);
    return true;
}

PageOutcome BrowserSession::outdated(const PageState& seen) const {
    const State state = db::readWork(project_.file(), seen.post, annotator_).state;
    const bool dealtWith = seen.person == annotator_ && state != State::None && state != State::Open;
    return {Result::Outdated,
            dealtWith ? Message::tr(
                            "You had dealt with that post already, so nothing was changed. Go back to see your answer.")
                      : Message::tr("That was not saved, because the page was out of date. It is up to date now.")};
}

PageOutcome BrowserSession::act(const PageRequest& request, const Context& context) {
    const PageState& seen = request.seen;
    if (!returnTo(request, context)) {
        PageOutcome outcome = outdated(seen);
        catchUpWithDraft(request);
        return outcome;
    }
    const std::optional<AnnotationItem>& item = controller_.item();
    const Action action = *request.action;
    View shown = seen.post == PostKey{} ? View::Empty : gate_.viewOf(item, reader(context));
    if (shown == View::Post && !seen.read) // Another tab has uncovered it.
        shown = View::Veil;
    if (shown == View::Veil && (action == Action::Choose || action == Action::Accept)) {
        gate_.unveil(seen.post);
        return {};
    }
    if (!allows(shown, action)) {
        catchUp();
        return {Result::Outdated, Message::tr("Not saved.")};
    }

    const bool wasOpen = shown == View::Post && item->state == State::Open;
    const std::uint64_t before = version(context);
    if (shown == View::Post && !restoreTexts(request))
        return {Result::Invalid};
    PageOutcome outcome = apply(request, context);
    if (!item)
        controller_.refresh();
    if (version(context) == before)
        return outcome;
    outcome.result = Result::Saved;
    if (wasOpen && db::readWork(project_.file(), seen.post, annotator_).state != State::Open) {
        const WellbeingSettings& care = mask_->care();
        outcome.message = breaks_.afterPost(care, QDateTime::currentDateTimeUtc());
        outcome.heavyPost =
            care.dailyCap > 0 && countsTowardsDailyCap(project_, context.snapshot.get(), annotator_, seen.post);
    }
    return outcome;
}

PageOutcome BrowserSession::apply(const PageRequest& request, const Context& context) {
    switch (*request.action) {
    case Action::Choose:
        if (!restoreDraft(request.seen.draft, request) || request.dimension >= request.seen.draft.size() ||
            !controller_.item()->admits(controller_.scheme(), request.dimension, Choice{request.label}))
            return {Result::Invalid};
        controller_.choose(request.dimension, request.label);
        break;
    case Action::Mark:
    case Action::Nothing:
        return mark(request);
    case Action::Accept:
        return accept(request);
    case Action::Skip:
        controller_.skip();
        break;
    case Action::Unclear:
        controller_.markUnclear();
        break;
    case Action::Clear:
        controller_.clear();
        break;
    case Action::Note:
        controller_.setNote(request.note);
        return {Result::Saved};
    case Action::Undo:
        gate_.undo(controller_, reader(context));
        break;
    case Action::Redo:
        controller_.redo();
        break;
    case Action::Back:
        controller_.back();
        break;
    case Action::Forward:
        controller_.forward();
        break;
    case Action::Resume:
        controller_.resume();
        break;
    case Action::Feedback:
        controller_.openFeedback();
        break;
    default: // The page does the others by itself.
        return {Result::Invalid};
    }
    return {};
}

bool BrowserSession::restoreDraft(const Answers& draft, const PageRequest& request) {
    return controller_.setDraft(draft) && restoreTexts(request);
}

bool BrowserSession::restoreTexts(const PageRequest& request) {
    return std::ranges::all_of(request.written,
                               [&](const auto& field) { return controller_.write(field.first, field.second); });
}

MarkableText BrowserSession::markableText() const {
    const std::string& text = controller_.item()->post.text;
    return {text, mask_->masked(text)};
}

PageOutcome BrowserSession::mark(const PageRequest& request) {
    if (!restoreDraft(request.seen.draft, request))
        return {Result::Invalid};
    if (request.action == Action::Mark)
        return {controller_.mark(markableText(), request.edit) ? Result::Shown : Result::Invalid};

    const Scheme& scheme = controller_.scheme();
    const auto dimension = request.nothingFor.or_else([&] { return questionForNothing(*controller_.item(), scheme); });
    if (dimension && (*dimension >= scheme.dimensions.size() || isChoice(scheme.dimensions[*dimension].kind)))
        return {Result::Invalid};
    if (dimension)
        controller_.choose(*dimension, noLabel);
    return {};
}

// It saves what the page showed, also if the model has changed its mind since.
PageOutcome BrowserSession::accept(const PageRequest& request) {
    const PageState& seen = request.seen;
    const auto proposesTheSame = [&] {
        const Scheme& scheme = controller_.scheme();
        Answers proposal = controller_.item()->proposal(scheme);
        for (std::size_t position = 0; position < std::min(proposal.size(), seen.proposal.size()); ++position)
            if (scheme.dimensions[position].kind == Kind::Text) // It has been typed since.
                proposal[position] = seen.proposal[position];
        return proposal == seen.proposal;
    };
    if (!restoreDraft(seen.draft, request) || (!proposesTheSame() && !restoreDraft(seen.proposal, request)))
        return {Result::Invalid};
    if (!proposesTheSame())
        return outdated({});
    const auto open = controller_.accept();
    return {.message = open ? askToAnswer(controller_.scheme().dimensions[*open]) : QString(), .unanswered = open};
}

void BrowserSession::catchUp() {
    controller_.refresh();
    if (controller_.item() && controller_.item()->state == State::None) // It was taken back.
        controller_.resume();
}

// A new session, as after a restart, lacks what the page has marked. Any session lacks what has just been typed.
void BrowserSession::catchUpWithDraft(const PageRequest& request) {
    const std::optional<AnnotationItem>& item = controller_.item();
    const bool isNewSession = !item;
    if (request.seen.post == PostKey{}) // The page has just been loaded.
        controller_.giveWayToPhase();
    catchUp();
    const PageState& seen = request.seen;
    if (!seen.read || !item || item->post.key != seen.post || seen.person != annotator_ ||
        seen.draftVersion != versionWith(layoutOf(controller_.scheme())))
        return;
    if (isNewSession)
        controller_.setDraft(seen.draft);
    restoreTexts(request);
}

PageView BrowserSession::view(const Context& context) {
    const std::optional<AnnotationItem>& item = controller_.item();
    PageView view{.view = gate_.viewOf(item, reader(context))};
    for (int passes = 0; view.view == View::Passing && passes < mostPasses; ++passes) {
        controller_.skip();
        view.view = gate_.viewOf(item, reader(context));
    }
    view.state = {.person = annotator_, .version = version(context), .post = item ? item->post.key : PostKey{}};
    view.scheme = project_.scheme();
    view.project = project_.name();
    if (view.view == View::Post) {
        gate_.unveil(item->post.key);
        view.item = mask_->masked(*item);
        if (asksForSpans(controller_.scheme()))
            view.markable = markableText();
        view.standing = standingOf(controller_);
        view.feedback = controller_.feedback().transform([&](const Feedback& told) { return told.masked(*mask_); });
        view.state.read = true;
        view.state.draft = item->draft;
        view.state.draftVersion = versionWith(layoutOf(controller_.scheme()));
        view.state.proposal = item->proposal(controller_.scheme());
    }
    view.unreadFeedback = unreadFeedback(project_, annotator_).size();
    if (!item)
        view.pause = pauseOf(project_, annotator_, controller_.finishedAssignment() && !context.assignment);
    addProgress(view, context);
    view.ended = context.assignment && (!item || view.labelled >= context.assignment->quota);
    return view;
}

void BrowserSession::addProgress(PageView& view, const Context& context) const {
    view.labelled = db::countTasks(project_.file(), annotator_, State::Labelled);
    if (context.assignment) {
        view.labelled = countLabelledWork(project_, annotator_);
        view.progress = {view.labelled, context.assignment->quota};
    } else if (context.phase) {
        const auto own = std::ranges::find(context.phase->people, annotator_, &PhaseProgress::Person::annotator);
        if (own == context.phase->people.end())
            return;
        const auto given = static_cast<std::int64_t>(own->given);
        const auto open = std::ranges::count(db::openWork(project_.file(), annotator_), context.phase->phase.number,
                                             &db::Task::phase);
        view.progress = {std::max<std::int64_t>(0, given - open), given};
    }
}

} // namespace crivo
