#include "core/sync/change_batch.h"

#include <QDir>
#include <QSaveFile>
#include <QtEndian>
#include <algorithm>

#include <zstd.h>

#include "core/base/hash.h"

namespace crivo::sync {
namespace {

using Fault = BadChangeBatch::Fault;

constexpr std::string_view magic = "CRIVOSYN";
constexpr std::uint32_t format = 1;
constexpr std::size_t idSize = 32;
constexpr std::size_t blockSize = 1 << 20;
constexpr std::size_t largestBlock = 512 << 20; // A block grows to hold one large change.

enum class Record : std::uint8_t { Change = 1, Post = 2 };

/// The stored order of a record's fields.
void visitFields(auto& record, auto& visit) {
    if constexpr (requires { record.device; })
        visit(record.device, record.sequence, record.clock, record.time, record.author, record.kind, record.content,
              record.payload);
    else
        visit(record.id, record.text, record.parent, record.thread, record.title, record.author, record.date,
              record.extra);
}

/// Numbers are little-endian, and each text follows its length.
struct BatchWriter {
    std::string bytes;

    void operator()(const auto&... fields) { (put(fields), ...); }

    template <std::integral Number>
    void put(Number number) {
        bytes.resize(bytes.size() + sizeof number);
        qToLittleEndian(number, bytes.data() + bytes.size() - sizeof number);
    }
    void put(std::string_view text) {
        put(static_cast<std::uint32_t>(text.size()));
        bytes += text;
    }
};

struct BatchReader {
    std::string_view rest;

    void operator()(auto&... fields) { (take(fields), ...); }

    template <std::integral Number>
    void take(Number& number) {
        number = qFromLittleEndian<Number>(cut(sizeof number).data());
    }
    void take(std::string_view& text) {
        std::uint32_t size = 0;
        take(size);
        text = cut(size);
    }
    std::string_view cut(std::size_t size) {
        if (size > rest.size())
            throw BadChangeBatch(Fault::Damaged);
        return std::exchange(rest, rest.substr(size)).substr(0, size);
    }
};

class Writer {
public:
    Writer(QIODevice& out, const std::string& project) : out_(out) {
        BatchWriter header{std::string(magic) + project};
        header(format);
        writeSealed(header.bytes);
    }

    void add(Record type, const auto& record) {
        block_(static_cast<std::uint8_t>(type));
        visitFields(record, block_);
        if (block_.bytes.size() >= blockSize)
            flush();
    }

    bool finish() {
        flush();
        writeSizes(0, 0);
        return written_;
    }

private:
    void flush() {
        const std::string& plain = block_.bytes;
        if (plain.empty())
            return;
        if (plain.size() > largestBlock)
            throw Error(Message::tr("A single change is larger than 512 MB, and cannot be sent."));
        std::string packed(ZSTD_compressBound(plain.size()), '\0');
        const std::size_t size = ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 1);
        if (ZSTD_isError(size))
            throw std::bad_alloc();
        writeSizes(size, plain.size());
        writeSealed(std::string_view(packed).substr(0, size));
        block_.bytes.clear();
    }

    void writeSizes(std::uint32_t packed, std::uint32_t plain) {
        BatchWriter sizes;
        sizes(packed, plain);
        writeSealed(sizes.bytes);
    }

    void writeSealed(std::string_view bytes) {
        BatchWriter seal;
        seal(chain_ = stableHash(bytes, chain_));
        for (const std::string_view part : {bytes, std::string_view(seal.bytes)})
            written_ = written_ && out_.write(part.data(), static_cast<qint64>(part.size())) == std::ssize(part);
    }

    QIODevice& out_;
    BatchWriter block_;
    std::uint64_t chain_ = 0;
    bool written_ = true;
};

class Reader {
public:
    explicit Reader(QIODevice& in) : in_(in) {
        in_.seek(0);
        size_ = in_.size();
        if (!magic.starts_with(in_.peek(magic.size()).toStdString()))
            throw BadChangeBatch(Fault::Damaged);
        BatchReader header{readSealed(magic.size() + idSize + sizeof format).substr(magic.size())};
        project_ = header.cut(idSize);
        std::uint32_t version = 0;
        header(version);
        if (version != format || !isProjectId(project_))
            throw BadChangeBatch(version > format ? Fault::Newer : Fault::Damaged);
    }

    const std::string& project() const { return project_; }

    /// Returns an empty view at the end of the file.
    std::string_view nextBlock() {
        std::uint32_t packedSize = 0;
        std::uint32_t plainSize = 0;
        BatchReader{readSealed(sizeof packedSize + sizeof plainSize)}(packedSize, plainSize);
        if (plainSize == 0)
            return {};
        if (plainSize > largestBlock || packedSize > ZSTD_compressBound(plainSize))
            throw BadChangeBatch(Fault::Damaged);
        const std::string_view packed = readSealed(packedSize);
        plain_.resize(plainSize);
        if (ZSTD_decompress(plain_.data(), plain_.size(), packed.data(), packed.size()) != plain_.size())
            throw BadChangeBatch(Fault::Damaged);
        return plain_;
    }

private:
    std::string_view readSealed(std::size_t size) {
        const auto whole = static_cast<qint64>(size) + qint64{sizeof chain_};
        if (whole > size_ - in_.pos())
            throw BadChangeBatch(Fault::Unfinished);
        raw_.resize(whole);
        if (in_.read(raw_.data(), whole) != whole)
            throw BadChangeBatch(Fault::Unfinished);
        const std::string_view bytes(raw_.data(), size);
        chain_ = stableHash(bytes, chain_);
        if (chain_ != qFromLittleEndian<std::uint64_t>(raw_.data() + size))
            throw BadChangeBatch(Fault::Damaged);
        return bytes;
    }

    QIODevice& in_;
    qint64 size_ = 0;
    std::string project_;
    std::string raw_;
    std::string plain_;
    std::uint64_t chain_ = 0;
};

template <class Type>
Type unpacked(BatchReader& block) {
    Type record;
    visitFields(record, block);
    return record;
}

QString describe(Fault fault) {
    if (fault == Fault::Newer)
        return Message::tr("It was written by a newer Crivo. Update Crivo to read it.");
    return fault == Fault::Unfinished ? Message::tr("It is cut short.") : Message::tr("It is damaged.");
}

} // namespace

BadChangeBatch::BadChangeBatch(Fault fault) : Error(describe(fault)), fault_(fault) {}

bool isProjectId(std::string_view id) {
    return id.size() == idSize && id.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool writeBatch(QIODevice& out, const std::string& project, const Source& source) {
    Writer writer(out, project);
    source({[&](const Change& change) { writer.add(Record::Change, change); },
            [&](const Post& post) { writer.add(Record::Post, post); }});
    return writer.finish();
}

void saveBatch(const QString& path, const std::string& project, const Source& source) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !writeBatch(file, project, source) || !file.commit())
        throw Error(Message::tr("Could not write to %1: %2. Check that it has room, and that you may write there.")
                        .arg(QDir::toNativeSeparators(QFileInfo(path).path()), file.errorString()));
}

std::string projectOfBatch(QIODevice& in) {
    return Reader(in).project();
}

void readBatch(QIODevice& in, const Sink& sink) {
    Reader reader(in);
    bool hasChange = false;
    for (BatchReader block; !(block.rest = reader.nextBlock()).empty();) {
        while (!block.rest.empty()) {
            const auto type = static_cast<Record>(block.cut(1).front());
            if (type == Record::Change)
                sink.change(unpacked<Change>(block));
            else if (type == Record::Post && hasChange)
                sink.post(unpacked<Post>(block));
            else
                throw BadChangeBatch(Fault::Damaged);
            hasChange = true;
        }
    }
}

} // namespace crivo::sync
