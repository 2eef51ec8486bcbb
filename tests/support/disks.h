#pragma once

#include <csignal>

#include <sys/resource.h>

#include "support/sandbox.h"

namespace crivo::test {

/// While it lives, no file that this process writes can take another byte.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit none{0, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

/// Overwrites the page of a closed project file that holds this text.
inline void damagePageWith(const QString& path, const QByteArray& text) {
    constexpr qsizetype page = 4096;
    QByteArray bytes = contentsOf(path);
    const qsizetype at = bytes.indexOf(text);
    if (at < 0)
        qFatal("The file does not hold that text");
    overwrite(path, bytes.replace(at / page * page, page, QByteArray(page, 'x')));
}

} // namespace crivo::test
