#include "core/project/publishing/pseudonyms.h"

#include <QMessageAuthenticationCode>
#include <algorithm>

#include <fmt/format.h>

#include "core/text/fold.h"
#include "db/members.h"

namespace crivo {
namespace {

constexpr auto patternOptions =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

/// Repeats are bounded or possessive, so that the time stays linear in a hostile post. An @ after a letter, as in
/// "gr@te", is spelling, unless it follows "RT" or another mention.
const QRegularExpression identifying(
    R"((?<link>(?:https?://|\bwww\.|\b(?:[a-z0-9-]{1,63}+\.){1,8}+[a-z]{2,24}+/)\S++))"
    R"(|(?<mail>\b[\w.+-]{1,64}+@[\w-]{1,63}+(?:\.[\w-]{1,63}+){1,8}+))"
    R"(|(?<sign>(?:(?<![a-z])|(?<=\bRT)|\G)[@＠]|(?<!\w)u/)(?<name>[\w\p{M}]++(?:[.-][\w\p{M}]++){0,8}+))",
    patternOptions);

std::string replaced(std::string_view original, const QRegularExpression& pattern, const auto& replacementFor) {
    const QString text = QString::fromUtf8(original);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        result += QString::fromStdString(replacementFor(match));
        done = match.capturedEnd();
    }
    return (result += QStringView(text).sliced(done)).toStdString();
}

} // namespace

// The key is the random id of the device that made the project. Every copy has it, and no export does.
Pseudonyms::Pseudonyms(const Project& project)
    : roster_(project.roster()),
      key_(QByteArray::number(qint64{db::changesOfKind(project.file(), db::Enrol::kind).at(0).id.device})) {
    for (const db::MemberRow& row : db::readMembers(project.file())) // The merged too, so that nobody's number moves.
        annotators_.emplace(row.member.id, fmt::format("annotator-{}", annotators_.size() + 1));
    QStringList names;
    for (const Member& member : roster_.members()) {
        names << QRegularExpression::escape(QString::fromStdString(member.name));
        for (const Member& alias : roster_.aliasesOf(member.id))
            names << QRegularExpression::escape(QString::fromStdString(alias.name));
    }
    std::ranges::sort(names, std::greater(), &QString::size);
    memberNames_ = QRegularExpression(R"((?<!\w)(?:)" + names.join('|') + R"()(?!\w))", patternOptions);
}

std::string Pseudonyms::author(std::string_view name) const {
    std::string bare = text::nameKey(name);
    for (const std::string_view sign : {"@", "/", "u/"})
        if (bare.starts_with(sign))
            bare.erase(0, sign.size());
    if (name.empty())
        return {};
    const QByteArray digest = QMessageAuthenticationCode::hash(bare, key_, QCryptographicHash::Sha256);
    return "user_" + digest.left(6).toHex().toStdString();
}

std::string Pseudonyms::text(std::string_view text) const {
    return replaced(text, identifying, [&](const QRegularExpressionMatch& match) -> std::string {
        if (match.hasCaptured("name"))
            return match.captured("sign").toStdString() + author(match.captured("name").toStdString());
        return match.hasCaptured("link") ? "[link]" : "[email]";
    });
}

std::string Pseudonyms::note(std::string_view note) const {
    return replaced(text(note), memberNames_, [&](const QRegularExpressionMatch& match) {
        const Member* member = roster_.find(match.captured().toStdString());
        return member ? annotator(member->id) : "annotator";
    });
}

} // namespace crivo
