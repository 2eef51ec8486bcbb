#include "core/formats/files.h"

#include <QFileInfo>
#include <algorithm>
#include <functional>

#include "core/formats/format.h"
#include "core/formats/tables/ods.h"
#include "core/formats/tables/workbook.h"
#include "core/formats/unread_formats.h"

namespace crivo::formats {

namespace {

/// Whether an archive's member is a file of posts, and not a README, a licence or a hidden file of the archiver's.
bool holdsPosts(const Source& member) {
    const QFileInfo file(QString::fromStdString(member.member));
    const QString name = file.baseName().toLower();
    const bool note = name.isEmpty() || name == u"readme" || name == u"license" || name == u"licence";
    // Label Studio names its storage files by a number alone.
    return !note && (hasKnownExtension(member) || (member.extension.empty() && member.head(1) == "{"));
}

} // namespace

std::vector<Source> sourcesIn(const QString& path, ReadSummary& summary) {
    return naming(path, "", [&] {
        const Source file = openSource(path);
        refuseUnreadFormat(file);
        if (!isZip(file) || isWorkbookArchive(path) || isOdsArchive(path))
            return std::vector{file};
        std::vector<Source> members = zipMembers(path);
        const std::size_t others = std::erase_if(members, std::not_fn(holdsPosts));
        for (std::size_t i = 0; i < others; ++i)
            countSkipped(summary, Message::tr("files in the archive that are not files of posts"));
        if (members.empty())
            throw BadInput(BadInput::wholeFile, Message::tr("The archive holds no file of posts. Unpack it, and import "
                                                            "a CSV, JSON, text or xlsx file from it."));
        return members;
    });
}

void countSkipped(ReadSummary& summary, const QString& reason) {
    const auto known = std::ranges::find(summary.skipped, reason, [](const auto& entry) { return entry.first; });
    if (known == summary.skipped.end())
        summary.skipped.emplace_back(reason, 1);
    else
        ++known->second;
}

} // namespace crivo::formats
