#pragma once

#include <cstddef>
#include <functional>

namespace crivo {

/// Calls `work` with each number below `count`, in order, on this thread and on whatever cores are idle. Calls may
/// nest. If one throws, no more are started, and the failure is thrown here.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work);

/// Like the above, but in chunks: calls `work(begin, end)` with at most `stretch` numbers at a time.
void inParallel(std::size_t count, std::size_t stretch, const std::function<void(std::size_t, std::size_t)>& work);

/// The processor time of this thread, and of those that have helped it in inParallel().
double processorSeconds();

} // namespace crivo
