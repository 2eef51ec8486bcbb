#pragma once

#include <QHttpHeaders>
#include <chrono>
#include <functional>

namespace crivo::net {

/// A busy server is tried this often, unless it asks for a longer pause than this.
inline constexpr int mostTries = 5;
inline constexpr std::chrono::milliseconds longestPause = std::chrono::minutes(10);

/// Whether a request that got this status may succeed if it is sent again.
constexpr bool isTransient(int status) {
    return status == 408 || status == 429 || status >= 500;
}

/// How long a server asks its client to wait, by Retry-After or by a RateLimit that is used up. Zero if it does not.
std::chrono::milliseconds requestedPause(const QHttpHeaders& headers);

/// Blocks the thread. `heartbeat` is called now and then, and may throw to give up.
void pauseFor(std::chrono::milliseconds pause, const std::function<void()>& heartbeat);

} // namespace crivo::net
