#pragma once

#include <QCoreApplication>

#include "core/base/choice.h"

namespace crivo::ui {

inline QString kindTitle(Kind kind) {
    const QStringList titles{
        QCoreApplication::translate("Kind", "Single choice"), QCoreApplication::translate("Kind", "Multiple choice"),
        QCoreApplication::translate("Kind", "Ordinal scale"), QCoreApplication::translate("Kind", "Interval scale")};
    return titles[static_cast<int>(kind)];
}

} // namespace crivo::ui
