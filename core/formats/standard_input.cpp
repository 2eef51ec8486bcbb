// The readers go over a file several times, which a pipe does not allow. So the input is cut at the ends of rows, and
// each piece is read as a small file. Every piece starts with a copy of the first, which has the header and shows the
// format.

#include <QDeadlineTimer>
#include <QFile>
#include <QScopeGuard>
#include <algorithm>
#include <cerrno>

#include <poll.h>
#include <unistd.h>

#include "core/formats/cell_text.h"
#include "core/formats/read_limits.h"
#include "core/formats/whole_rows.h"

namespace crivo::formats {

namespace {

constexpr std::size_t firstPieceBytes = 1 << 16;
constexpr std::size_t pieceBytes = 4 * limits::megabyte;
constexpr std::chrono::milliseconds pieceTime{200};

enum class Arrival { Full, Slow, Ended };

/// Waits for some bytes, and adds those that come soon after, up to about `wanted`.
Arrival receive(std::string& bytes, std::size_t wanted) {
    QDeadlineTimer deadline(QDeadlineTimer::Forever);
    std::string block(firstPieceBytes, '\0');
    for (std::size_t received = 0; received < wanted;) {
        pollfd input{STDIN_FILENO, POLLIN, 0};
        const int ready = deadline.hasExpired() ? 0 : poll(&input, 1, static_cast<int>(deadline.remainingTime()));
        if (ready == 0)
            return Arrival::Slow;
        const ssize_t count = ready < 0 ? -1 : read(STDIN_FILENO, block.data(), block.size());
        if (count == 0)
            return Arrival::Ended;
        if (count < 0 && errno != EINTR && errno != EAGAIN)
            throw Error(Message::tr("Standard input cannot be read: %1.").arg(qt_error_string()));
        if (count < 0)
            continue;
        if (received == 0)
            deadline.setRemainingTime(pieceTime);
        bytes.append(block, 0, count);
        received += count;
    }
    return Arrival::Full;
}

/// A text may start with a bracket too, as "[deleted]" does.
bool startsAsJson(std::string_view bytes) {
    std::string_view start = trimmed(bytes.substr(bytes.starts_with("\uFEFF") ? 3 : 0));
    if (!start.starts_with('{') && !start.starts_with('['))
        return false;
    start = trimmed(start.substr(1));
    return start.empty() || start.starts_with('"') || start.starts_with('{');
}

/// The end of the last line that closes an object and is not indented. Zero if there is none.
std::size_t lastValueEnd(std::string_view bytes) {
    for (std::size_t end = bytes.rfind('\n'); end != std::string_view::npos && end > 0;) {
        const std::size_t before = bytes.rfind('\n', end - 1);
        const std::string_view line = bytes.substr(before + 1, end - before - 1);
        if (trimmed(line).ends_with('}') && !isSpace(line.front()))
            return end + 1;
        end = before;
    }
    return 0;
}

/// The end of the last line that is not inside a quoted cell. Zero if there is none.
std::size_t lastRowEnd(std::string_view bytes) {
    std::size_t end = 0;
    bool quoted = false;
    bool mayOpen = true; // At the start of a cell, or between two quotes that stand for one.
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const char c = bytes[at];
        if (c == '"' && (quoted || mayOpen)) {
            quoted = !quoted;
            mayOpen = true;
        } else if (!quoted) {
            mayOpen = c == ',' || c == ';' || c == '\t' || c == '|' || c == '\n' || (c == ' ' && mayOpen);
            end = c == '\n' ? at + 1 : end;
        }
    }
    // No cell is that long, so the file does not use quotes.
    return bytes.size() - end > limits::postBytes ? bytes.rfind('\n') + 1 : end;
}

class PipeReader {
public:
    PipeReader(const QString& scratch, ReadOptions options, const WholeRowSink& consume)
        : scratch_(scratch), options_(std::move(options)), consume_(consume) {}

    ReadSummary run(const std::function<void()>& pause) && {
        Arrival arrival = receive(pending_, firstPieceBytes);
        while (arrival != Arrival::Ended && !takeFirstPiece()) {
            if (pending_.size() > limits::megabyte)
                return readRest();
            arrival = receive(pending_, std::max(pending_.size(), firstPieceBytes));
        }
        while (arrival != Arrival::Ended) {
            if (arrival == Arrival::Slow || !isWaiting())
                pause();
            arrival = receive(pending_, pieceBytes);
            const bool tooLong = pending_.size() > limits::rowBytes; // The reader will say so.
            if (const std::size_t end = tooLong ? pending_.size() : lastEnd(); end > 0)
                takePiece(end);
        }
        takePiece(pending_.size());
        return std::move(summary_);
    }

private:
    /// Whether more input comes at once.
    static bool isWaiting() {
        pollfd input{STDIN_FILENO, POLLIN, 0};
        return poll(&input, 1, static_cast<int>(pieceTime.count())) > 0;
    }

    bool isJsonInput() const { return startsAsJson(first_.empty() ? pending_ : first_); }
    std::size_t lastEnd() const { return isJsonInput() ? lastValueEnd(pending_) : lastRowEnd(pending_); }

    /// False if what has come so far is not a whole table with a row.
    bool takeFirstPiece() {
        const std::size_t end = lastEnd();
        std::int64_t rows = 0;
        try {
            firstSummary_ = readPiece(end, [&](const WholeRow&) { ++rows; });
        } catch (const ReadError& error) {
            if (error.remedy() != Remedy::None && error.remedy() != Remedy::Encoding)
                throw;
            return false;
        }
        if (rows == 0)
            return false;
        Columns roles;
        summary_ = readPiece(end, [&](const WholeRow& row) {
            if (std::ssize(row.header) > std::ssize(firstHeader_)) {
                firstHeader_.assign(row.header.begin(), row.header.end());
                roles = row.columns;
            }
            consume_(row);
        });
        options_.columns = std::move(roles);
        firstRows_ = rows;
        first_ = pending_.substr(0, end);
        pending_.erase(0, end);
        return true;
    }

    void takePiece(std::size_t end) {
        std::int64_t rows = 0;
        const ReadSummary piece = readPiece(end, [&](const WholeRow& row) {
            if (++rows <= firstRows_)
                return;
            if (!std::ranges::starts_with(row.header, firstHeader_))
                throw Error(
                    Message::tr("Later rows of standard input are laid out otherwise than the first. Save it as "
                                "a file, and name that."));
            consume_(row);
        });
        addSkipped(piece, 1);
        addSkipped(firstSummary_, -1);
        linesBefore_ += std::ranges::count(pending_.substr(0, end), '\n');
        pending_.erase(0, end);
    }

    ReadSummary readPiece(std::size_t end, const WholeRowSink& consume) const {
        QFile file(fileName());
        write(file, first_ + pending_.substr(0, end));
        return readFile(file, consume);
    }

    ReadSummary readRest() {
        QFile file(fileName());
        for (Arrival arrival{}; arrival != Arrival::Ended; arrival = receive(pending_, pieceBytes))
            write(file, std::exchange(pending_, {}));
        write(file, pending_);
        return readFile(file, consume_);
    }

    /// The extension stops the start of a JSON file from being read as plain lines.
    QString fileName() const { return scratch_ + (isJsonInput() ? "/input.json" : "/input"); }

    static void write(QFile& file, std::string_view bytes) {
        if ((!file.isOpen() && !file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) ||
            file.write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes))
            throw Error(Message::tr("Cannot write to %1. Check the folder and the free space.").arg(file.fileName()));
    }

    ReadSummary readFile(QFile& file, const WholeRowSink& consume) const {
        const auto removal = qScopeGuard([&] { file.remove(); }); // An endless input is ended by a signal, as it waits.
        return readWholeRows(file.fileName(), options_, consume, unwatched,
                             Place{Message::tr("Standard input"), linesBefore_});
    }

    void addSkipped(const ReadSummary& piece, int sign) {
        for (const auto& [reason, count] : piece.skipped) {
            auto known = std::ranges::find(summary_.skipped, reason, [](const auto& entry) { return entry.first; });
            if (known == summary_.skipped.end())
                known = summary_.skipped.insert(known, {reason, 0});
            known->second += sign * count;
        }
    }

    const QString& scratch_;
    ReadOptions options_;
    const WholeRowSink& consume_;
    std::string pending_; ///< What has come, and is not yet read.
    std::int64_t linesBefore_ = 0;
    ReadSummary summary_;

    std::string first_; ///< The first piece. Empty until it is known.
    std::int64_t firstRows_ = 0;
    std::vector<std::string> firstHeader_;
    ReadSummary firstSummary_;
};

} // namespace

ReadSummary readStandardInput(const QString& scratch, ReadOptions options, const WholeRowSink& consume,
                              const std::function<void()>& pause) {
    return PipeReader(scratch, std::move(options), consume).run(pause);
}

} // namespace crivo::formats
