#pragma once

#include <string_view>
#include <variant>

#include "db/records.h"

namespace crivo::db {

/// Identifies a change in every copy of the project.
struct ChangeId {
    std::int64_t device = 0;
    std::int64_t sequence = 0;

    auto operator<=>(const ChangeId&) const = default;
};

/// For each device, the last sequence number that a copy has. The copy has all the earlier changes too.
using VersionVector = std::map<std::int64_t, std::int64_t>;

/// A short hash of a post's text, filled in by the change log. Work counts only for the text that it was done on, even
/// if the post's id later refers to another text.
enum class TextMark : std::int32_t { Any = 0 };

/// Sets the scheme or another project-wide value.
struct Configure {
    static constexpr std::string_view kind = "configure";
    std::string name;
    std::string value;
    std::string before; ///< The scheme that this one revises, so that two leads' revisions can be combined.
};

/// Stores a document that a lead has made, such as a phase's plan or a lexicon, in the collection for its kind. The
/// code that owns the collection defines `content`, and puts large data in the payload. Empty content deletes the
/// document.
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
        Name = 2,    ///< Like New, but renames the member if the id is known.
        Copy = 3,    ///< Like New, and records that they work on their own copy.
        Details = 4, ///< Like Whole, for an edit that keeps the role. A server reads roles from Whole.
    };
    Member member;
    Scope scope = Scope::Whole;
    /// If set, Whole and Details change only what differs from it, so that two leads' edits of one member combine.
    std::optional<Member> before;
};

/// Records that two members are one person. Where both answered the same question, the later answer wins.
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
    bool gold = false; ///< The file was a gold export, so these labels summarise other people's.
};

/// Identifies an imported file, so that it is recognised if imported again. The digests do not reveal its path. All
/// fields are empty in imports made by Crivo 0.1.0.
struct ImportSource {
    std::int64_t size = 0;
    std::string content;             ///< A digest of its bytes.
    std::vector<std::string> places; ///< Digests of its path.
    std::vector<Namesake> namesakes;
};

/// Records the import of a file. The payload is the rows of `posts`, `spare_posts` and `context_posts` that refer to
/// this change.
struct Import {
    static constexpr std::string_view kind = "import";
    std::string file;
    std::int64_t posts = 0;
    std::int64_t answers = 0;
    std::vector<std::string> extraColumns;
    /// Counts of what the project had already. These belong to this import too, so they stay if the earlier one is
    /// undone.
    std::int64_t knownPosts = 0;
    std::int64_t knownAnswers = 0;
    ImportSource source;
    std::int64_t contextPosts = 0;

    bool hasPosts() const { return posts > 0 || knownPosts > 0 || contextPosts > 0; }
};

/// The sampling frame of a random draw: the posts of these imports that nobody had labelled or been given.
struct Pool {
    std::int64_t size = 0;
    std::vector<ChangeId> imports;
    /// The releases and retractions that this copy knew of at the draw. Posts freed by others were not in the pool.
    std::vector<ChangeId> freeings;
    std::string selection; ///< What narrowed the pool, as JSON. Empty if nothing did.
};

/// Assigns posts to a person, in order. Posts that they have labelled stay labelled, unless the reason is
/// Reason::Again. For a random draw, the payload holds the models as they were at that time.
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

/// A lead takes back those of these posts that the person has not finished.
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
    bool comments = false; ///< They were shown the leads' comments on them, which then count as read.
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
    /// Set if the file only repeats the last imported answers: the clock of those answers. The change counts as made at
    /// that time, so it never overrides a later correction in any copy.
    std::optional<Clock> asOf;
};

/// Sets a person's note on a post. The text is stored as the change's payload, and is erased with the post.
struct Note {
    static constexpr std::string_view kind = "note";
    std::string post;
    MemberId annotator{};
    TextMark text{};
    /// Set if the text is a free answer or a lead's comment, which other changes refer to. The person's note then stays
    /// as it is.
    bool isFreeText = false;
};

/// A lead's ruling on a post's gold answers, by dimension id. An empty ruling withdraws the earlier one.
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
    std::string author; ///< Unless empty, the authorDigest() of an author whose posts are all erased.
};

/// Undoes a merge or an import. The state becomes what it would be had that change never been made.
struct Retract {
    static constexpr std::string_view kind = "retract";
    ChangeId change;
    VersionVector seen; ///< Filled in by the log. Posts with work that is not in this version vector are kept.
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

/// Converts an act to the JSON that the log stores, and back. Decoding throws Damaged, or StorageError for an unknown
/// kind.
std::string encode(const Act& act);
Act decode(std::string_view kind, std::string_view json);

} // namespace crivo::db
