#pragma once

#include "core/workflows/adjudication/cases.h"
#include "core/workflows/annotation/marking.h"

namespace crivo {

/// Rulings by the dimension's position in the scheme. std::nullopt withdraws a ruling.
using Rulings = std::map<std::size_t, std::optional<Answer>>;

/// Throws an Error if no post has this id.
PostKey requirePost(const Project& project, std::string_view id);

/// Sets or withdraws rulings on a post. The votes, and so agreement, stay as they are.
void rule(Project& project, MemberId lead, PostKey post, const Rulings& rulings);

/// One person's answers to a post, or the ruling on it.
struct Opinion {
    std::string name;
    Answers answers;
    State state = State::Labelled;
    std::string note;
    bool counts = true; ///< Whether it counts towards gold.
};

/// All that a lead is shown of a case.
struct CaseDetails {
    AnnotationItem item;           ///< Its draft starts as the post's gold.
    std::vector<Opinion> opinions; ///< Sorted by name.
    Answers rulings;
    bool example = false;
    std::optional<Post> twin;
    Answers twinGold;

    /// The posts whose answers these details expose. Code that shows the details must reveal() them.
    std::vector<PostKey> posts() const;
};

/// Nothing if the post is gone.
std::optional<CaseDetails> readCaseDetails(const Project& project, const Case& found);

/// The state machine behind the Review pages, in which a lead goes through cases. The list of cases does not change
/// during the review.
///
/// If a call throws, the controller stays on the current case.
class AdjudicationController {
public:
    /// `cases` must have been found under the project's current scheme.
    AdjudicationController(Project& project, MemberId lead, std::vector<Case> cases);

    /// False once the scheme or the lead has changed. The cases must then be found again.
    bool isCurrent(MemberId lead) const { return lead == lead_ && scheme_ == project_.scheme(); }

    const std::vector<Case>& cases() const { return cases_; }
    std::size_t place() const { return place_; }

    /// The details of the case at place(). Empty after the last case.
    const std::optional<CaseDetails>& details() const { return details_; }

    /// Reads the case again after the project has changed. The lead's draft is kept.
    void refresh();

    /// Chooses a label. If that completes the answer, records the ruling and moves to the next case. Once the lead has
    /// taken or marked something, a label does not: the ruling then waits for accept().
    void choose(std::size_t dimension, int label);

    /// These change the draft and record nothing. See markSpan() and writeText().
    bool mark(const MarkableText& text, const SpanEdit& edit);
    bool write(std::size_t dimension, std::string_view text);

    /// Puts one person's answer into the draft, and if the question is not asked, their answers that lead to it.
    /// `opinion` is a position in CaseDetails::opinions.
    void take(std::size_t opinion, std::size_t dimension);

    /// Records the draft as the ruling and moves on. If a dimension needs an answer first, returns that dimension.
    /// Dimensions other than the case's own get a ruling only where the annotators disagree, or the lead disagrees with
    /// them.
    std::optional<std::size_t> accept();

    void forward();
    void back();

    /// Withdraws the ruling, so that the votes decide the post's gold again.
    void withdraw();

    /// Toggles whether the post's ruling is an example in the guidelines. A post with no ruling gets one, as by
    /// accept().
    std::optional<std::size_t> toggleExample();

    /// Undoes the last change to the draft's spans. If there is none, undoes the last ruling or withdrawal made through
    /// this controller, and shows its case.
    void undo();

    /// Redoes a change to the draft's spans.
    void redo();

private:
    void show(std::size_t place, int direction = 1);
    Rulings proposed() const;
    void record(const Rulings& rulings);

    Project& project_;
    MemberId lead_;
    Scheme scheme_;
    std::vector<Case> cases_;
    std::size_t place_ = 0;
    std::optional<CaseDetails> details_;
    struct Replaced {
        std::size_t place = 0;
        Rulings rulings;
        bool example = false;
    };
    std::vector<Replaced> replaced_; ///< The latest last.
};

} // namespace crivo
