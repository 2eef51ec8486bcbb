#include "core/workflows/import/file_annotators.h"

#include <QDir>
#include <QRegularExpression>
#include <algorithm>

#include <fmt/format.h>

#include "core/project/members.h"
#include "core/text/fold.h"
#include "core/workflows/import/import_source.h"
#include "db/change_log.h"

namespace crivo {

FileAnnotators::FileAnnotators(Project& project, MemberId author, QString path, const db::Import& import,
                               db::ChangeKey batchStart)
    : project_(project), path_(std::move(path)) {
    for (const db::Change& change : db::changesEverOfKind(project.file(), db::Import::kind)) {
        const auto& past = std::get<db::Import>(change.act);
        const bool samePlace = isSamePlace(past.source, import.source);
        const bool moved = change.key <= batchStart && isSameFile(past, import);
        for (const db::Namesake& namesake : past.source.namesakes) {
            fileNames_.insert(text::nameKey(namesake.name));
            if (change.author == author && (samePlace || (moved && !earlier_.contains(namesake.part))))
                earlier_[namesake.part] = namesake;
        }
    }
}

std::optional<MemberId> FileAnnotators::find(std::string_view part) const {
    if (const auto known = earlier_.find(part); known != earlier_.end())
        return project_.roster()[known->second.member].id;
    const std::string name = fileOf(part).completeBaseName().toStdString();
    const Member* member = project_.roster().find(name);
    return member && !fileNames_.contains(text::nameKey(name)) ? std::optional(member->id) : std::nullopt;
}

MemberId FileAnnotators::require(std::string_view part) {
    if (!find(part)) {
        const std::string name = freeName(part);
        earlier_[std::string(part)] = {std::string(part), name, enrol(project_, name)};
        fileNames_.insert(text::nameKey(name));
    }
    if (const auto known = earlier_.find(part);
        known != earlier_.end() && std::ranges::count(namesakes_, part, &db::Namesake::part) == 0)
        namesakes_.push_back(known->second);
    return find(part).value();
}

QFileInfo FileAnnotators::fileOf(std::string_view part) const {
    static const QRegularExpression compression(R"(\.(gz|zst)$)", QRegularExpression::CaseInsensitiveOption);
    return QFileInfo((part.empty() ? QString(path_) : path_ + '/' + QString::fromUtf8(part)).remove(compression));
}

std::string FileAnnotators::freeName(std::string_view part) const {
    const QFileInfo file = fileOf(part);
    std::string stem = file.completeBaseName().toStdString();
    // A member's id is derived from their name, and another lead may be importing a file of this name in their own
    // copy.
    if (project_.owner().id != project_.roster().firstLead().id)
        stem += fmt::format(" ({})", project_.owner().name);
    if (!project_.roster().find(stem))
        return stem;
    stem = file.absoluteDir().dirName().toStdString() + '/' + stem;
    std::string name = stem;
    for (int number = 2; project_.roster().find(name); ++number)
        name = fmt::format("{} {}", stem, number);
    return name;
}

} // namespace crivo
