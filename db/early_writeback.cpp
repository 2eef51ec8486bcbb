#include "db/early_writeback.h"

#include <mutex>

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

namespace crivo::db {
namespace {

/// SQLite's temporary files have no name, and need never reach the disk.
void startWriteback(int descriptor) {
    struct stat status{};
    if (fstat(descriptor, &status) == 0 && status.st_nlink > 0)
        sync_file_range(descriptor, 0, 0, SYNC_FILE_RANGE_WRITE); // The commit's sync reports any failure.
}

ssize_t writeAt(int descriptor, const void* bytes, std::size_t count, off64_t offset) {
    constexpr std::size_t stretch = 8 << 20;
    thread_local std::size_t written = 0;
    written += count;
    if (written > stretch) {
        written = 0;
        startWriteback(descriptor);
    }
    return pwrite64(descriptor, bytes, count, offset);
}

} // namespace

void useEarlyWriteback() {
    static std::once_flag once;
    std::call_once(once, [] {
        sqlite3_vfs* const system = sqlite3_vfs_find("unix");
        system->xSetSystemCall(system, "pwrite64", reinterpret_cast<sqlite3_syscall_ptr>(writeAt));
    });
}

} // namespace crivo::db
