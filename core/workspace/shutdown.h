#pragma once

#include <functional>

namespace crivo {

/// For a process that is about to end without closing its projects: makes each project file that it writes to whole
/// without its write-ahead log. `end` is called before anything more can be committed. Any thread may call it.
void checkpointOpenProjects(const std::function<void()>& end);

} // namespace crivo
