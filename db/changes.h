#pragma once

#include <string_view>
#include <variant>

#include "db/records.h"

namespace crivo::db {

/// Names a change in every copy of the project.
struct ChangeId {
    std::int64_t device = 0;
    std::int64_t sequence = 0;

    auto operator<=>(const ChangeId&) const = default;
};

/// The last sequence number that a copy has of each device. It has all those before it too.
using VersionVector = std::map<std::int64_t, std::int64_t>;

/// A few bits of a post's text, which the log fills in. Work counts only for the text that it was done on, even if the
/// id later comes to stand for another.
enum class TextMark : std::int32_t { Any = 0 };

/// Sets the scheme or another project-wide value.
struct Configure {
    static constexpr std::string_view kind = "configure";
    std::string name;
    std::string value;
    std::string before; ///< The scheme that this one revises, so that two leads' revisions can be combined.
};

/// Keeps something that a lead has made, such as a phase's plan or a lexicon, on the shelf for its kind. Each shelf's
/// owner gives `content` its meaning, and keeps in the payload what is bulky. Empty content takes the document away.
struct StoreDocument {
    static constexpr std::string_view kind = "shelve";
    std::string shelf;
    std::string name;
    std::string content;
};

/// Adds a member, or changes their name, role or groups.
struct Enrol {
    static constexpr std::string_view kind = "enrol";
    /// New, Name and Copy leave the rest of a known member as it is, and need no lead.
    enum class Scope {
        Whole = 0,
        New = 1,     ///< Adds an annotator of this name, unless the id is known.
        Name = 2,    ///< The same, or else renames them.
        Copy = 3,    ///< The same as New, and notes that they work on a copy of their own.
        Details = 4, ///< The same as Whole, in an edit that leaves the role alone. A server reads roles from Whole.
    };
    Member member;
    Scope scope = Scope::Whole;
    /// If set, Whole and Details change only what differs from it, so that two leads' edits of one member combine.
    std::optional<Member> before;
};

/// Two names were one person. Where both answered the same question, the later answer stands.
struct Merge {
    static constexpr std::string_view kind = "merge";
    MemberId from{};
    MemberId into{};
};

/// An annotator who is named after a file, because its labels named nobody.
struct Namesake {
    std::string part; ///< In an archive, the file that had the labels.
    std::string name;
    MemberId member{};
};

/// How to know an imported file again. The digests give no path away. Release 0.1.0 left all of it empty.
struct ImportSource {
    std::int64_t size = 0;
    std::string content;             ///< A digest of its bytes.
    std::vector<std::string> places; ///< Digests of its path.
    std::vector<Namesake> namesakes;
};

/// Its payload is the rows of `posts` and `spare_posts` that refer to it.
struct Import {
    static constexpr std::string_view kind = "import";
    std::string file;
    std::int64_t posts = 0;
    std::int64_t answers = 0;
    std::vector<std::string> extraColumns;
    /// What the project had already. The import holds these too, so they stay if the one that brought them is undone.
    std::int64_t knownPosts = 0;
    std::int64_t knownAnswers = 0;
    ImportSource source;

    bool hasPosts() const { return posts > 0 || knownPosts > 0; }
};

/// What a random draw drew from: the posts of these imports that nobody had labelled or been given.
struct Pool {
    std::int64_t size = 0;
    std::vector<ChangeId> imports;
    /// The releases and retractions that the drawing copy knew of. Posts that others set free were not in the pool.
    std::vector<ChangeId> freeings;
    std::string selection; ///< What narrowed the pool, as JSON. Empty if nothing did.
};

/// Puts posts before a person, in order. Those that they have labelled stay so, unless the reason is Reason::Again.
/// The payload of a random draw is the models of that moment.
struct Serve {
    static constexpr std::string_view kind = "serve";
    MemberId annotator{};
    Reason reason = Reason::Explore;
    std::vector<std::string> posts;
    std::optional<double> probability; ///< Each post's chance of being in this draw.
    std::optional<Pool> pool;
    int phase = 0;                     ///< Counted from 1. Zero outside phases.
    std::vector<double> probabilities; ///< In place of `probability`, where they differ from post to post.
};

/// A lead takes back those of these posts that a person still holds open.
struct Release {
    static constexpr std::string_view kind = "release";
    MemberId annotator{};
    std::vector<std::string> posts;
};

/// A person was shown a suggestion, a score or someone else's answer for these posts.
struct Exposure {
    static constexpr std::string_view kind = "see";
    MemberId annotator{};
    std::vector<std::string> posts;
};

enum class Step { Do, Undo, Redo };

/// Labels, skips or clears a post, or undoes that. `before` and `after` hold just the answers that it touches.
struct Annotate {
    static constexpr std::string_view kind = "annotate";
    std::string post;
    MemberId annotator{};
    Work before;
    Work after;
    Step step = Step::Do;
    TextMark text{};
};

/// One person's answers to one post, from a file.
struct ImportAnswers {
    static constexpr std::string_view kind = "import-answers";
    std::string post;
    MemberId annotator{};
    Work after;
    ChangeId import;
    TextMark text{};
    /// If the file only repeats the last imported answers, the clock of those. It counts as of then, so it never
    /// overrides a correction made since, in whichever copy.
    std::optional<Clock> asOf;
};

/// Its payload is the note.
struct Note {
    static constexpr std::string_view kind = "note";
    std::string post;
    MemberId annotator{};
    TextMark text{};
};

/// A lead decides a post's gold, by dimension id. An empty ruling is withdrawn.
struct Rule {
    static constexpr std::string_view kind = "rule";
    std::string post;
    std::map<std::int64_t, std::optional<Labels>> rulings;
    TextMark text{};
};

/// A tombstone. Every copy deletes these posts with the notes on them, and refuses them from then on.
struct Erase {
    static constexpr std::string_view kind = "erase";
    std::vector<std::string> posts;
    std::string author; ///< Unless empty, the authorDigest() of someone whose posts all go, whatever their ids.
};

/// Takes back a merge or an import. The state becomes what it would be had that change never been made.
struct Retract {
    static constexpr std::string_view kind = "retract";
    ChangeId change;
    VersionVector seen; ///< Filled in by the log. Posts are kept for work on them that the author had not seen.
};

using Act = std::variant<Configure, StoreDocument, Enrol, Merge, Import, Serve, Release, Exposure, Annotate,
                         ImportAnswers, Note, Rule, Erase, Retract>;

struct Change {
    ChangeKey key{};
    ChangeId id;
    Clock clock{};
    std::int64_t time = 0; ///< Milliseconds since 1970, by a wall clock that may be wrong.
    MemberId author{};
    Act act;
};

std::string_view kindOf(const Act& act);

/// Whether the act concerns nobody but its author, and so needs no lead.
bool isOwnWork(MemberId author, const Act& act);

TextMark markOf(std::string_view text);

/// An act as the JSON that the log stores, and back. Decoding throws Damaged, or an StorageError for a kind that is
/// unknown.
std::string encode(const Act& act);
Act decode(std::string_view kind, std::string_view json);

} // namespace crivo::db
