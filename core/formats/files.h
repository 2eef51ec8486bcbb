#pragma once

#include <string>
#include <vector>

#include "core/formats/bad_input.h"
#include "core/formats/source.h"

namespace crivo::formats {

/// Runs `work`, and adds the file's name to any BadInput that it throws.
template <typename Work>
auto naming(const QString& path, const std::string& member, const Work& work, std::int64_t linesBefore = 0) {
    try {
        return work();
    } catch (const BadInput& fault) {
        QString place = member.empty() ? path : Message::tr("%1 in %2").arg(QString::fromStdString(member), path);
        if (fault.line() != BadInput::wholeFile)
            place = Message::tr("%1, line %2").arg(place, QString::number(linesBefore + fault.line()));
        throw ReadError(Message::tr("%1: %2").arg(place, messageOf(fault)), fault.remedy());
    }
}

/// The file itself, or the members of the archive that it is. Never empty. Counts the members that it leaves out in
/// `summary`. Throws a ReadError.
std::vector<Source> sourcesIn(const QString& path, ReadSummary& summary);

void countSkipped(ReadSummary& summary, const QString& reason);

} // namespace crivo::formats
