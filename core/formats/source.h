#pragma once

#include <QString>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace crivo::formats {

/// Bytes, read once from front to back.
class ByteStream {
public:
    virtual ~ByteStream() = default;
    /// Fills the buffer. It reads fewer bytes only at the end of the source. Throws BadInput.
    virtual std::size_t read(std::span<char> buffer) = 0;
    /// The share of the file on disk that has been read, from 0 to 1.
    virtual double shareRead() const = 0;
};

/// A file's content with any compression undone, or one member of an archive. It can be read any number of times.
struct Source {
    QString path;          ///< The file on disk.
    std::string member;    ///< The path within an archive. Empty for other files.
    std::string extension; ///< In lower case, without the dot, and without that of the compression.
    std::function<std::unique_ptr<ByteStream>()> open;

    /// The first bytes, or all if there are fewer.
    std::string head(std::size_t bytes) const;
};

/// The file itself, unpacked if its first bytes say gzip, bzip2, xz or zstd. Throws BadInput.
Source openSource(const QString& path);

/// Every file in a ZIP archive, in order. Throws BadInput.
std::vector<Source> zipMembers(const QString& path);

bool isZip(const Source& source);

} // namespace crivo::formats
