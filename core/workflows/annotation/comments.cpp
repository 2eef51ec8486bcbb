#include "core/workflows/annotation/comments.h"

#include "core/project/stored_json.h"
#include "core/scheme/kinds.h"
#include "db/answers.h"
#include "db/comments.h"
#include "db/documents.h"
#include "db/free_texts.h"
#include "db/posts.h"

namespace crivo {
namespace {

void storeComment(Project& project, MemberId lead, PostKey post, MemberId recipient, const QString& text) {
    project.requireLead(lead);
    const std::string id = db::postId(project.file(), post);
    if (id.empty())
        throw Error(Message::tr("This post is no longer in the project."));
    if (text.size() > longestFreeText)
        throw Error(Message::tr("That text is too long. The limit is %L1 characters.").arg(longestFreeText));
    db::Labels reference;
    if (!text.isEmpty()) {
        project.record(lead, db::Note{.post = id, .annotator = lead, .isFreeText = true}, text.toStdString());
        reference = db::lastFreeText(project.file());
    }
    project.record(lead, db::StoreDocument{std::string(db::commentCollection), db::commentName(recipient, id),
                                           toStored(reference)});
}

std::optional<Comment> readComment(const Project& project, PostKey post, MemberId recipient) {
    const db::Connection& file = project.file();
    const auto document =
        db::readDocument(file, db::commentCollection, db::commentName(recipient, db::postId(file, post)));
    if (!document)
        return std::nullopt;
    return Comment{db::readFreeText(file, fromStored<db::Labels>(document->content)).value_or(""), document->clock};
}

} // namespace

void setRulingReason(Project& project, MemberId lead, PostKey post, std::string_view text) {
    const QString reason = QString::fromUtf8(text).trimmed();
    project.write([&] {
        if (reason.toStdString() != rulingReason(project, post))
            storeComment(project, lead, post, db::allReaders, reason);
    });
}

std::string rulingReason(const Project& project, PostKey post) {
    return readComment(project, post, db::allReaders).value_or(Comment()).text;
}

void replyToNote(Project& project, MemberId lead, PostKey post, MemberId annotator, std::string_view text) {
    project.write([&] {
        const Member& member = project.roster()[annotator];
        if (db::readNote(project.file(), post, member.id).empty())
            throw Error(Message::tr("%1 has no note on this post.").arg(member.name));
        storeComment(project, lead, post, member.id, QString::fromUtf8(text).trimmed());
    });
}

std::optional<Comment> replyTo(const Project& project, PostKey post, MemberId annotator) {
    std::optional<Comment> latest;
    for (const Member& name : project.roster().withAliases(annotator))
        if (auto reply = readComment(project, post, name.id); reply && (!latest || reply->clock > latest->clock))
            latest = std::move(reply);
    return latest;
}

} // namespace crivo
