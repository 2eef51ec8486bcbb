#pragma once

#include <QStringList>
#include <span>
#include <unordered_map>

#include "core/project/votes.h"

// Where each answer came from, and which figures may use it. It is derived from the change log, so it holds for
// projects of any age, and is the same in every copy.

namespace crivo {

/// How a post was chosen for labelling, or how a person came to answer it.
enum class Origin {
    Random,       ///< A uniform draw: an audit, or an import that was declared to be a random sample.
    Explore,      ///< At random while there was no model, with no recorded probability.
    Model,        ///< A model or a phase's strategy.
    Search,       ///< The person picked it.
    Import,       ///< Labelled elsewhere, and chosen in an unknown way.
    SecondReader, ///< Another reader, planned without regard to the earlier answers.
    TieBreak,     ///< Another reader, called in because the earlier answers differed.
    Check,        ///< A gold check or a practice post.
};

/// The word for an origin in exported files: "random", "tie-break" and so on.
std::string_view nameOf(Origin origin);

struct PostOrigin {
    Origin origin = Origin::Import; ///< One of the first five.
    /// For a random draw, the post's chance of being in that one draw. Estimates combine all the draws, and take their
    /// weights from stats::Audit.
    std::optional<double> probability;
    /// For a random draw, its population as an index in Origins::pools(). Zero is the whole corpus.
    std::size_t pool = 0;
    Clock clock{}; ///< When Crivo chose it. Zero if it was chosen elsewhere.
};

struct AnswerOrigin {
    PostOrigin post;
    Origin reader = Origin::Import; ///< Why this person answered. For the first reader it is the post's origin.
    bool blind = false;             ///< They answered before they saw a suggestion, a score or another answer.
    bool asked = true;              ///< False if the question has a condition that their other answers do not meet.
    bool census = false;            ///< The project is labelled in full, so how a post was chosen does not matter.
};

/// The kinds of figure.
enum class Purpose {
    Training, ///< readTrainingVotes() also leaves out the people whom a lead has excluded.
    Agreement,
    ModelScores, ///< Also calibration, stopping and the test split.
    /// Prevalence, regression and certificates. An answer that passes is taken as true. The audit's posts are then the
    /// sample, and the others a census.
    Estimates,
};

/// The one rule for which answers a figure may use.
bool mayUse(Purpose purpose, const AnswerOrigin& answer);

/// The origins of a project's answers, as they were when it was made. It keeps no reference to its arguments.
class Origins {
public:
    /// `allVotes` are all the project's votes, as from readVotes() or readGoldVotes().
    Origins(const Project& project, std::span<const PostVotes> allVotes);

    PostOrigin of(PostKey post) const;
    AnswerOrigin of(const PostVotes& postVotes, std::size_t dimension, const Vote& vote) const;

    /// The votes that mayUse() allows, with the rulings that go with them. Pass the result to goldOf().
    PostVotes usable(Purpose purpose, const PostVotes& postVotes) const;

    /// Whether a post has an answer to this dimension, or a ruling, that mayUse() allows.
    bool allows(Purpose purpose, const PostVotes& postVotes, std::size_t dimension) const;

    /// The conditions that narrowed each population, in words. The first is empty.
    const std::vector<QString>& pools() const { return pools_; }

    /// Whether at least 99 posts in 100 have a blind answer or a ruling.
    bool isLabelledInFull() const { return inFull_; }

    /// How these posts were chosen: a phrase for each way with its number of posts, the commonest first.
    std::vector<std::pair<QString, std::int64_t>> count(std::span<const PostKey> posts) const;

    /// The same as a sentence.
    QString inWords(std::span<const PostKey> posts) const;

private:
    struct Reader {
        MemberId annotator{};
        Origin origin = Origin::Import;
        Clock since{};
        int planned = 0; ///< For a reader that the queue added: how many readers the post was meant to have.
    };
    struct History {
        PostOrigin origin;
        std::vector<Reader> readers;
    };

    void readServings(const Project& project);
    bool allowsRulings(Purpose purpose, PostKey post) const;
    Origin readerOf(const PostVotes& postVotes, const Vote& vote) const;
    QString titleOf(const PostOrigin& origin) const;

    Scheme scheme_;
    std::unordered_map<PostKey, History> posts_;
    std::vector<QString> pools_{QString()};
    std::set<MemberId> tieBreakers_; ///< Those whose imported answers are all to posts where the others differ.
    bool inFull_ = false;
};

} // namespace crivo
