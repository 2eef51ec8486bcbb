#include "core/ml/data/archive.h"

#include <QDir>
#include <QSaveFile>
#include <cstring>

#include "core/base/error.h"
#include "core/base/hash.h"

namespace crivo::ml {
namespace {

/// Seeds the checksum, so that a file in another format fails it. Raise it whenever a `transfer` changes.
constexpr std::uint64_t format = 1;

Error damaged() {
    return Error(Message::tr("The deep model is damaged, or comes from another release of Crivo. Train it again."));
}

} // namespace

Archive Archive::open(const std::filesystem::path& file) {
    QFile in(file);
    if (!in.open(QIODevice::ReadOnly))
        throw Error(
            Message::tr("Cannot read the deep model %1: %2. Train it again.").arg(in.fileName(), in.errorString()));
    std::uint64_t checksum = 0;
    in.read(reinterpret_cast<char*>(&checksum), sizeof checksum);
    std::string bytes(in.bytesAvailable(), '\0');
    in.read(bytes.data(), std::ssize(bytes));
    if (stableHash(bytes, format) != checksum)
        throw damaged();
    return Archive(std::move(bytes));
}

void Archive::save(const std::filesystem::path& file) const {
    QSaveFile out(QFileInfo(file).filePath());
    QFileInfo(file).dir().mkpath(".");
    if (out.open(QIODevice::WriteOnly)) {
        const std::uint64_t checksum = stableHash(bytes_, format);
        out.write(reinterpret_cast<const char*>(&checksum), sizeof checksum);
        out.write(bytes_.data(), std::ssize(bytes_));
        if (out.commit())
            return;
    }
    throw Error(Message::tr("Cannot save the deep model as %1: %2. Check the folder and the free space.")
                    .arg(out.fileName(), out.errorString()));
}

void Archive::raw(void* data, std::size_t size) {
    if (!reading_) {
        bytes_.append(static_cast<const char*>(data), size);
        return;
    }
    if (size > bytes_.size() - position_)
        throw damaged();
    position_ += bytes_.copy(static_cast<char*>(data), size, position_);
}

std::size_t Archive::count(std::size_t size, std::size_t unit) {
    std::uint64_t stored = size;
    field(stored);
    if (reading_ && unit != 0 && stored > (bytes_.size() - position_) / unit)
        throw damaged();
    return stored;
}

void Archive::field(std::string& text) {
    text.resize(count(text.size(), 1));
    raw(text.data(), text.size());
}

void Archive::field(Matrix& matrix) {
    auto columns = static_cast<std::uint32_t>(matrix.columns());
    field(columns);
    const std::size_t rows = count(matrix.rows(), columns * sizeof(float));
    if (reading_)
        matrix = Matrix(rows, columns);
    raw(matrix.values().data(), matrix.values().size_bytes());
}

} // namespace crivo::ml
