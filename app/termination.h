#pragma once

#include <functional>

namespace crivo::app {

/// Makes sure that each open project file is complete without its write-ahead log when the program is ended from
/// outside: by SIGTERM, SIGINT or SIGHUP, or because the display has gone.
///
/// `askToEnd` is called first, on another thread. The program then has a few seconds to end by itself.
void handleTermination(std::function<void()> askToEnd = {});

} // namespace crivo::app
