#pragma once

#include <QRegularExpression>

#include "support/projects.h"

namespace crivo::test {

/// The CSV of an export, without the columns that release 0.1.0 did not have.
inline QByteArray exportedAsReleased(Project& project, std::string_view kind) {
    static const QRegularExpression added(R"(,[^,\n]*,(?:phase|\d*),(?:seconds|[\d.]*),[a-z-]+,[a-z_]+(?=,[^,\n]*$))",
                                          QRegularExpression::MultilineOption);
    const QByteArray table = exported(project, kind);
    return kind == "annotations" ? QString::fromUtf8(table).remove(added).toUtf8() : table;
}

} // namespace crivo::test
