#pragma once

#include <cstddef>
#include <functional>

namespace crivo::lab {

/// Calls `work` with each number below `count`, in order, on this thread and on whatever cores are idle. Calls may
/// nest. If one throws, no more are started, and the failure is thrown here.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work);

/// The processor time of this thread, and of those that have helped it in inParallel().
double processorSeconds();

} // namespace crivo::lab
