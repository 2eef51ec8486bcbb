#pragma once

#include <QStringList>

#include "core/project/project.h"

namespace crivo::ui {

/// The projects last opened on this computer that still exist, latest first.
QStringList recentProjects();

/// Moves a project to the front.
void rememberProject(const QString& path);

/// Who was labelling in the project when its window last closed, even if the file has been renamed since.
MemberId lastMemberOf(const Project& project);

} // namespace crivo::ui
