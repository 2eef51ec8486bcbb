#pragma once

#include "core/base/json_node.h"
#include "core/project/project.h"

// What a lead has chosen for the deep loop, each as one JSON object that travels with the project.

namespace crivo {

/// Null if there is none.
JsonNode readDeepDocument(const Project& project, std::string_view name);

/// Throws unless the member is a lead. It records nothing if the document is already so.
void storeDeepDocument(Project& project, MemberId lead, const std::string& name, const nlohmann::json& content);

} // namespace crivo
