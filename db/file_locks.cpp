#include "db/file_locks.h"

#include <cerrno>
#include <cstdarg>
#include <map>
#include <mutex>

#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

#include "db/file_id.h"

namespace crivo::db {
namespace {

/// SQLite takes a lock through one connection's descriptor and may release it through another's. So all locks on a
/// file go through one descriptor, which is kept here.
struct LockDescriptors {
    std::mutex mutex;
    std::map<FileId, int> byFile;
};

/// Never destroyed, since a connection may close after main() has returned.
LockDescriptors& lockDescriptors() {
    static auto* const descriptors = new LockDescriptors;
    return *descriptors;
}

int lockFile(int descriptor, int command, struct flock& lock) {
    auto& [mutex, byFile] = lockDescriptors();
    const std::scoped_lock guard(mutex);
    const FileId file = fileIdOf(descriptor);
    if (!byFile.contains(file)) {
        const int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        if (copy < 0)
            return -1;
        byFile[file] = copy;
    }
    lock.l_pid = 0;
    return fcntl(byFile[file], command, &lock);
}

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): it stands in for fcntl()
int controlFile(int descriptor, int command, ...) {
    va_list arguments;
    va_start(arguments, command);
    void* const argument = va_arg(arguments, void*);
    va_end(arguments);
    if (command == F_SETLK || command == F_GETLK)
        return lockFile(descriptor, command == F_SETLK ? F_OFD_SETLK : F_OFD_GETLK,
                        *static_cast<struct flock*>(argument));
    return fcntl(descriptor, command, argument);
}

// SQLite closes a descriptor only when it wants none of the file's locks. They are released first, because a child
// process shares the descriptor while it starts.
int closeFile(int descriptor) {
    auto& [mutex, byFile] = lockDescriptors();
    const std::scoped_lock guard(mutex);
    if (const auto held = byFile.extract(fileIdOf(descriptor))) {
        struct flock everything{};
        everything.l_type = F_UNLCK;
        fcntl(held.mapped(), F_OFD_SETLK, &everything);
        close(held.mapped());
    }
    return close(descriptor);
}

} // namespace

void useOpenFileLocks() {
    static std::once_flag once;
    std::call_once(once, [] {
        sqlite3_vfs* const system = sqlite3_vfs_find("unix");
        system->xSetSystemCall(system, "fcntl", reinterpret_cast<sqlite3_syscall_ptr>(controlFile));
        system->xSetSystemCall(system, "close", reinterpret_cast<sqlite3_syscall_ptr>(closeFile));
    });
}

} // namespace crivo::db
