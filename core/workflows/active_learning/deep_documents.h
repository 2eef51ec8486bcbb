#pragma once

#include <QJsonObject>

#include "core/project/project.h"

// What a lead has chosen for the deep loop, each as one JSON object that travels with the project.

namespace crivo {

/// Empty if there is none.
QJsonObject readDeepDocument(const Project& project, std::string_view name);

/// Throws unless the member is a lead. It records nothing if the document is already so.
void storeDeepDocument(Project& project, MemberId lead, const std::string& name, const QJsonObject& content);

} // namespace crivo
