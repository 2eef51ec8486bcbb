#include "core/formats/source.h"

#include <QFile>
#include <QFileInfo>
#include <algorithm>
#include <array>

#include <archive.h>
#include <archive_entry.h>
#include <zstd.h>

#include "core/formats/bad_input.h"
#include "core/formats/read_limits.h"

namespace crivo::formats {

namespace {

using namespace std::string_view_literals;

constexpr std::size_t blockBytes = 1 << 16;

[[noreturn]] void refuse(const QString& cause) {
    throw BadInput(BadInput::wholeFile, cause);
}

[[noreturn]] void refuseDamaged(const char* detail) {
    refuse(Message::tr("It cannot be unpacked (%1). Fetch it again, or unpack it with another program first.")
               .arg(detail ? QString::fromUtf8(detail) : Message::tr("damaged or cut short")));
}

void checkUnpackedSize(std::int64_t unpacked, std::int64_t packed) {
    if (unpacked > std::max(limits::unpackedBytes, limits::unpackedRatio * packed))
        refuse(Message::tr("It unpacks to more than %1 times its size, which is the limit. If you trust it, unpack it "
                           "with another program first.")
                   .arg(limits::unpackedRatio));
}

class FileStream : public ByteStream {
public:
    explicit FileStream(const QString& path) : file_(path) {
        if (!file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            fail();
        size_ = file_.size();
    }

    std::size_t read(std::span<char> buffer) override {
        const qint64 count = file_.read(buffer.data(), std::ssize(buffer));
        if (count < 0)
            fail();
        return count;
    }

    double shareRead() const override { return shareAt(position()); }
    double shareAt(std::int64_t offset) const { return std::min(1.0, double(offset) / double(size_ + 1)); }
    std::int64_t position() const { return file_.pos(); }
    int descriptor() const { return file_.handle(); }

private:
    [[noreturn]] void fail() const { refuse(Message::tr("It cannot be read: %1.").arg(file_.errorString())); }

    QFile file_;
    std::int64_t size_ = 0;
};

/// libarchive reads zstd too, but not with the 2 GB window that Reddit's dumps are compressed with.
class ZstdStream : public ByteStream {
public:
    explicit ZstdStream(const QString& path) : file_(path) {
        if (!context_)
            throw std::bad_alloc();
        ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax, 31);
    }

    std::size_t read(std::span<char> buffer) override {
        ZSTD_outBuffer out{buffer.data(), buffer.size(), 0};
        while (out.pos < out.size) {
            if (in_.pos == in_.size)
                in_ = {block_.data(), file_.read(block_), 0};
            if (in_.size == 0 && frameEnded_)
                break;
            const std::size_t before = out.pos;
            const std::size_t result = ZSTD_decompressStream(context_.get(), &out, &in_);
            if (ZSTD_isError(result))
                refuseDamaged(ZSTD_getErrorName(result));
            frameEnded_ = result == 0;
            if (in_.size == 0 && out.pos == before && !frameEnded_)
                refuseDamaged(nullptr);
        }
        checkUnpackedSize(unpacked_ += out.pos, file_.position());
        return out.pos;
    }

    double shareRead() const override { return file_.shareRead(); }

private:
    FileStream file_;
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
    std::vector<char> block_ = std::vector<char>(blockBytes);
    ZSTD_inBuffer in_{};
    bool frameEnded_ = false;
    std::int64_t unpacked_ = 0;
};

class ArchiveStream : public ByteStream {
public:
    enum class Kind { Zip, Compressed };

    ArchiveStream(const QString& path, Kind kind) : file_(path) {
        if (!archive_)
            throw std::bad_alloc();
        if (kind == Kind::Zip) {
            archive_read_support_format_zip_seekable(archive_.get());
        } else {
            archive_read_support_filter_gzip(archive_.get());
            archive_read_support_filter_bzip2(archive_.get());
            archive_read_support_filter_xz(archive_.get());
            archive_read_support_format_raw(archive_.get());
            archive_read_support_format_empty(archive_.get());
        }
        if (archive_read_open_fd(archive_.get(), file_.descriptor(), blockBytes) != ARCHIVE_OK)
            fail();
    }

    /// Moves on to the next member. Null after the last.
    archive_entry* next() {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(archive_.get(), &entry);
        if (status < ARCHIVE_WARN)
            fail();
        ended_ = status == ARCHIVE_EOF;
        return ended_ ? nullptr : entry;
    }

    std::size_t read(std::span<char> buffer) override {
        std::size_t filled = 0;
        while (filled < buffer.size() && !ended_) {
            const la_ssize_t count = archive_read_data(archive_.get(), &buffer[filled], buffer.size() - filled);
            if (count < 0)
                fail();
            ended_ = count == 0;
            filled += count;
        }
        checkUnpackedSize(unpacked_ += filled, position());
        return filled;
    }

    double shareRead() const override { return file_.shareAt(position()); }

private:
    std::int64_t position() const { return archive_filter_bytes(archive_.get(), -1); }
    [[noreturn]] void fail() const { refuseDamaged(archive_error_string(archive_.get())); }

    FileStream file_;
    std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(), archive_read_free};
    bool ended_ = false;
    std::int64_t unpacked_ = 0;
};

std::unique_ptr<ByteStream> openMember(const QString& path, ArchiveStream::Kind kind, std::size_t position) {
    auto stream = std::make_unique<ArchiveStream>(path, kind);
    for (std::size_t i = 0; i <= position; ++i)
        stream->next();
    return stream;
}

bool isZstd(std::string_view head) {
    const bool skippableFrame = head.size() >= 4 && (head[0] & 0xF0) == 0x50 && head.substr(1, 3) == "\x2A\x4D\x18";
    return head.starts_with("\x28\xB5\x2F\xFD") || skippableFrame;
}

bool isCompressed(const Source& source) {
    const std::string head = source.head(10);
    const bool bzip2 = head.starts_with("BZh") && head.ends_with("1AY&SY");
    return head.starts_with("\x1F\x8B") || head.starts_with("\3757zXZ\0"sv) || bzip2 || isZstd(head);
}

std::string extensionOf(const QString& name) {
    return QFileInfo(name).suffix().toLower().toStdString();
}

} // namespace

std::string Source::head(std::size_t bytes) const {
    std::string start(bytes, '\0');
    start.resize(open()->read(start));
    return start;
}

bool isZip(const Source& source) {
    const std::string head = source.head(4);
    return head == "PK\3\4" || head == "PK\5\6";
}

Source openSource(const QString& path) {
    const QFileInfo file(path);
    if (!file.exists())
        refuse(Message::tr("There is no such file. Check the name and the folder."));
    if (!file.isFile())
        refuse(Message::tr("It is a folder or a pipe. Name a file instead."));

    Source source{path, "", extensionOf(path), [path] { return std::make_unique<FileStream>(path); }};
    if (!isCompressed(source))
        return source;
    constexpr std::array packed{"gz"sv, "gzip"sv, "bz2"sv, "xz"sv, "zst"sv, "zstd"sv};
    if (std::ranges::count(packed, source.extension) > 0)
        source.extension = extensionOf(file.completeBaseName());
    if (isZstd(source.head(4)))
        source.open = [path] { return std::make_unique<ZstdStream>(path); };
    else
        source.open = [path] { return openMember(path, ArchiveStream::Kind::Compressed, 0); };
    return source;
}

std::vector<Source> zipMembers(const QString& path) {
    ArchiveStream zip(path, ArchiveStream::Kind::Zip);
    const std::int64_t packed = QFileInfo(path).size();
    std::int64_t unpacked = 0;
    std::vector<Source> members;
    for (std::size_t position = 0; archive_entry* entry = zip.next(); ++position) {
        if (position == limits::archiveMembers)
            refuse(Message::tr("It holds more than %1 files, which is the limit. Join them into fewer.")
                       .arg(limits::archiveMembers));
        if (archive_entry_filetype(entry) != AE_IFREG)
            continue;
        checkUnpackedSize(archive_entry_size(entry), packed);
        checkUnpackedSize(unpacked += std::max<std::int64_t>(archive_entry_size(entry), 0), packed);
        const char* utf8 = archive_entry_pathname_utf8(entry);
        const QString name = QString::fromUtf8(utf8 ? utf8 : archive_entry_pathname(entry));
        members.push_back({path, name.isEmpty() ? std::to_string(position + 1) : name.toStdString(), extensionOf(name),
                           [=] { return openMember(path, ArchiveStream::Kind::Zip, position); }});
    }
    return members;
}

} // namespace crivo::formats
