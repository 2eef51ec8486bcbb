#pragma once

#include <QFileDevice>
#include <memory>
#include <string_view>

#include "core/base/error.h"

namespace crivo::formats {

/// A file that appears whole, on commit(), or not at all. Every failure throws Error.
class OutputFile {
public:
    explicit OutputFile(const QString& path);
    /// Standard output, where what was written cannot be taken back.
    OutputFile();

    void write(std::string_view bytes);
    /// Like write(), for a library's callback, which must not throw. After a failure, commit() fails too.
    bool tryToWrite(std::string_view bytes);
    void commit();

    /// The error to throw after tryToWrite() has failed, or for another `cause`.
    Error failure(const QString& cause = {}) const;

private:
    std::unique_ptr<QFileDevice> file_;
};

} // namespace crivo::formats
