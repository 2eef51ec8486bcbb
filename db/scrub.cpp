#include "db/scrub.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <algorithm>
#include <ranges>
#include <span>

#include <fmt/format.h>
#include <unistd.h>

#include "db/backups.h"
#include "db/descriptor.h"
#include "db/erasure.h"
#include "db/storage_error.h"
#include "db/write_ahead_log.h"

// SQLite's secure_delete clears a row where it lies, but not the copies that were left behind when it moved between
// pages. Only VACUUM reaches those, and it holds the write lock for seconds. So they are cleared here, in the file
// itself. The layout is that of https://sqlite.org/fileformat.html, sections 1.5 and 1.6.

namespace crivo::db {
namespace {

using namespace std::chrono_literals;
using Bytes = std::span<unsigned char>;

/// Below this many pages, only a b-tree page can start with the byte that marks one. Others start with a page number.
constexpr std::size_t mostPages = 1U << 25U;
constexpr std::size_t pagesPerTurn = 1024;

std::size_t numberAt(Bytes page, std::size_t offset, std::size_t width) {
    std::size_t number = 0;
    for (const unsigned char byte : page | std::views::drop(offset) | std::views::take(width))
        number = number << 8U | byte;
    return number;
}

/// Returns whether any byte changed. Does nothing unless the range is within the page.
bool clearRange(Bytes page, std::size_t begin, std::size_t end) {
    if (begin >= end || end > page.size())
        return false;
    const Bytes range = page.subspan(begin, end - begin);
    const bool wasClear = std::ranges::count(range, 0) == std::ssize(range);
    std::ranges::fill(range, 0);
    return !wasClear;
}

/// Clears the gap before the cells of a b-tree page, and the free blocks among them. Other pages stay as they are.
bool clearAroundCells(Bytes page) {
    const bool isLeaf = page[0] == 10 || page[0] == 13;
    if (!isLeaf && page[0] != 2 && page[0] != 5)
        return false;
    const std::size_t pointersEnd = (isLeaf ? 8 : 12) + 2 * numberAt(page, 3, 2);
    const std::size_t firstCell = numberAt(page, 5, 2);
    bool changed = clearRange(page, pointersEnd, firstCell == 0 ? 65'536 : firstCell);
    for (std::size_t block = numberAt(page, 1, 2), before = 0; block > before;
         before = std::exchange(block, numberAt(page, block, 2)))
        changed |= clearRange(page, block + 4, block + numberAt(page, block + 2, 2));
    return changed;
}

/// A database file as numbered pages, and which of them were free when this was made.
class PageFile {
public:
    /// The write-ahead log must be empty, and the caller must hold the write lock.
    explicit PageFile(const Connection& file)
        : path_(file.path()),
          descriptor_(path_, O_RDWR),
          page_(*file.value<std::size_t>("PRAGMA page_size")),
          freeFrom_(*file.value<std::size_t>("PRAGMA page_count") + 1, inUse) {
        read(1);
        for (std::size_t trunk = numberAt(page_, 32, 4); trunk > 0 && freeFrom_.at(trunk) == inUse;
             trunk = numberAt(page_, 0, 4)) {
            read(trunk);
            freeFrom_[trunk] = 8 + 4 * numberAt(page_, 4, 4);
            for (std::size_t entry = 8; entry < freeFrom_[trunk]; entry += 4)
                freeFrom_.at(numberAt(page_, entry, 4)) = 0;
        }
    }

    /// Only reads, so it needs no lock. The first page holds nothing but the schema.
    std::vector<std::size_t> pagesToClear() {
        std::vector<std::size_t> numbers;
        for (std::size_t number = 2; number < freeFrom_.size(); ++number)
            if (readCleared(number))
                numbers.push_back(number);
        return numbers;
    }

    /// The caller must still hold the lock under which this was made.
    void clear(std::size_t number) {
        if (number < freeFrom_.size() && readCleared(number))
            require(pwrite(descriptor_.number(), page_.data(), page_.size(), offsetOf(number)) == std::ssize(page_));
    }

    void sync() const { require(fsync(descriptor_.number()) == 0); }

private:
    static constexpr std::size_t inUse = -1UZ;

    off_t offsetOf(std::size_t number) const { return static_cast<off_t>((number - 1) * page_.size()); }

    void read(std::size_t number) {
        require(pread(descriptor_.number(), page_.data(), page_.size(), offsetOf(number)) == std::ssize(page_));
    }

    bool readCleared(std::size_t number) {
        read(number);
        return freeFrom_[number] == inUse ? clearAroundCells(page_)
                                          : clearRange(page_, freeFrom_[number], page_.size());
    }

    void require(bool succeeded) const {
        if (!succeeded)
            throw Unwritable(Message::tr("Could not read or write %1. Check that its disk is connected and has room.")
                                 .arg(QDir::toNativeSeparators(path_)));
    }

    QString path_;
    Descriptor descriptor_;
    std::vector<unsigned char> page_;
    std::vector<std::size_t> freeFrom_; ///< By page number: where the unused part of a free page begins.
};

/// An erasure makes an open window read all its posts again, and that reader must be outlasted.
std::chrono::milliseconds patienceFor(const Connection& file) {
    constexpr qint64 bytesPerSecond = 5'000'000;
    return 5s + 1s * (QFileInfo(file.path()).size() / bytesPerSecond);
}

/// Clears some pages at a moment when the log is empty and the write lock is held, so that the file is the whole
/// database and nobody else can change it. Returns null if no such moment came.
std::unique_ptr<PageFile> clearPages(const Connection& file, std::span<const std::size_t> numbers) {
    const QString log = QFileInfo(file.path()).canonicalFilePath() + "-wal";
    for (const QDeadlineTimer deadline(patienceFor(file));
         !deadline.hasExpired() && checkpoint(file, std::chrono::milliseconds(deadline.remainingTime()));) {
        Transaction transaction(file, Access::Write);
        if (QFileInfo(log).size() > 0)
            continue;
        auto pages = std::make_unique<PageFile>(file);
        for (const std::size_t number : numbers)
            pages->clear(number);
        // Any commit makes other connections drop their cached pages, which they would otherwise write back.
        file.script(fmt::format("PRAGMA user_version = {}", *file.value<int>("PRAGMA user_version")));
        transaction.commit();
        pages->sync();
        return pages;
    }
    return nullptr;
}

bool clearAllPages(const Connection& file) {
    const auto pages = clearPages(file, {});
    if (!pages)
        return false;
    const std::vector<std::size_t> numbers = pages->pagesToClear();
    return std::ranges::all_of(std::span(numbers) | std::views::chunk(pagesPerTurn),
                               [&](std::span<const std::size_t> some) { return clearPages(file, some) != nullptr; });
}

} // namespace

bool scrub(const Connection& file) {
    checkIntegrity(file);
    if (file.value<int>("PRAGMA auto_vacuum") != 0 || file.value<std::size_t>("PRAGMA page_count") >= mostPages) {
        file.script("VACUUM"); // Its pages cannot be told apart.
        return checkpoint(file, patienceFor(file));
    }
    // Labelling only appends to the tables that hold text. Other work may renumber their pages, and so hide one.
    for (;;) {
        const std::string before = storedTextVersion(file);
        if (!clearAllPages(file))
            return false;
        if (storedTextVersion(file) == before)
            return true;
    }
}

} // namespace crivo::db
