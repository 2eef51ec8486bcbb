#pragma once

namespace crivo::app {

/// Makes sure that each open project file is complete without its write-ahead log when the program is ended from
/// outside: by SIGTERM, SIGINT or SIGHUP, or because the display has gone.
void handleTermination();

/// Has such a signal end the event loop first. The program then has a few seconds to end by itself.
void exitEventLoopOnTermination();

} // namespace crivo::app
