#pragma once

#include <QStringList>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

/// Copies of a project exchange their change logs through a transport. A transport knows nothing of what a change
/// means.
///
/// Each device numbers its changes from 1, and a copy holds each device's changes up to some number, with no gaps. So a
/// version vector says exactly what anyone lacks, and nothing about earlier syncs needs to be remembered.
namespace crivo::sync {

/// The last sequence number of each device.
using VersionVector = std::map<std::int64_t, std::int64_t>;

inline std::int64_t lastOf(const VersionVector& versionVector, std::int64_t device) {
    const auto found = versionVector.find(device);
    return found == versionVector.end() ? 0 : found->second;
}

/// One device's changes from `first` to `last`.
struct Span {
    std::int64_t device = 0;
    std::int64_t first = 0;
    std::int64_t last = 0;

    std::int64_t size() const { return last - first + 1; }
    auto operator<=>(const Span&) const = default;
};

struct Change {
    std::int64_t device = 0;
    std::int64_t sequence = 0;
    std::int64_t clock = 0;
    std::int64_t time = 0;
    std::int64_t author = 0;
    std::string_view kind;
    std::string_view content;
    std::string_view payload;
};

struct Post {
    std::string_view id, text, parent, thread, title, author, date, extra;
};

/// Takes changes one by one, each followed by the posts that it imports. The views last only for the call.
struct Sink {
    std::function<void(const Change&)> change = [](const Change&) {};
    std::function<void(const Post&)> post = [](const Post&) {};
};

/// Writes changes to a sink.
using Source = std::function<void(const Sink&)>;

/// A copy's change log, as a transport sees it.
class Log {
public:
    virtual ~Log() = default;

    virtual const VersionVector& versionVector() const = 0;
    virtual void read(const Span& span, const Sink& sink) = 0;

    /// A fingerprint of all that has been erased. Empty if nothing has.
    virtual std::string erasures() const = 0;

    /// Copies `source` to `sink` without the erased text. Returns whether anything was removed.
    virtual bool sift(const Source& source, const Sink& sink) = 0;
};

struct Report {
    std::int64_t received = 0; ///< The number of changes received.
    std::int64_t sent = 0;
    std::int64_t waiting = 0; ///< Files that are still on their way, or that follow one which is.
    QStringList problems;     ///< Why some changes were not synced, each with its remedy. The rest were synced.
};

/// A way to exchange changes, opened for one sync. Failures that stop the whole sync are thrown.
class Transport {
public:
    virtual ~Transport() = default;

    /// The ids of the projects that the transport holds. Empty if it is unused.
    virtual std::vector<std::string> projects() = 0;

    /// Sends the changes that `held` lacks to `sink`, each one complete and in its device's order. It may send others
    /// too.
    virtual void fetch(const std::string& project, const VersionVector& held, const Sink& sink, Report& report) = 0;

    /// Stores the changes of `log` that the transport lacks, and removes erased text from the transport.
    virtual void send(const std::string& project, Log& log, Report& report) = 0;
};

} // namespace crivo::sync
