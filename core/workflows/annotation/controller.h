#pragma once

#include "core/workflows/annotation/feedback.h"
#include "core/workflows/annotation/marking.h"
#include "core/workflows/annotation/queue.h"

namespace crivo {

/// One person labelling: the state machine behind the Label page.
///
/// Saving an answer and serving the next post are one transaction, so the next post appears only once the answer is on
/// disk. If a call throws, the project and the controller are unchanged. Posts that have left the project are skipped.
class AnnotationController {
public:
    AnnotationController(Project& project, MemberId annotator, std::uint64_t seed);

    MemberId annotator() const { return annotator_; }

    /// Empty when the queue has run out, and before the first resume().
    const std::optional<AnnotationItem>& item() const { return now_.item; }

    /// What the person is told about the item's post. After a practice answer, the item stays to show this.
    const std::optional<Feedback>& feedback() const { return now_.feedback; }

    /// As placeInPractice(), for the item.
    const QString& practiceStanding() const { return now_.practice; }

    /// Whether there is no item because the person has done their part of a phase. resume() goes on to other posts.
    bool finishedAssignment() const { return now_.assignedOnly && !now_.item; }

    /// The scheme that the item's answers refer to.
    const Scheme& scheme() const { return now_.scheme; }

    /// Takes effect from the next post.
    void setGoal(sampling::Goal goal) { goal_ = goal; }
    void setSnapshot(std::shared_ptr<const ModelSnapshot> snapshot) { snapshot_ = std::move(snapshot); }

    void setOpinionShortlist(std::shared_ptr<const OpinionShortlist> shortlist) { opinions_ = std::move(shortlist); }

    /// Serves no more posts once the person has labelled this many.
    void setQuota(std::optional<std::int64_t> quota) { quota_ = quota; }

    /// Shows the person's open post, leaving their history if they are in it, or serves one.
    void resume();

    /// Reads the item again after the project has changed, and adds a suggestion if it had none. Labels chosen so far
    /// are kept, unless the scheme has changed.
    void refresh();

    /// If a phase has begun since the item was served, and the person has not started on it, leaves it for later. Call
    /// this only while they cannot see the post, or they might answer the wrong one.
    void giveWayToPhase();

    /// Saves and moves on if that completes the answer. Labels of questions that are not being asked are ignored.
    void choose(std::size_t dimension, int label);

    /// These change the draft and save nothing. See markSpan() and writeText().
    bool mark(const MarkableText& text, const SpanEdit& edit);
    bool write(std::size_t dimension, std::string_view text);

    /// Replaces the labels chosen so far, and saves nothing. Returns false if the item cannot have these answers.
    bool setDraft(Answers draft);

    /// Saves the item's proposal and moves on. Returns the dimension that needs an answer first, if one does.
    std::optional<std::size_t> accept();

    /// Moves on, keeping whatever was saved before.
    void skip();
    void markUnclear();

    /// Withdraws the person's answers to this post.
    void clear();

    void setNote(const std::string& note);

    /// These return whether there was anything to undo, redo or go to. Spans that are not saved yet are undone first.
    bool undo();
    bool redo();
    bool back();
    bool forward();

    /// Shows a post that the person picked. Throws if they must pass the practice first.
    void open(PostKey post);

    /// Shows the first post with feedback that they have not read, if there is one.
    void openFeedback();

    /// While in their history: which of their posts this is, from 1, and how many there are.
    std::optional<std::pair<std::size_t, std::size_t>> placeInHistory() const;

private:
    struct Position {
        std::optional<AnnotationItem> item;
        Scheme scheme;
        std::vector<PostKey> history; ///< Read on the first step back, so that corrections do not reorder it.
        std::optional<std::size_t> place;
        std::vector<PostKey> waiting;      ///< Open posts that were shown and left, latest last.
        std::map<PostKey, Answers> drafts; ///< Of those among them that had spans or text.
        std::optional<Feedback> feedback;
        QString practice;
        bool assignedOnly = false; ///< They are working on a phase, and are told when their part is done.
    };

    void step(const std::function<void()>& change);
    bool exists(PostKey post) const;
    bool mayStay() const;
    /// If the item's post was erased or its import undone, moves on and returns true.
    bool leaveIfGone();
    void show(PostKey post);
    void addSuggestion();
    void addFeedback();
    void setAside();
    void moveOn();
    void save(State state, const std::optional<Answers>& answers);
    bool reverse(db::Step direction);

    Project& project_;
    MemberId annotator_;
    sampling::Random random_;
    sampling::Goal goal_ = sampling::Goal::Learn;
    std::shared_ptr<const ModelSnapshot> snapshot_;
    std::shared_ptr<const OpinionShortlist> opinions_;
    std::optional<std::int64_t> quota_;
    Position now_;
};

} // namespace crivo
