#include "core/workflows/annotation/controller.h"

#include <algorithm>
#include <array>

#include "core/base/error.h"
#include "core/workflows/annotation/qualification.h"
#include "core/workflows/annotation/revised_drafts.h"
#include "db/answers.h"
#include "db/posts.h"
#include "db/tasks.h"

namespace crivo {
namespace {

/// Whether the queue gave the person this post outside a phase, while they have work to do in one.
bool holdsUpPhase(const Project& project, MemberId annotator, PostKey post) {
    constexpr std::array queued{Reason::Learn, Reason::Find, Reason::Explore, Reason::Audit, Reason::Overlap};
    const std::vector<db::Task> open = db::openWork(project.file(), annotator);
    const auto task = std::ranges::find(open, post, &db::Task::post);
    return task != open.end() && task->phase == 0 && std::ranges::contains(queued, task->reason) &&
           std::ranges::any_of(open, [](const db::Task& other) { return other.phase > 0; });
}

} // namespace

AnnotationController::AnnotationController(Project& project, MemberId annotator, std::uint64_t seed)
    : project_(project), annotator_(annotator), random_(seed) {
    now_.waiting =
        db::openTasks(project.file(), annotator, {Reason::Learn, Reason::Find, Reason::Explore, Reason::Overlap}, 1);
    std::erase_if(now_.waiting, [&](PostKey post) { return holdsUpPhase(project, annotator, post); });
}

void AnnotationController::resume() {
    step([&] {
        if (now_.item && now_.item->state == State::Open && mayStay())
            return;
        if (!now_.item)
            now_.assignedOnly = false;
        now_.place.reset();
        moveOn();
    });
}

void AnnotationController::refresh() {
    step([&] {
        if (!now_.item || !mayStay()) {
            now_.place.reset();
            moveOn();
        } else if (db::readWork(project_.file(), now_.item->post.key, annotator_).state != now_.item->state) {
            show(now_.item->post.key);
        } else if (now_.scheme != project_.scheme()) {
            // A saved answer must not lose a label that has just been retired.
            const bool keeps = now_.item->state == State::Open || layoutOf(now_.scheme) == layoutOf(project_.scheme());
            Answers draft = revisedDraft(now_.item->draft, now_.scheme, project_.scheme());
            show(now_.item->post.key);
            if (keeps)
                now_.item->draft = std::move(draft);
        } else if (!now_.item->suggestion && now_.item->suggestedSpans.empty() &&
                   std::ranges::none_of(now_.item->draft, &std::optional<Answer>::has_value)) {
            addSuggestion();
        }
        if (now_.item && now_.item->state != State::Open)
            addFeedback();
    });
}

void AnnotationController::giveWayToPhase() {
    if (now_.item && !now_.place && std::ranges::none_of(now_.item->draft, &std::optional<Answer>::has_value) &&
        holdsUpPhase(project_, annotator_, now_.item->post.key))
        step([&] { moveOn(); });
}

void AnnotationController::choose(std::size_t dimension, int label) {
    const Scheme& scheme = now_.scheme;
    if (!now_.item || !scheme.asks(dimension, now_.item->proposal(scheme)))
        return;
    AnnotationItem chosen = *now_.item;
    chosen.choose(scheme, dimension, label);

    // A saved answer with several parts is complete from the start, and must not be saved at the first correction.
    const Answers answers = chosen.proposal(scheme);
    const bool lone = std::ranges::count_if(answers, &std::optional<Answer>::has_value) == 1;
    if (chosen.complete(scheme) && (lone || !now_.item->complete(scheme)))
        step([&] { save(State::Labelled, answers); });
    else
        now_.item = std::move(chosen);
}

bool AnnotationController::mark(const MarkableText& text, const SpanEdit& edit) {
    return now_.item && markSpan(*now_.item, now_.scheme, text, edit);
}

bool AnnotationController::write(std::size_t dimension, std::string_view text) {
    return now_.item && writeText(*now_.item, now_.scheme, dimension, text);
}

bool AnnotationController::setDraft(Answers draft) {
    if (!now_.item || draft.size() != now_.scheme.dimensions.size())
        return false;
    for (std::size_t position = 0; position < draft.size(); ++position)
        if (draft[position] && !now_.item->admits(now_.scheme, position, *draft[position]))
            return false;
    now_.item->draft = std::move(draft);
    return true;
}

std::optional<std::size_t> AnnotationController::accept() {
    if (!now_.item)
        return std::nullopt;
    const auto open = now_.item->unanswered(now_.scheme);
    const bool isBlank = std::ranges::none_of(now_.item->draft, &std::optional<Answer>::has_value);
    if (now_.feedback && isBlank && forward()) // They have read the feedback on a post that they found unclear.
        return std::nullopt;
    if (!open)
        step([&] { save(State::Labelled, now_.item->proposal(now_.scheme)); });
    return open;
}

void AnnotationController::skip() {
    if (!now_.item)
        return;
    step([&] {
        const bool answered = !db::readWork(project_.file(), now_.item->post.key, annotator_).answers.empty();
        save(answered ? State::Labelled : State::Skipped, std::nullopt);
    });
}

void AnnotationController::markUnclear() {
    if (now_.item)
        step([&] { save(State::Unclear, Answers(now_.item->draft.size())); });
}

bool AnnotationController::undo() {
    return (now_.item && undoEdit(*now_.item, now_.scheme)) || reverse(db::Step::Undo);
}

bool AnnotationController::redo() {
    return (now_.item && redoEdit(*now_.item, now_.scheme)) || reverse(db::Step::Redo);
}

bool AnnotationController::back() {
    if (!now_.place)
        now_.history = db::doneTasks(project_.file(), annotator_);
    bool moved = false;
    step([&] {
        std::size_t from = now_.place.value_or(now_.history.size());
        while (from > 0 && !exists(now_.history[from - 1]))
            --from;
        moved = from > 0;
        if (!moved)
            return;
        setAside();
        now_.place = from - 1;
        show(now_.history[from - 1]);
    });
    return moved;
}

bool AnnotationController::forward() {
    if (!now_.item || (!now_.place && now_.item->state == State::Open))
        return false;
    step([&] { moveOn(); });
    return true;
}

void AnnotationController::open(PostKey post) {
    step([&] {
        if (!exists(post)) {
            if (!now_.item)
                moveOn();
            return;
        }
        if (!mayAnswer(project_, annotator_, post))
            throw Error(Message::tr("You can label other posts once you have passed the practice."));
        setAside();
        now_.place.reset();
        if (db::readWork(project_.file(), post, annotator_).state == State::None)
            project_.record(annotator_, db::Serve{annotator_, Reason::Search, {db::postId(project_.file(), post)}});
        show(post);
    });
}

void AnnotationController::openFeedback() {
    if (const std::vector<PostKey> unread = unreadFeedback(project_, annotator_); !unread.empty())
        open(unread.front());
}

std::optional<std::pair<std::size_t, std::size_t>> AnnotationController::placeInHistory() const {
    return now_.place ? std::optional(std::pair(*now_.place + 1, now_.history.size())) : std::nullopt;
}

void AnnotationController::step(const std::function<void()>& change) {
    Position before = now_;
    try {
        project_.write(change);
    } catch (...) {
        now_ = std::move(before);
        throw;
    }
}

bool AnnotationController::exists(PostKey post) const {
    return !db::postId(project_.file(), post).empty();
}

bool AnnotationController::mayStay() const {
    return exists(now_.item->post.key) && mayAnswer(project_, annotator_, now_.item->post.key);
}

bool AnnotationController::leaveIfGone() {
    if (exists(now_.item->post.key))
        return false;
    moveOn();
    return true;
}

void AnnotationController::show(PostKey post) {
    if (const Scheme before = std::exchange(now_.scheme, project_.scheme()); before != now_.scheme)
        for (auto& [key, draft] : now_.drafts)
            draft = revisedDraft(draft, before, now_.scheme);
    now_.item = readItem(project_, annotator_, post);
    if (auto left = now_.drafts.extract(post); left && now_.item->state == State::Open)
        now_.item->draft = std::move(left.mapped());
    addSuggestion();
    addFeedback();
}

void AnnotationController::addFeedback() {
    now_.feedback = revealFeedback(project_, annotator_, now_.item->post.key);
    now_.practice = placeInPractice(project_, annotator_, now_.item->post.key);
}

void AnnotationController::addSuggestion() {
    AnnotationItem& item = *now_.item;
    if (item.state != State::Open)
        return;
    ShownSuggestion shown = suggestTo(project_, snapshot_.get(), annotator_, item.post);
    item.suggestion = std::move(shown.labels);
    item.suggestedSpans = std::move(shown.spans);
    const std::size_t primary = now_.scheme.primary();
    // Underlined evidence would look like spans.
    if (item.suggestion && (*item.suggestion)[primary] && !asksForSpans(now_.scheme))
        item.evidence = snapshot_->models[primary].filter->explain(item.post.text, (*item.suggestion)[primary]->choice);
}

void AnnotationController::setAside() {
    if (!now_.item || now_.item->state != State::Open)
        return;
    now_.waiting.push_back(now_.item->post.key);
    const auto tookWork = [](const std::optional<Answer>& answer) {
        return answer && *answer != Answer(answer->choice);
    };
    if (std::ranges::any_of(now_.item->draft, tookWork))
        now_.drafts[now_.item->post.key] = now_.item->draft;
}

void AnnotationController::moveOn() {
    while (now_.place && ++*now_.place < now_.history.size()) {
        if (exists(now_.history[*now_.place])) {
            show(now_.history[*now_.place]);
            return;
        }
    }
    now_.place.reset();
    now_.history.clear();
    while (!now_.waiting.empty()) {
        const PostKey post = now_.waiting.back();
        now_.waiting.pop_back();
        if (db::readWork(project_.file(), post, annotator_).state == State::Open &&
            mayAnswer(project_, annotator_, post)) {
            show(post);
            return;
        }
    }
    now_.item.reset();
    now_.feedback.reset();
    QueueRequest request{.annotator = annotator_, .goal = goal_, .drawAhead = true, .opinions = opinions_.get()};
    request.assignedOnly = now_.assignedOnly && !quota_;
    if (quota_)
        request.remaining = *quota_ - countLabelledWork(project_, annotator_);
    for (const PostKey post : serve(project_, snapshot_.get(), request, random_))
        show(post);
}

} // namespace crivo
