#pragma once

#include <functional>

namespace crivo {

/// Checkpoints every project file that this process writes to, before it exits without closing them. `end` is called
/// before anything more can be committed. Thread-safe.
void checkpointOpenProjects(const std::function<void()>& end);

} // namespace crivo
