#pragma once

#include <QStringList>

#include "core/project/roster.h"

namespace crivo::ui {

/// The projects last opened on this computer that still exist, latest first.
QStringList recentProjects();

/// Moves a project to the front, and notes who was labelling in it.
void rememberProject(const QString& path, MemberId member);
MemberId lastMemberOf(const QString& path);

} // namespace crivo::ui
