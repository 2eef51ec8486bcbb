#include "db/transfer.h"

#include <QCryptographicHash>
#include <limits>
#include <ranges>

#include "db/conversations.h"
#include "db/posts.h"
#include "db/spare_posts.h"
#include "db/storage_error.h"

namespace crivo::db {
namespace {

const std::string postColumns = "id, text, parent, thread, title, author, date, extra";

void visitPosts(Rows& rows, const ChangeSink& sink) {
    while (rows.next())
        sink.post(keylessPostIn<std::string_view>(rows));
}

using MarkedPost = std::pair<std::string, TextMark>;

/// The post on which an act records work that must not be lost.
std::optional<MarkedPost> postWorkedOn(const Act& act, const std::set<ChangeId>& gone) {
    const auto* label = std::get_if<Annotate>(&act);
    const auto* answers = std::get_if<ImportAnswers>(&act);
    const auto* note = std::get_if<Note>(&act);
    if ((label && label->after.state != State::Labelled) || (answers && gone.contains(answers->import)) ||
        (note && note->isFreeText))
        return std::nullopt;
    return std::visit(
        [](const auto& work) -> std::optional<MarkedPost> {
            if constexpr (requires { work.text; })
                return MarkedPost{work.post, work.text};
            return std::nullopt;
        },
        act);
}

/// The posts of an undone import that have work on them which the retraction had not seen.
struct Rescue {
    Import undone;
    ChangeKey key{};
    std::vector<Post> posts;
    std::map<std::string, Post> context; ///< What those posts reply to, by id.
};

Rescue rescueFrom(const Connection& file, const Retract& undoing) {
    Rows import = file.query("SELECT key, content FROM changes WHERE device = ? AND sequence = ? AND kind = ?",
                             undoing.change.device, undoing.change.sequence, Import::kind);
    if (!import.next())
        return {};
    const std::set<ChangeId> gone = retracted(file);
    std::set<MarkedPost> worked;
    VersionVector seen = undoing.seen;
    for (const auto& [device, last] : versionVector(file)) {
        forEachChange(file, {device, seen[device]}, [&](const Change& change) {
            if (auto post = postWorkedOn(change.act, gone))
                worked.insert(std::move(*post));
        });
    }

    Rescue rescue{std::get<Import>(decode(Import::kind, import.get<std::string_view>(1))), import.get<ChangeKey>(0)};
    const std::string sql = "SELECT " + postColumns + " FROM posts WHERE id = ?1 AND import = ?2 UNION ALL SELECT " +
                            postColumns + " FROM spare_posts WHERE id = ?1 AND import = ?2";
    for (const auto& [id, mark] : worked) {
        Rows row = file.query(sql, id, rescue.key);
        if (row.next() && markOf(row.get<std::string_view>(1)) == mark)
            rescue.posts.push_back(keylessPostIn<std::string>(row));
    }
    for (const Post& post : rescue.posts)
        for (Post& ancestor : ancestorsOf(file, post.id, post.parent))
            if (hasContextMark(ancestor.extra))
                rescue.context.try_emplace(std::string(ancestor.id), std::move(ancestor));
    return rescue;
}

void keep(Connection& file, ChangeLog& log, MemberId keeper, Rescue rescue) {
    std::erase_if(rescue.posts,
                  [&](const Post& post) { return isHeldElsewhere(file, rescue.key, post.id, markOf(post.text)); });
    if (rescue.posts.empty())
        return;
    log.appendImport(keeper, [&](const Change& import) {
        for (const auto& [key, id, text, parent, thread, title, author, date, extra] : rescue.posts)
            addOrSpare(file, import.key, {key, id, text, parent, thread, title, author, date, extra});
        for (const auto& [key, id, text, parent, thread, title, author, date, extra] :
             std::views::values(rescue.context))
            addContextPost(file, import.key, {key, id, text, parent, thread, title, author, date, extra});
        return Import{.file = rescue.undone.file + " (kept for its labels)",
                      .posts = std::ssize(rescue.posts),
                      .extraColumns = rescue.undone.extraColumns,
                      .contextPosts = std::ssize(rescue.context)};
    });
}

} // namespace

void keepWorkedPosts(Connection& file, ChangeLog& log, MemberId keeper, const Retract& undoing) {
    keep(file, log, keeper, rescueFrom(file, undoing));
}

Act checkedAct(const Connection& file, const StoredChange& change) {
    Act act = decode(change.kind, change.content);
    const auto within = [](auto value, auto last) { return value >= decltype(last){} && value <= last; };
    const bool inRange = std::visit(
        [&](const auto& content) {
            if constexpr (requires { content.reason; })
                return within(content.reason, Reason{30}); // Sets of reasons are masks of bits.
            else if constexpr (requires { content.step; })
                return within(content.before.state, State::Cleared) && within(content.after.state, State::Cleared);
            else if constexpr (requires { content.after; })
                return within(content.after.state, State::Cleared);
            else
                return true;
        },
        act);
    // Queries read the log with SQLite's JSON parser, which has the stricter limit on depth.
    if (!inRange || !isSound(change.clock) || change.id.device <= 0 ||
        change.id.device == std::numeric_limits<std::int64_t>::max() ||
        !*file.value<bool>("SELECT json_valid(?)", change.content))
        throw Damaged(Message::tr("The change is damaged."));
    return act;
}

void OutgoingChanges::read(ChangeId first, std::int64_t last, const ChangeSink& sink) {
    Rows rows = file_.query(
        "SELECT key, sequence, clock, time, author, kind, changes.content, payloads.content"
        " FROM changes LEFT JOIN payloads ON change = key WHERE device = ? AND sequence BETWEEN ? AND ? ORDER BY "
        "sequence",
        first.device, first.sequence, last);
    while (rows.next()) {
        const StoredChange change{.id = {first.device, rows.get<std::int64_t>(1)},
                                  .clock = rows.get<Clock>(2),
                                  .time = rows.get<std::int64_t>(3),
                                  .author = rows.get<MemberId>(4),
                                  .kind = rows.get<std::string_view>(5),
                                  .content = rows.get<std::string_view>(6),
                                  .payload = rows.get<std::string_view>(7)};
        sink.change(change);
        if (change.kind == Import::kind && std::get<Import>(decode(change.kind, change.content)).hasPosts())
            readPosts(rows.get<ChangeKey>(0), sink);
    }
}

// An import's posts are stored together, so one pass finds them all, and imports need not maintain an index.
void OutgoingChanges::readPosts(ChangeKey import, const ChangeSink& sink) {
    if (!extents_) {
        extents_.emplace();
        for (Rows rows = file_.query("SELECT import, key FROM posts ORDER BY key"); rows.next();) {
            const auto key = rows.get<PostKey>(1);
            extents_->try_emplace(rows.get<ChangeKey>(0), key, key).first->second.second = key;
        }
    }
    const auto [first, last] = (*extents_)[import];
    Rows standing =
        file_.query("SELECT " + postColumns + " FROM posts WHERE key BETWEEN ? AND ? AND import = ? ORDER BY key",
                    first, last, import);
    visitPosts(standing, sink);
    Rows spare = file_.query("SELECT " + postColumns + " FROM spare_posts WHERE import = ? ORDER BY rowid", import);
    visitPosts(spare, sink);
    forEachContextPost(file_, import, sink.post);
}

std::string ErasureFilter::signature(const Connection& file) {
    const auto ids = file.value<std::string>(
        "SELECT group_concat(device || '.' || sequence ORDER BY device, sequence) FROM changes WHERE kind IN (?, ?)",
        Erase::kind, Retract::kind);
    if (!ids)
        return {};
    const auto erased = file.value<std::string>("SELECT count(*) FROM erased_posts");
    return QCryptographicHash::hash(*ids + ' ' + *erased, QCryptographicHash::Sha256).toHex().toStdString();
}

StoredChange ErasureFilter::pass(StoredChange change) {
    inUndoneImport_ = gone_.contains(change.id);
    const std::string_view kept = tombstones_.passPayload(change.kind, change.content, change.payload);
    removed_ += std::exchange(change.payload, kept) != kept ? 1 : 0;
    return change;
}

std::optional<PostView> ErasureFilter::pass(PostView post) {
    const auto kept = inUndoneImport_ ? std::nullopt : tombstones_.pass(post);
    removed_ += !kept || kept->title != post.title ? 1 : 0;
    return kept;
}

IncomingChanges::IncomingChanges(Connection& file, ChangeLog& log)
    : file_(file), log_(log), before_(lastChange(file)), held_(versionVector(file)), erasureFilter_(file) {}

void IncomingChanges::add(const StoredChange& arriving) {
    import_.reset();
    std::int64_t& last = held_[arriving.id.device];
    if (arriving.id.sequence != last + 1)
        return;
    ++last;
    ++added_;
    const StoredChange change = erasureFilter_.pass(arriving);
    file_.run("INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", change.id.device, change.id.sequence,
              change.clock, change.time, change.author, change.kind, change.content);
    const ChangeKey key{file_.lastKey()};
    if (!change.payload.empty())
        file_.run("INSERT INTO payloads VALUES (?, ?)", key, Blob{change.payload});

    if (change.kind == Import::kind)
        import_ = key;
    else if (change.kind == Erase::kind)
        erasures_.push_back(std::get<Erase>(decode(change.kind, change.content)));
    else if (change.kind == Retract::kind)
        retractions_.push_back(std::get<Retract>(decode(change.kind, change.content)));
}

void IncomingChanges::add(const PostView& arriving) {
    const auto post = import_ ? erasureFilter_.pass(arriving) : std::nullopt;
    if (post && hasContextMark(post->extra))
        addContextPost(file_, *import_, *post);
    else if (post)
        textsChanged_ |= addOrSpare(file_, *import_, *post);
}

std::int64_t IncomingChanges::finish(std::optional<MemberId> keeper) {
    Erase byId{erasureFilter_.byErasedAuthors()};
    for (const Erase& erasure : erasures_) {
        if (erasure.author.empty())
            byId.posts.insert(byId.posts.end(), erasure.posts.begin(), erasure.posts.end());
        else
            applyErasure(file_, erasure);
    }
    if (!byId.posts.empty() || !erasures_.empty())
        applyErasure(file_, byId);

    std::vector<Rescue> rescues;
    if (keeper)
        for (const Retract& undoing : retractions_)
            rescues.push_back(rescueFrom(file_, undoing));
    textsChanged_ ? log_.replay() : log_.applySince(before_);

    for (Rescue& rescue : rescues)
        keep(file_, log_, *keeper, std::move(rescue));
    return added_;
}

} // namespace crivo::db
