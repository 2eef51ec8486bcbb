#pragma once

#include "core/workflows/training/deep_settings.h"
#include "support/projects.h"

namespace crivo::test {

/// Has the project's deep runs train one small model, which takes a moment.
inline void trainQuickly(Project& project) {
    adoptMethod(project, leadOf(project), "nb", MethodRole::Filter);
}

} // namespace crivo::test
