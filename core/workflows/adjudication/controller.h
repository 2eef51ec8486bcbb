#pragma once

#include "core/workflows/adjudication/cases.h"
#include "core/workflows/annotation/item.h"

namespace crivo {

/// By position in the scheme. An empty one is withdrawn.
using Rulings = std::map<std::size_t, std::optional<Choice>>;

/// Throws an Error if no post has this id.
PostKey requirePost(const Project& project, std::string_view id);

/// Sets or withdraws rulings on a post. The votes, and so agreement, stay as they are.
void rule(Project& project, MemberId lead, PostKey post, const Rulings& rulings);

/// What one person, or the ruling, says of a post.
struct Opinion {
    std::string name;
    Answers answers;
    State state = State::Labelled;
    std::string note;
    bool counts = true; ///< Towards gold.
};

/// All that a lead is shown of a case.
struct CaseDetails {
    AnnotationItem item;           ///< Its draft starts as the post's gold.
    std::vector<Opinion> opinions; ///< By name.
    Answers rulings;
    bool example = false;
    std::optional<Post> twin;
    Answers twinGold;

    /// Those whose answers it gives away. Whoever shows it must reveal() them.
    std::vector<PostKey> posts() const;
};

/// Nothing if the post is gone.
std::optional<CaseDetails> readCaseDetails(const Project& project, const Case& found);

/// A lead going through cases: the state machine behind the Review pages. The list holds still while they work.
///
/// If a call throws, the bench stays on its case.
class AdjudicationController {
public:
    /// The cases were found under the project's present scheme.
    AdjudicationController(Project& project, MemberId lead, std::vector<Case> cases);

    /// False once the scheme or the person is another, and the cases must be found again.
    bool isCurrent(MemberId lead) const { return lead == lead_ && scheme_ == project_.scheme(); }

    const std::vector<Case>& cases() const { return cases_; }
    std::size_t place() const { return place_; }

    /// That of the case at place(). Empty past the last one.
    const std::optional<CaseDetails>& details() const { return details_; }

    /// Reads the case again after the project has changed under it. What the lead has marked stays.
    void refresh();

    /// Rules and moves on if that completes the answer.
    void choose(std::size_t dimension, int label);

    /// Rules as the card stands and moves on. Returns the dimension that needs an answer first, if one does. Other
    /// dimensions than the case's own get a ruling only where people differ or the lead differs from them.
    std::optional<std::size_t> accept();

    void forward();
    void back();

    /// Leaves the post to the votes again.
    void withdraw();

    /// Whether the post's ruling is an example in the guidelines. One that has no ruling gets one, as by accept().
    std::optional<std::size_t> toggleExample();

    /// Takes back the last ruling or withdrawal made at this bench, and shows its case.
    void undo();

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
