#include "core/text/fold.h"

#include <QString>

namespace crivo::text {

std::string nameKey(std::string_view name) {
    return QString::fromUtf8(name).normalized(QString::NormalizationForm_KC).simplified().toCaseFolded().toStdString();
}

} // namespace crivo::text
