#pragma once

#include "ui/widgets/banner.h"

namespace crivo::ui {

/// Adds the last good backup, if there is one, to a banner that says that a project is damaged. `open` is called with
/// the new project that is made from it.
void offerBackup(Banner& banner, const QString& project, const std::function<void(const QString&)>& open);

} // namespace crivo::ui
