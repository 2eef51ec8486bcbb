#pragma once

#include <QFile>

#include <fcntl.h>
#include <unistd.h>

namespace crivo::db {

/// An open file descriptor, or -1 if the file could not be opened.
class Descriptor {
public:
    Descriptor(const QString& path, int flags)
        : number_(open(QFile::encodeName(path).constData(), flags | O_CLOEXEC)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number_ >= 0)
            close(number_);
    }

    int number() const { return number_; }

private:
    int number_;
};

} // namespace crivo::db
