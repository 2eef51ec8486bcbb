#include "core/ml/data/archive.h"

#include <QDir>
#include <QSaveFile>
#include <algorithm>
#include <bit>
#include <limits>

#include <xxhash.h>

#include "core/base/error.h"
#include "core/base/hash.h"

namespace crivo::ml {

static_assert(std::endian::native == std::endian::little, "Numbers are stored as they lie in memory.");

void Archive::require(bool sound) {
    if (!sound)
        throw Error(Message::tr("A stored model is damaged. Restore the project from a backup."));
}

void Archive::writeTo(const Sink& sink, Format format, const Transfer& transfer) {
    // The checksum is stableHash() of all before it, taken piece by piece so that a large file is never in memory.
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> hash(XXH3_createState(), XXH3_freeState);
    XXH3_64bits_reset(hash.get());
    Archive archive;
    archive.sink_ = [&](std::string_view bytes) {
        XXH3_64bits_update(hash.get(), bytes.data(), bytes.size());
        sink(bytes);
    };
    archive.sink_(format.signature);
    archive.count(format.version);
    transfer(archive);
    std::uint64_t checksum = XXH3_64bits_digest(hash.get());
    archive(checksum);
}

std::string Archive::write(Format format, const Transfer& transfer) {
    std::string all;
    writeTo([&](std::string_view bytes) { all += bytes; }, format, transfer);
    return all;
}

void Archive::read(Format format, std::string_view bytes, const Transfer& transfer) {
    std::uint64_t checksum = 0;
    require(bytes.size() >= format.signature.size() + sizeof checksum && bytes.starts_with(format.signature));
    const std::string_view checked = bytes.substr(0, bytes.size() - sizeof checksum);
    Archive archive;
    archive.unread_ = bytes.substr(checked.size());
    archive(checksum);
    require(checksum == stableHash(checked));

    archive.unread_ = checked.substr(format.signature.size());
    const std::size_t version = archive.varint(0, std::numeric_limits<int>::max());
    if (version > format.version)
        throw Error(Message::tr("A stored model comes from a newer version of Crivo. Update Crivo to use it."));
    require(version == format.version);
    transfer(archive);
    require(archive.unread_.empty());
}

void Archive::readUnversioned(std::string_view bytes, const Transfer& transfer) {
    Archive archive;
    archive.unread_ = bytes;
    archive.wideCounts_ = true;
    transfer(archive);
}

void Archive::save(const std::filesystem::path& file, Format format, const Transfer& transfer) {
    QSaveFile out(QFileInfo(file).filePath());
    QFileInfo(file).dir().mkpath(".");
    if (out.open(QIODevice::WriteOnly)) {
        writeTo([&](std::string_view bytes) { out.write(bytes.data(), static_cast<qint64>(bytes.size())); }, format,
                transfer);
        if (out.commit())
            return;
    }
    throw Error(Message::tr("Cannot write %1: %2. Check the folder and the free space.")
                    .arg(out.fileName(), out.errorString()));
}

void Archive::load(const std::filesystem::path& file, Format format, const Transfer& transfer) {
    QFile in(file);
    const uchar* bytes = in.open(QIODevice::ReadOnly) ? in.map(0, in.size()) : nullptr;
    if (!bytes)
        throw Error(Message::tr("Cannot read %1: %2.").arg(in.fileName(), in.errorString()));
    read(format, {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(in.size())}, transfer);
}

void Archive::raw(void* data, std::size_t size) {
    if (!reading()) {
        sink_({static_cast<const char*>(data), size});
        return;
    }
    require(size <= unread_.size());
    unread_.remove_prefix(unread_.copy(static_cast<char*>(data), size));
}

std::size_t Archive::varint(std::size_t value, std::size_t most) {
    std::uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        require(shift < 63);
        const std::uint64_t rest = value >> shift;
        auto byte = static_cast<std::uint8_t>((rest & 0x7FU) | (rest > 0x7FU ? 0x80U : 0U));
        field(byte);
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80)
            break;
    }
    require(!reading() || number <= most);
    return number;
}

std::size_t Archive::count(std::size_t size, std::size_t unit) {
    if (!wideCounts_)
        return varint(size, unread_.size() / unit);
    std::uint64_t wide = 0;
    field(wide);
    require(wide <= unread_.size() / unit);
    return wide;
}

std::size_t Archive::numberOf(const std::shared_ptr<void>& object) {
    return varint(std::ranges::find(shared_, object) - shared_.begin(), shared_.size());
}

} // namespace crivo::ml
