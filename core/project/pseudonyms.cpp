#include "core/project/pseudonyms.h"

#include <QMessageAuthenticationCode>
#include <QtEndian>
#include <algorithm>

#include <fmt/format.h>

#include "core/text/handles.h"
#include "db/change_log.h"
#include "db/provenance.h"

namespace crivo {

// The key is the random id of the device that made the project. Every copy has it, and no export does.
Pseudonyms::Pseudonyms(const Project& project)
    : roster_(project.roster()),
      key_(QByteArray::number(qint64{db::changesOfKind(project.file(), db::Enrol::kind).at(0).id.device})) {
    QStringList names;
    for (const Member& member : roster_.members()) {
        annotators_[member.id] = pseudonymOf(member.id);
        for (const Member& known : roster_.withAliases(member.id))
            names << QRegularExpression::escape(QString::fromStdString(known.name));
    }
    std::ranges::sort(names, std::greater(), &QString::size);
    memberNames_ =
        QRegularExpression(R"((?<!\w)(?:)" + names.join('|') + R"()(?!\w))",
                           QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
}

std::map<std::string, std::string> Pseudonyms::namesByPseudonym() const {
    std::map<std::string, std::string> names;
    for (const Member& member : roster_.members())
        for (const Member& known : roster_.withAliases(member.id))
            names[pseudonymOf(known.id)] = member.name;
    return names;
}

std::string Pseudonyms::author(std::string_view name) const {
    return name.empty() ? "" : "user_" + digest(db::authorKey(name)).left(6).toHex().toStdString();
}

std::string Pseudonyms::id(std::string_view id) const {
    const bool mayIdentify = id.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz_-") != std::string_view::npos;
    if (!mayIdentify || (!id.contains('@') && !id.contains("://") && text(id) == id))
        return std::string(id);
    return "post_" + digest(fmt::format("POST {}", id)).left(12).toHex().toStdString();
}

std::string Pseudonyms::text(std::string_view text) const {
    return text::replaceHandles(text, [this](std::string_view name) { return author(name); });
}

std::string Pseudonyms::note(std::string_view note) const {
    const QString original = QString::fromStdString(text(note));
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : memberNames_.globalMatch(original)) {
        const Member* member = roster_.find(match.captured().toStdString());
        result += QStringView(original).sliced(done, match.capturedStart() - done);
        result += QString::fromStdString(member ? annotator(member->id) : "annotator");
        done = match.capturedEnd();
    }
    return (result += QStringView(original).sliced(done)).toStdString();
}

// The capitals keep this input different from every author's. Numbering members in order of joining would not be
// stable: the numbers would change when someone who joined offline syncs.
std::string Pseudonyms::pseudonymOf(MemberId id) const {
    const QByteArray bytes = digest(fmt::format("ANNOTATOR {}", fmt::underlying(id)));
    return fmt::format("{}{:012}", annotatorPrefix, qFromBigEndian<quint64>(bytes.data()) % 1'000'000'000'000);
}

QByteArray Pseudonyms::digest(std::string_view message) const {
    return QMessageAuthenticationCode::hash(message, key_, QCryptographicHash::Sha256);
}

} // namespace crivo
